## Online: names, room codes and addresses that are refused

online_name_control = A name cannot hold control characters
online_name_too_long =
    { $count ->
        [one] A name has at most { $count } character
       *[other] A name has at most { $count } characters
    }
online_name_blank = A name needs a letter or a digit
online_name_checking = Asking the server whether { $name } is free...
online_name_taken = The name { $name } is taken. Choose another or, if it is yours, import your backup.
online_code_length =
    { $count ->
        [one] A room's code has { $count } letter or digit; type it, or paste its link
       *[other] A room's code has { $count } letters and digits; type it, or paste its link
    }
online_code_character = A room's code never has { $character } in it; check it
# $example is a good address.
online_address_host = The server's address has no usable host and port; give one like { $example }
online_address_scheme = The server's address is neither http nor https; give one like { $example }
online_address_path = The server's address has a path that a URL cannot have; give one like { $example }

## Online: why a request or a room failed
## Each is a whole sentence with no capital and no full stop. It is shown inside one of the notices
## below, or alone with its first letter capitalised.

online_unreachable_timeout = the server cannot be reached: it does not answer
online_unreachable_closed = the server cannot be reached: it hung up
online_unreachable_busy = the server cannot be reached: it is too busy; try again later
online_unreachable_no_rooms = the server cannot be reached: it has no rooms at this address (HTTP { $status })
online_unreachable_unexplained = the server cannot be reached: the connection failed
# $error is the operating system's own text.
online_unreachable_system = the server cannot be reached: { $error }
online_not_fourfall = the answer is not a fourfall server's; check the address
online_server_down = no fourfall server answered (HTTP { $status }); try again later
online_wrong_address = no fourfall server answered (HTTP { $status }); check the address
online_refused_name_taken = the name { $name } is taken by someone else; choose another
online_refused_no_route = the server has no such call; update it
online_refused_too_big = the replay is past the limit of 1 MiB
online_refused_too_long = the game is past the limit of 24 hours or 100,000 pieces
online_refused_too_slow = the replay did not all arrive; try again
online_refused_custom = a custom game, with a changed rule, is not ranked
online_refused_set_up = a set-up game, from a chosen board, queue or moment, is not ranked
online_refused_versus = a round against an opponent is not ranked
online_refused_other_daily = it is not a daily game of this server
online_refused_fault = the server failed, and its log says why; try again later
online_room_left = you left the room
online_room_not_fourfall = the answer is not a fourfall server's
online_room_out_of_sync = the game and the server disagree about the round; update both
online_room_update_game = the game speaks protocol version { $game } and the server { $server }; update the game
online_room_update_server = the game speaks protocol version { $game } and the server { $server }; update the server

## Online: waiting for the server, and watching a leaderboard's games

online_try_again = Try again
online_daily_interrupted = Today's game was not started, as something else was open.
# $title is the name of a mode.
online_replay_title = { $name }'s { $title } replay
online_played_by = Played by { $name }

## Online: a backup's name, in the question whether to import it
## "Games only" is a button there, and "Online" is the section of the home screen.

online_import_games_and_name = Games and name
online_import_name = It also has your right to the name { $name }. "Games only" leaves that behind.
online_import_other_name = Its name is { $name }, but yours stays { $own }. You can change to { $name } under Online, but not after "Games only".
online_import_other_server = Its name, { $name }, counts only on the server { $server }. "Games only" leaves it behind.

## Online: a game that was posted to a leaderboard

online_posted_below_best = Posted to the leaderboard ({ $board }). Your best is in place { $place }
# From an older server, which does not give the place among players.
online_posted_among_games = Posted to the leaderboard ({ $board }), in place { $place } of all games
online_posted_already = This game has been posted already

## Online: a game that was not posted to a leaderboard
## $reason is one of the sentences above, or the server's own.

online_post_later = Your game will be posted later, as { $reason }
# "Online" is the section of the home screen.
online_post_name_taken = { $reason }. Your game waits for another name, under Online.
online_post_refused = Not posted: { $reason }

## Online: a match won by forfeit

online_forfeit_left = { $winner } wins: { $loser } left
online_forfeit_stayed_away = { $winner } wins: { $loser } did not come back in time
online_forfeit_dropped = { $winner } wins: { $loser } lost the connection too often
online_forfeit_lagged = { $winner } wins: { $loser } lagged too far behind
online_forfeit_broke_rules = { $winner } wins: { $loser } sent moves that the rules do not allow

## Online: why online.json cannot be read
## Each is a whole sentence about that file, shown after a colon.

# $detail is the JSON parser's own text.
online_accounts_damaged = it is damaged ({ $detail }); mend or move it
online_accounts_newer = it needs a newer fourfall, for format { $format }
