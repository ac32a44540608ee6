## Saved games

# In this section $name is a file's name, and $cause is one of the causes further down or the
# system's own error text. $refusal is "full" or "blocked".

library_replay_missing = That replay is no longer there
library_game_taken_by_copy = That game is gone, or another copy of fourfall has taken it up
library_game_ended_in_tab = That game has ended in another tab
library_cannot_open = Cannot open { $name }: { $cause }
library_cannot_discard = Cannot give this game up: { $cause }
library_cannot_delete = Cannot delete it: { $cause }
library_cannot_export = Cannot export it: { $cause }
library_cannot_import = Cannot import it: { $cause }
library_cannot_back_up = Cannot make a backup: { $cause }
library_exported = Exported to { $path }
# "fourfall import" is a command, and stays as it is.
library_no_backup = There is no backup in { $folder }. For one elsewhere, run: fourfall import FILE
# The folder is named "damaged" in every language. $cause is a whole error, such as "not a usable
# replay: it is empty", so it may simply follow a colon.
library_set_aside = { $name } was set aside in the damaged folder, as it is { $cause }
library_left_alone = { $name } was left alone: { $cause }
# $details is a sentence about each file. There are always at least two.
library_unusable_files =
    { $count ->
        [one] { $count } file could not be used. { $details }
       *[other] { $count } files could not be used. { $details }
    }
# Joins two sentences. The first has no full stop of its own.
library_sentences = { $first }. { $second }

## A browser's storage

library_storage_blocked = This browser's storage is blocked, so nothing outlasts the page. You can still play, and export a backup in Settings.
library_games_given_up = This browser's storage is full, so the oldest games went ({ $count }). Your bests stay.
library_game_in_memory =
    { $refusal ->
        [full] This game is kept only until the page closes, as this browser's storage is full.
       *[blocked] This game is kept only until the page closes, as this browser's storage is blocked.
    }
library_name_in_memory =
    { $refusal ->
        [full] Your name is kept only until the page closes, as this browser's storage is full.
       *[blocked] Your name is kept only until the page closes, as this browser's storage is blocked.
    }
library_browser_refused =
    { $refusal ->
        [full] That did not work, as this browser's storage is full.
       *[blocked] That did not work, as this browser's storage is blocked.
    }

## What an import came to

library_imported =
    { $count ->
        [one] Imported { $count } game
       *[other] Imported { $count } games
    }
# A number of games.
library_import_known = { $count } here already
# A number of games.
library_import_unreadable = { $count } damaged or from a later version
library_import_faulty_settings = its settings.toml has a fault, so yours stay
# Joins two of the statements above.
library_statements = { $first }; { $second }

## Why a file cannot be read or written. Each follows a colon.

library_cause_full = this browser's storage is full
library_cause_blocked = this browser's storage is blocked
library_cause_settings_too_long = it is past the limit of 1 MiB
library_cause_not_utf8 = some of its text would be lost; save it as UTF-8
library_cause_read_only = it is read-only
library_cause_name_taken = a file that is no backup has that name; choose another
library_cause_not_a_backup = it is not a fourfall backup
library_cause_backup_too_long = it is past the limit of 256 MiB
library_cause_backup_damaged = it is cut short or altered
library_cause_backup_newer = it is from a later version of fourfall; update this one
# $folder is a folder's name on the disk.
library_unreadable_folder = Cannot read the { $folder } folder: { $cause }
library_unreadable = It cannot be read: { $cause }
library_unreadable_file = { $name }: It cannot be read: { $cause }
