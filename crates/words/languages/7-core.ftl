## Modes
## Each has a name, and a summary for its card.

mode_marathon_name = Marathon
mode_marathon_summary = Faster every ten lines
mode_sprint_name = Sprint
mode_sprint_summary = 40 lines against the clock
mode_ultra_name = Ultra
mode_ultra_summary = Top score in two minutes
mode_challenge_name = Challenge
mode_challenge_summary = Top score in ten minutes
mode_dig_name = Dig
mode_dig_summary = Race down through garbage
mode_master_name = Master
mode_master_summary = Pieces lock as they land
mode_pentomino_name = Pentomino
mode_pentomino_summary = Five cells, eighteen shapes
mode_zen_name = Zen
mode_zen_summary = No gravity, no game over
mode_cascade_name = Cascade
mode_cascade_summary = Cut stones fall and chain
mode_arcade_name = Arcade
mode_arcade_summary = Every bump costs a point
mode_pastel_name = Pastel
mode_pastel_summary = Soft colours, a point a line
mode_minimal_name = Minimal
mode_minimal_summary = Light, spare, runs of quads
mode_mono_name = Mono
mode_mono_summary = Black on grey, no preview
mode_retro_name = Retro
mode_retro_summary = The 1989 console rules
mode_grade_name = Grade
mode_grade_summary = The 1998 arcade rules
mode_versus_name = Versus
mode_versus_summary = Clears attack the other side

## The computer's levels, from the weakest
## Each has a name of one word, and a summary of how it plays.

level_novice_name = Novice
level_novice_summary = Slow and unsure, and leaves holes
level_casual_name = Casual
level_casual_summary = Takes its time, and clears a line or two
level_steady_name = Steady
level_steady_summary = Looks one piece ahead, and builds for quads
level_keen_name = Keen
level_keen_summary = A quad after a quad, at a piece a second
level_skilled_name = Skilled
level_skilled_summary = Knows tucks, T-spins and combos
level_expert_name = Expert
level_expert_summary = Plans four pieces ahead, and wastes few
level_master_name = Master
level_master_summary = Sees every preview, with a champion's hands
level_machine_name = Machine
level_machine_summary = Faster than any hand

## Why another program forfeits
## Each says what the program did, and is shown by itself when the round ends.

# $error is the JSON parser's own message.
bot_malformed = sent a line that is not the bot protocol: { $error }
bot_queue_too_long = sent a line that is not the bot protocol: a queue has at most { $pieces } pieces
bot_start_too_large = sent a line that is not the bot protocol: a start has at most { $rows } rows and { $pieces } pieces
# $reason is the program's own text.
bot_refused = refused the rules: { $reason }
bot_timed_out =
    { $seconds ->
        [one] gave no answer in { $seconds } second
       *[other] gave no answer in { $seconds } seconds
    }
bot_no_move = found no move
# $piece is a letter, $rotation is the way that it points, and $x and $y are its column and row.
bot_illegal_move =
    { $rotation ->
       *[north] chose an illegal move: { $piece } North at ({ $x }, { $y })
        [east] chose an illegal move: { $piece } East at ({ $x }, { $y })
        [south] chose an illegal move: { $piece } South at ({ $x }, { $y })
        [west] chose an illegal move: { $piece } West at ({ $x }, { $y })
    }
# About the command that the player typed to start the program.
bot_bad_command = is not a command: it is empty, or a quote is not closed
bot_not_started = could not be started: { $error }
# $status is the system's own text, such as "exit status: 3".
bot_ended = ended ({ $status })
bot_closed = closed its output
bot_not_reading = stopped reading its input
bot_line_too_long = sent a line of more than { $bytes } bytes
bot_unreadable = could not be read: { $error }

## Why there is no sound

no_sound_no_server = No sound, so the game plays silently: no PulseAudio or PipeWire server found
no_sound_no_device = No sound, so the game plays silently: no sound device found
no_sound_no_web_audio = No sound, so the game plays silently: this browser has no Web Audio
no_sound_would_not_open = No sound, so the game plays silently: the sound device could not be opened
no_sound_lost = No sound, so the game plays silently: the sound device was lost

## Why a replay or an unfinished game cannot be opened
## "It" is the file.

replay_error_empty = not a usable replay: it is empty
replay_error_other_file = not a usable replay: it is some other kind of file
replay_error_cut_short = not a usable replay: it is cut short
replay_error_format_zero = not a usable replay: it is damaged: there is no format 0
replay_error_bad_checksum = not a usable replay: it is cut short or altered: its checksum is wrong
replay_error_altered_journal = not a usable replay: it is altered: a checksum is wrong
replay_error_trailing_bytes = not a usable replay: it goes on past its end
replay_error_malformed = not a usable replay: its contents are malformed
replay_error_out_of_range = not a usable replay: it has a value that is out of range
replay_error_unknown_input = not a usable replay: it has an unknown input
replay_error_bad_name = not a usable replay: a player's name is too long, or is not plain text
replay_error_too_large = not a usable replay: it is past the limit of 8 MiB
replay_error_journal_too_large = not a usable replay: it is past the limit of 48 MiB
replay_error_too_long = not a usable replay: it is past the limit of 30 days or 1,000,000 pieces
replay_error_too_many_inputs = not a usable replay: it is past the limit of 4,000,000 inputs
replay_error_late_input = not a usable replay: an input comes after the limit of 30 days
replay_error_wrong_result = not a usable replay: its inputs do not give the result that it states
replay_error_wrong_round = not a usable replay: its inputs do not give the attacks or the verdict that it states
replay_error_different_games = not a usable replay: its sides are not one game of versus
replay_error_different_ends = not a usable replay: its sides do not end together
replay_error_no_verdict = not a usable replay: it has no verdict
# $error is the engine's own English, about a board, a queue or an option in the file.
replay_error_other = not a usable replay: { $error }
replay_error_newer_format = it needs a newer fourfall, for format { $number }
replay_error_newer_rules = it needs a newer fourfall, for rules revision { $number }
# $name comes in quotes.
replay_error_newer_mode = it needs a newer fourfall, for the mode { $name }
replay_error_newer_players =
    { $players ->
        [one] it needs a newer fourfall, for { $players } player
       *[other] it needs a newer fourfall, for { $players } players
    }
