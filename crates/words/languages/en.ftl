### Everything that a player of fourfall reads, in English.
### The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## The language

# As its own readers write it.
language_name = English
# Between the groups of digits in 61,950. A fraction always has a point.
thousands_separator = ,
setting_language = Language
setting_language_help = The translations were made by a language model, and no native speaker has checked them.
# The language that the system or the browser is set to.
value_language_system = System
cannot_load_language = The language could not be loaded. Check the connection; the game keeps trying.

## The browser's page, before the game runs

page_needs_simd = fourfall needs WebAssembly with SIMD, which browsers have had since 2023.
page_needs_web_gl = fourfall needs WebGL, which is missing or switched off in this browser.
page_not_loaded = fourfall could not be loaded: { $cause }. Check the connection, and reload.
page_fault = fourfall has hit a fault. Reload the page to continue your game.
# These two are spoken by a screen reader.
page_loading = Loading
page_text_field = Your text

## What commands print, if they are given --language. Their English must not change.

command_review_totals = Pieces { $pieces }, quads { $quads }, mistakes { $mistakes }, finesse { $finesse }
command_analysis_totals = Accuracy { $accuracy }%, pieces { $pieces }, inaccuracies { $inaccuracies }, mistakes { $mistakes }, blunders { $blunders }
command_piece = Piece { $piece }
command_loss = { $text } ({ $loss } lost)
command_habit = { $title }. { $text }
command_round = Round { $round }, { $player }
command_round_inexact = Round { $round }, { $player } (inexact)
command_no_games = No game has been finished yet.
command_exported =
    { $count ->
        [one] Exported the settings and { $digits } game
       *[other] Exported the settings and { $digits } games
    }
command_imported_settings = { $games }; { $count } of your settings changed
command_match_imported = Imported { $first } against { $second }, { $wins }–{ $losses }
command_match_known = Here already: { $first } against { $second }, { $wins }–{ $losses }
command_submitted = Entry { $entry } by { $name } is on the board { $board }
command_submitted_ranked = Entry { $entry } by { $name } is on the board { $board }, in place { $rank }
command_solvable = { $percent }% ({ $solvable } of { $of })
command_solvable_at = { $percent }% ({ $solvable } of { $of }) at --height { $height }
command_solution = Solution { $number }: { $fumen }
command_more_solutions = There are more; --solutions N prints them.

## Times and dates

time_seconds = { $seconds } s
time_days = { $days }d { $rest }
age_unknown = no date
age_now = just now
age_minutes = { $minutes } min ago
age_hours = { $hours } h ago
age_days =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }

## Buttons that several screens have

button_back = Back
button_close = Close
button_cancel = Cancel
button_yes = Yes
button_no = No
# Goes to the home screen.
button_menu = Menu
button_play = Play
button_open = Open
button_create = Create
button_join = Join
# A replay.
button_watch = Watch
# Other people's games, as they are played.
button_spectate = Watch
button_use = Use it
button_paste = Paste
button_export = Export
button_watch_replay = Watch replay
button_picture = Picture
button_save_picture = Save picture
button_rematch = Rematch
button_next_round = Next round

## Keys and gamepad buttons, as a keycap shows them

key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Bksp
key_insert = Insert
key_delete = Delete
key_delete_short = Del
key_home = Home
key_end = End
key_page_up = PageUp
key_page_down = PageDown
key_shift = Shift
key_ctrl = Ctrl
# A key of the number pad, such as Num4.
key_numpad = Num{ $sign }
pad_up = Up
pad_down = Down
pad_left = Left
pad_right = Right
pad_stick_up = StickUp
pad_stick_down = StickDown
pad_stick_left = StickLeft
pad_stick_right = StickRight
pad_south = South
pad_east = East
pad_west = West
pad_north = North
pad_left_bumper = LB
pad_right_bumper = RB
pad_left_trigger = LT
pad_right_trigger = RT
pad_select = Select
pad_start = Start
gamepad_connected = Gamepad connected
mouse_play_started = Mouse play: click drops, wheel turns, right button holds

## What keys can be bound to

control_left = Left
control_right = Right
# Left and right together.
control_move = Move
control_soft_drop = Soft drop
# What a flick does in a mode that has no hard drop.
control_soft_drop_to_rest = Soft drop to rest
control_hard_drop = Hard drop
control_clockwise = Clockwise
control_counter_clockwise = Counter-clockwise
# In a mode whose pieces turn one way only.
control_turn = Turn
control_half_turn = Half turn
control_hold = Hold
control_pause = Pause
control_restart = Restart
control_quit = Quit
control_undo = Undo
control_hint = Hint
control_redo = Redo
control_edit = Edit the board
control_help = Help
control_ghost = Ghost
control_stripes = Stripes
control_grid = Grid
control_colour = Colour
control_music = Music
# Sound effects.
control_effects = Effects
# $setting is one of the controls above, such as Ghost or Music.
switched_on = { $setting } on
switched_off = { $setting } off

## Touch

gesture_drag_sideways = drag sideways
gesture_drag_down = drag down
gesture_flick_down = flick down
gesture_tap = tap
gesture_tap_right = tap right
gesture_tap_left = tap left
gesture_two_fingers = two fingers
gesture_swipe_up = swipe up
# On the touch buttons, which have room for one short word.
touch_button_hold = Hold
touch_button_drop = Drop

## The strip under a screen. Each follows a key, as in "Enter play".

hint_add = add
hint_back = back
hint_cancel = cancel
hint_change = change
hint_choose = choose
hint_colour = colour
hint_continue = continue
hint_create = create
# The puzzles' difficulty.
hint_difficulty = difficulty
hint_done = done
hint_drop = drop
hint_extras = extras
hint_fill = fill or empty
hint_game = game
hint_garbage = garbage
hint_grid = grid
hint_help = help
hint_hold = hold
hint_join = join
hint_leave = leave
hint_level = level
hint_lines = lines
hint_mode = mode
hint_move = move
hint_open = open
hint_page = page
hint_pause = pause
hint_play = play
# Sets a replay going.
hint_play_replay = play
hint_remark = remark
hint_remove = remove
hint_rounds = rounds
hint_section = section
hint_set = set
hint_soft_drop = soft drop
hint_stop = stop
hint_turn = turn
hint_type = type
hint_watch = watch

## Help

help_title = Help: { $subject }
help_title_mode = How to play { $mode }
# $summary is a card's summary, which has no full stop. $about is whole sentences.
help_about = { $summary }. { $about }
help_about_for_two = { $summary }. { $about } Player 1 has the first key of each pair.
help_no_releases = This terminal does not report key releases, so a held key moves at its own repeat rate. Shift+← and Shift+→ go to the wall.
help_key_choose = Choose
help_key_mode = Mode
help_key_page = Page
help_key_remark = Remark
help_key_quit_by_pause = Pause, then Quit
help_key_jump = Ten seconds back, on
help_key_tenth = To that tenth
help_key_ends = To the start, the end

## The home screen

section_play = Play
section_classics = Classics
section_variants = Variants
section_versus = Versus
section_train = Train
section_online = Online
home_strip_classics = The five classics
home_strip_extras = Add to it, as a custom game
home_strip_options = Options
home_lesson = New here? Learn in a minute
home_invitation = Join room { $code }
home_continue = Continue { $mode } at { $time }
# $others counts the other unfinished games.
home_continue_with_others = Continue { $mode } at { $time } (+{ $others })
exit_question = Quit fourfall?
exit_unsaved = Not every game is saved, and quitting loses what is not. fourfall keeps trying while it is open. You can also make a backup in Settings.
for_two_question = Start with controls for one?
for_two_text = The touch screen moves only player 1's pieces. Player 2 needs a keyboard or a gamepad.
unfinished_title = Unfinished games
# $game is such as "Sprint, 40 lines".
unfinished_game = { $game } at { $time }
# A match's rounds won and lost. It takes the place of a game's time.
unfinished_score = { $wins }–{ $losses }
unfinished_friend = { $game } for two at { $score }
unfinished_program = { $game } against a program at { $score }
unfinished_computer = { $game } against { $level } at { $score }
unfinished_help = A game comes back paused. To be rid of one, quit it and give it up.
unfinished_none = They have all gone on in another tab or window.
card_no_record = no record yet
# $level is the name of the strongest computer level that has been beaten.
card_level_beaten = beat { $level }
card_puzzles_solved = { $solved } of { $all } solved
card_shelf = My modes
card_shelf_summary = Your own, and those from friends
card_shelf_about = Each has its own bests, and can be raced, played in versus or shared.
card_shelf_count =
    { $count ->
        [one] { $count } mode
       *[other] { $count } modes
    }
card_editor = New mode
card_editor_summary = Any rules you can think of
card_editor_about = Change the well, the pieces, the speed, the garbage or the goal, and see it as you go.
card_computer = Computer
card_computer_summary = From a novice to a machine
card_computer_about = Clears send rows to the other well, and the last one standing wins. It sees what you see, and presses keys as you do.
card_friend = Friend
card_friend_summary = Two players, side by side
card_friend_about = Share the keyboard, or bring gamepads. Each of you has your own keys and handling.
card_race = Race
card_race_summary = A friend, a classic and one seed
card_race_about = You both get the same pieces, and nobody attacks. The better game wins.
card_program = Program
card_program_summary = Any bot on this machine
card_program_about = Play against a program that speaks the Tetris Bot Protocol.
card_puzzles = Puzzles
card_puzzles_summary = From a first kick to all clears
card_puzzles_about = A board, a few pieces and a goal. Each has a hint, and a solution to watch.
card_practice = Practice
card_practice_summary = No gravity, and undo without end
card_practice_about = Ask for a hint, choose the pieces, draw a board or paste a fumen. Nothing here is ranked.
card_drill = Finesse
card_drill_summary = Every place in the fewest presses
card_drill_about = A target comes again until you play it clean. A shift that is held to the wall is one press.
card_lesson = Lesson
card_lesson_summary = The controls, in a minute
card_lesson_about = Move, turn, drop and hold, one at a time and with no hurry.
card_new_room = New room
card_new_room_summary = For up to 16, over the network
card_new_room_about = Share its code or link. Window, terminal and browser players meet in one room.
card_join_room = Join
card_join_room_summary = With a friend's code or link
card_join_room_about = If a round is in play, you play the next one. If every seat is taken, you watch.
card_daily = Daily game
card_daily_summary = One seed for everyone
card_daily_about = It changes at midnight UTC, and has a board of its own.
card_leaderboards = Leaderboards
card_leaderboards_summary = Every game checked
card_leaderboards_about = The server plays each replay itself, and you can watch any of them.
card_open_rooms = Open rooms
card_open_rooms_summary = Find a game on this server
card_open_rooms_about = The rooms that their hosts have listed for anyone.
card_crowd = Crowd
card_crowd_summary = You among up to 15 bots
card_crowd_about = The game of a big room, with no server. Be the last one standing, or set up teams or a race.
card_watch_room = Watch
card_watch_room_summary = A room, from the side
card_watch_room_about = See the wells live, without taking a seat.

## What help says of each mode. A mode with no message here gets the standard one.

mode_standard_about = Fill a row to clear it. Four at once is a quad. Quads and T-spins in a row pay half as much again.
mode_sprint_about = Fill a row to clear it. Only the time counts, so keep the stack low and flat, and use few presses.
mode_dig_about = Fill the gap in a grey row to clear it, and keep the next gap uncovered. Only the time counts.
mode_pentomino_about = Fill a row to clear it. Clears of four or five, one after another, pay half as much again. There are no spins.
mode_zen_about = A piece waits until you drop it, and a full well is emptied. To end the game and keep it, quit and choose Finish it.
mode_versus_about = Two lines or more send rows across, and quads, T-spins and combos send most. The meter beside your well shows what is coming, and your own attack cancels that first.
mode_league_about = Any piece can spin, and a combo multiplies an attack. Spins and quads in a row build a surge beside your well, which the next plain clear sends.
mode_four_wide_about = Two minutes for points. Clear a line with every piece, and leave three cells each time, to keep the combo going.
mode_invisible_about = Clear 40 lines. Each piece fades a second after it locks, and there is no ghost, so remember what you built.
mode_big_about = Clear 40 lines in a well that is five squares wide. A piece moves two columns at a time, and two rows make a line.
mode_survival_about = A row rises every four seconds, and each one comes a little sooner. Only the time that you last counts.
mode_backfire_about = Three minutes for points. Whatever a clear would send comes back to you, unless your next attack cancels it.
mode_spins_only_about = Turn a piece into a place where it cannot move, and clear with it. Any other clear ends the game.
mode_cascade_about = Each piece stays one stone. A clear cuts stones, and what is left falls until it rests, which can fill more rows.
mode_arcade_about = Pushing into a wall or the stack costs a point, and every 500 points make it faster. Experts hide the grid.
mode_pastel_about = One pace from start to end. Pieces never kick, so leave them room to turn.
mode_minimal_about = No hold and no spins. A run of quads pays half as much again for every quad in it, the first one too.
mode_mono_about = A short well, and a point for each line. Pieces turn one way only.
mode_retro_about = No hold, hard drop, kicks or lock delay. The console's own auto-shift replaces your handling.
mode_grade_about = Reach level 999. Only a clear passes each x99. The cabinet's own auto-shift replaces your handling.

## A card's options

option_start_level = Start level
option_garbage = Rows of garbage
option_lines = Lines
option_previews = Previews
option_hold = Hold
option_bag = 7-bag
option_standard_scores = Std scores
option_wall_kicks = Wall kicks
option_computer_level = Level
option_bots = Bots
option_first_to = Winning rounds
option_race_mode = Game
option_match_rules = Rules
extra_keys = Keys
extra_keys_value = for two
extra_program = Command
extra_server = Server
extra_name = Name
extra_not_set = not set

## Before a classic

title_press = Press any key
title_tap = Tap to start
start_button = Start
start_text = + and − choose the level. S or Esc starts.

## In play

# $title is a mode's name.
title_custom = { $title } (custom)
title_daily = Daily { $title }
title_unranked = { $title } (unranked)
title_replay = { $title } replay
figure_score = Score
figure_level = Level
figure_lines = Lines
figure_lines_left = Lines left
figure_garbage_left = Garbage left
# For either of the two above, in a narrow place.
figure_left_short = Left
figure_time = Time
figure_time_left = Time left
figure_grade = Grade
figure_next_grade = { $grade } at { $score }
figure_pieces = Pieces
figure_pieces_per_second = Pieces / s
figure_pieces_per_second_short = PPS
figure_keys_per_piece = Keys / piece
figure_attack = Attack
figure_attack_short = Atk
figure_quad_rate = Quad rate
# The pieces since the last I piece.
figure_drought = I drought
figure_worst_drought = Worst drought
figure_worst_drought_short = Drought
figure_best_chain = Best chain
figure_best_combo = Best combo
figure_surge = Surge
figure_next_row = Next row
figure_garbage = Garbage
figure_spins = Spins
figure_combo = Combo
figure_all_clears = All clears
figure_time_to_last = Time to last
figure_pieces_left = Pieces left
# Such as 3/10.
figure_of_goal = { $done }/{ $total }
figure_finesse = Finesse
finesse_faults =
    { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
# $gap is how far the game is from the best one, such as +120 or −0.25 s.
pace_gap = { $gap } on best
corner_exit = exit
corner_music = music
corner_music_off = music off
corner_sound = sound
corner_sound_off = sound off
corner_pause = pause
callout_single = SINGLE
callout_double = DOUBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_quint = QUINT
callout_lines =
    { $lines ->
        [one] { $lines } LINE
       *[other] { $lines } LINES
    }
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
# It stands above T-SPIN, when a mini clears no line.
callout_mini = MINI
# $piece is a letter.
callout_piece_spin = { $piece }-SPIN
callout_surge = surge of { $rows }
callout_surge_short = surge { $rows }
callout_fresh_well = FRESH WELL
callout_back_to_back = back-to-back ×{ $count }
callout_back_to_back_short = b2b×{ $count }
callout_combo = combo ×{ $count }
callout_combo_short = combo×{ $count }
callout_chain = chain ×{ $count }
callout_chain_short = chain×{ $count }
callout_level = level { $level }
callout_all_clear = ALL CLEAR
callout_points = +{ $points }
scenery_first_light = First light
scenery_deep_woods = Deep woods
scenery_open_sea = Open sea
scenery_dunes = Dunes
scenery_night_city = Night city
scenery_snowfall = Snowfall
scenery_lanterns = Lanterns
scenery_embers = Embers
scenery_northern_lights = Northern lights
scenery_orbit = Orbit

## Pausing and leaving

pause_title = Paused
pause_resume = Resume
pause_continued = Your game is as you left it.
pause_match_continued = Your match is as you left it.
pause_needs_program = Your opponent is a program, and you have not typed the command that starts it.
pause_type_program = Type it
pause_program_in_browser = Your opponent is a program, which a browser cannot run. The match can go on in the desktop game.
pause_undo_restart = Undo restart
play_key_cannot_discard = A game key cannot do that. Use Tab and Enter.
restart_undo_by_key = { $key } brings the last game back.
restart_undo_by_pause = To have the last game back, pause.
interrupted_stall = The game was held up, so it waited for you.
interrupted_focus_lost = The game lost the keyboard, so it waited for you.
interrupted_window_hidden = The window was hidden, so the game waited for you.
interrupted_terminal_too_small = The terminal was too small, so the game waited for you.
interrupted_suspended = The game was suspended, so it waited for you.
interrupted_graphics_lost = The browser took the screen away, so the game waited for you.
interrupted_gamepad_unplugged = The gamepad was unplugged.
interrupted_file_chosen = The game waited while you chose a file.
interrupted_pasted = Text was pasted, so the game waited for you.
restart_question = Start again?
restart_consequence = This game will be given up.
quit_game_question = Quit this game?
quit_game_kept = You can continue it later.
quit_game_not_kept = It will not be kept.
quit_game_unsaved = It could not be saved yet. Until it is, you can continue it only while fourfall stays open.
quit_game_finish = Finish it
quit_game_give_up = Give it up
quit_practice_question = Leave this board?
quit_match_question = Leave this match?
game_taken_by_another_tab = That game has gone on in another tab.
cannot_save_game = Cannot save this game yet: { $cause }
cannot_save_file = Cannot save { $file }: { $cause }

## Results

# $detail is one of the endings below, or a player's name.
results_heading = { $title } · { $detail }
ending_rival_beaten = you won
ending_rival_won = your rival won
ending_finished = finished
ending_time_up = time is up
ending_out_of_time = out of time
ending_out_of_pieces = out of pieces
ending_out_of_lines = out of lines
ending_no_spin = not a spin
result_missed = goal missed
clears_spins = Spins
ending_game_over = game over
headline_lines_left =
    { $lines ->
        [one] { $lines } line left
       *[other] { $lines } lines left
    }
headline_garbage_left = { $rows } garbage left
headline_attack = { $rows } attack
compared_first = first record
compared_unranked = unranked
compared_new_best = new best
compared_best = best { $result }
# $standing is one of the two above. $gap is such as +120 or −0.25 s.
compared_with_gap = { $standing }  { $gap }
compared_replay = replay
clears_singles = Singles
clears_doubles = Doubles
clears_triples = Triples
clears_quads = Quads
clears_quints = Quints
clears_t_spins = T-spins
clears_all_clears = All clears
plot_lines = Lines over time
plot_score = Score over time
plot_this_game = this game
plot_previous_best = previous best
results_play_again = Play again
replay_results = Results
results_new_game_question = Start new game?
review_title = Review
review_piece = Piece { $number }
review_help = The placements that cost the most, each beside a better one. Analyse goes through the whole game.

## Replays

replay_title = Replay
replay_help = Prev and Next step by a piece. The bar goes to any moment.
replay_play = Play
replay_pause = Pause
replay_previous = Prev
replay_next = Next
replay_slow = Slow
replay_fast = Fast
# Puts the other player's well first.
replay_next_player = Player
hint_player = player
replay_group_help = Every well of the round plays together. Choose any of them to see it in full, and to analyse it.
replay_group_damaged = The other players' part of this replay is damaged, so only one well is shown
replay_swap = Swap
replay_take_over = Play from here
replay_fumen = Fumen
# The same commands, each after its key.
hint_previous = prev
hint_next = next
hint_slow = slow
hint_fast = fast
hint_swap = swap
hint_take_over = play from here
hint_results = results
hint_analyse = analyse
hint_fumen = fumen
hint_export = export
replay_cannot_take_over = The game is over here. Go back a piece to play on.

## Clips and pictures

clip_title = Clip
# $times is the message below.
clip_heading = Clip { $times }
clip_times = { $from }–{ $to }
clip_help = Move the start and the end, or press the bar to move the nearer one. A GIF shows that stretch, of up to { $minutes } minutes. A PNG shows the moment in view, or the result at the end of a game.
clip_start_earlier = Start −
clip_start_later = Start +
clip_end_earlier = End −
clip_end_later = End +
clip_preview = Preview
clip_save_gif = Save GIF
# The same commands, each after its key.
hint_clip = clip
hint_start_earlier = start−
hint_start_later = start+
hint_end_earlier = end−
hint_end_later = end+
hint_preview = preview
hint_save_gif = save GIF
hint_picture = picture
clip_saving_title = Saving
clip_saving_progress = { $percent }% painted
# At the top of a picture. $first and $second are the players.
clip_round_title = { $first } vs { $second } · Round { $round }

## Records and leaderboards

category_lines =
    { $lines ->
        [one] { $mode }, { $lines } line
       *[other] { $mode }, { $lines } lines
    }
category_rows =
    { $rows ->
        [one] { $mode }, { $rows } row
       *[other] { $mode }, { $rows } rows
    }
category_level = { $mode }, level { $level }
# $record is a category or a result.
record_custom = { $record }, custom
record_unranked = { $record }, unranked
record_daily = { $record }, daily
result_lines =
    { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
result_grade = { $grade } in { $time }
result_grade_at_level = { $grade } at level { $level }
result_topped_out = topped out
result_round_won = { $winner } beat { $loser }
result_placed = place { $place } of { $all }
result_round_drawn = a draw
result_round_undecided = undecided
list_category = Games of
list_page = Page
list_page_of = { $page } of { $pages }
list_help = Any game in the list can be watched.
records_title = Records
records_all_games = All games
records_best = Best
records_history = History
records_tab_hint = best or history
records_tab_help = Best or history
records_rank = #{ $rank }
records_none = Games that you finish will be here.
records_none_ranked = None of these games is ranked. They are under History.
# Sends the game to the leaderboard.
records_post = Post
records_delete = Delete
delete_question = Delete this game?
delete_text = { $game }: { $result }. Its replay goes for good.
total_games = Games
# The time played.
total_played = Played
plot_progress = Progress
plot_best_so_far = best so far
plot_each_game = each game
leaderboards_players = Players
leaderboards_games = Games
leaderboards_tab_hint = players or games
leaderboards_tab_help = Players or games
leaderboards_row = { $place }. { $name }
leaderboards_asking = Asking the server...
leaderboards_empty = Nobody is on this board yet.
posted = Posted to the leaderboard ({ $board })
posted_in_place = Posted to the leaderboard ({ $board }), in place { $place }
unsafe_storage_title = Keep your games safe
unsafe_storage_text = This browser may erase your games and settings. Safari does so after seven days without a visit.
unsafe_storage_install = To be safer, choose Install or Add to Home Screen in the browser's menu. On an iPhone the installed game starts empty, so make a backup and import it there.
unsafe_storage_backup = Make a backup
import_title = Import this backup?
import_text =
    { $games ->
        [one] It has { $games } game. Yours all stay.
       *[other] It has { $games } games. Yours all stay.
    }
import_games_and_settings = Games and settings
import_games_only = Games only

## A player's own modes

# $settings is a list such as "Lines 40, Time limit 2:00".
sheet_about_goals = Goals: { $settings }.
sheet_about_changes = Based on { $base }, with: { $settings }.
sheet_about_many_changes =
    { $more ->
        [one] Based on { $base }, with: { $settings }, and { $more } more change.
       *[other] Based on { $base }, with: { $settings }, and { $more } more changes.
    }
sheet_about_same = Based on { $base }.
sheet_beyond_computer = The computer cannot play these rules.
sheet_beyond_both = The coach and the computer do not know these rules.
sheet_computer_cannot_play = The computer cannot play { $name }. It needs the standard well, pieces and kicks, and a hard drop.
sheet_program_cannot_play = A program cannot play { $name }. It needs the standard well, pieces and kicks, and a hard drop.
coach_unknown_field = The coach cannot judge these rules. It knows the standard well and pieces, with SRS and plain clears.
coach_unknown_clock = The coach cannot judge these rules. It does not know the timing of the old machines.
coach_unknown_garbage = The coach cannot judge these rules. It does not plan for garbage that is timed or comes back.
coach_unknown_goal = The coach cannot judge these rules. It knows how to play for lines, garbage, points and attack.
sheet_two_players = For two
sheet_two_players_text = A race keeps its goals. In versus, clears attack and the last one standing wins.
sheet_two_players_text_no_computer = A race keeps its goals. In versus, clears attack and the last one standing wins. The computer does not know these rules.
sheet_race = Race a friend
sheet_versus_friend = Versus a friend
sheet_versus_computer = Versus the computer
sheet_versus_online = Versus online
sheet_edit = Edit
sheet_share = Share
sheet_keep = Keep
sheet_kept = It is now under Variants, in My modes.
sheet_delete_question = Delete this mode?
sheet_delete_text = { $name } will be gone from My modes. Its replays stay in your records.
# $cause is a sentence with no full stop.
sheet_cannot_open = That mode cannot be opened. { $cause }.
shelf_full = My modes is full, at { $most } modes or 512 KiB. Delete one to make room.
shelf_shared = Open a shared mode
shelf_shared_help = From a link, a code or a file. You can also paste a link or drop a file on the game.
shelf_shared_text = Paste its link or its code.
shelf_shared_text_or_path = Paste its link or its code, or type the path of its file.
shelf_shared_no_code = That has no code in it. A code begins with ffs1-
shelf_choose_file = Open a file
share_title = Share { $name }
share_about = A link opens it in the web game. A code or a file opens in any copy, from My modes.
share_about_no_link = A code or a file opens in any copy of the game, from My modes. For a link, first choose a server under Online.
share_link = Copy a link
share_text = Copy a code
share_file = Save a file
share_code_damaged = The code is cut short or altered
editor_title = Editor
editor_page_mode = Mode
editor_new_name = Mode { $number }
editor_name = Name
editor_name_help = What it is called in My modes, and for those you share it with. Every change is kept at once.
editor_base = Based on
editor_base_help = The mode whose rules and look it starts from. Your own changes stay.
editor_play = Play it
editor_play_help = Bests are kept for each set of rules, so a change of the rules starts new ones.
editor_share_help = As a link, a short code or a file.
editor_copy = Make a copy
editor_copy_help = Goes on with a copy, and leaves the original as it was when you opened it.
editor_copy_name = { $name } (copy)
editor_copied = You are now editing { $name }.
editor_revert = Undo my changes
editor_revert_verb = undo
editor_revert_question = Undo your changes?
editor_revert_help = The mode goes back to how it was when you opened it.
editor_unchanged = none yet
editor_leave_question = Leave the editor?
editor_leave_unsaved = My modes is full, so these changes are not kept.
share_puzzle_title = Share as a puzzle
share_puzzle_text =
    { $pieces ->
        [one] It will have this board and hold, and the piece in play.
       *[other] It will have this board and hold, and the { $pieces } pieces that you can see or have chosen.
    }
share_puzzle_goal = Goal
share_puzzle_lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
share_puzzle_spins =
    { $count ->
        [one] { $count } T-spin
       *[other] { $count } T-spins
    }
share_puzzle_combo = Combo ×{ $count }
share_puzzle_all_clear = All clear
button_next_step = Next
share_puzzle_name = The puzzle's title
share_puzzle_name_text = Leave it empty to name it after its goal.

## Versus

duel_heading = { $mode } · { $time }
name_you = You
name_player_1 = Player 1
name_player_2 = Player 2
name_program = Program
banner_winner = Winner
banner_draw = Draw
banner_topped_out = Topped out
banner_gave_up = Gave up
banner_forfeit = Forfeit
banner_beaten = Beaten
round_drawn = A draw, so the round is played again
round_won = { $winner } wins the round
round_won_by_you = You win the round
match_won = { $winner } wins the match { $wins }–{ $losses }
match_won_by_you = You win the match { $wins }–{ $losses }
program_title = Play against a program
program_text = Type the command that starts it, such as: fourfall bot. Put quotes round a path with spaces.
program_missing = Type a command first.

## Online

server_title = Choose a server
server_text = Type its address, or paste any link to it. The game contacts no other, and with none it contacts nothing.
name_title = Your name
name_text = Others on the server see it. Your bests and daily games are posted under it. With no name, nothing is posted.
name_text_invited = You are invited to a room. Choose the name that the others there will see. Your bests are posted under it too.
name_needed_for_room = Type a name, so that the others know who you are
join_title = Join a room
watch_title = Watch a room
room_code_text = Type its code, or paste its link.
daily_asking = Asking the server for the daily game...
daily_cannot_play = Cannot play the daily game: { $cause }
room_connecting = Connecting...
room_reconnecting = Connecting again: { $seconds } s
room_waiting_for = Waiting for { $name }: { $seconds } s
# $heading is duel_heading.
room_heading_watched = { $heading } · { $count } watching
room_ready = Ready
room_not_ready = Wait for me
room_copy_link = Copy link
room_leave = Leave
banner_ready = Ready
banner_not_ready = Not ready
banner_has_left = Has left
banner_away = Away
banner_out = Out
banner_finished = Done
# Across a small well, so it has room for about six characters.
banner_place = #{ $place }
group_heading = { $heading } · { $left } of { $all } left
group_attack = { $from } → { $to }: { $rows }

## A room's lobby.

room_title = Room { $code }
room_summary = { $rules } · { $form } · first to { $first_to }
room_share = Share the room's code or its link.
room_needs_bots = Add bots under Set up.
room_starts_when_ready = It starts when everyone is ready: { $ready } of { $all } so far.
room_starts_when_you_are_ready = Choose Play, or first change the game under Set up.
room_you_are_out = Your game is over. Up and Down choose the well to watch.
room_you_are_out_by_touch = Your game is over. Tap a well to watch it.
room_round_in_play = A round is in play.
room_last_round_in_play = The match's last round is in play.
room_reconnecting_untimed = The connection is lost. Still trying...
room_old_server = This server is older: its rooms have two seats, play Versus and cannot be listed.
room_help = A match starts when everyone is ready, and its rounds follow by themselves. Once you are out, Up and Down choose the well to watch. Points count the opponents that you have outlasted this evening.
# Column headings: rounds won in this match, rounds won of those played, knock-outs, and points.
room_column_match = Match
room_column_won = Won
room_column_outs = KOs
room_column_points = Points
room_note_host = host
room_note_handicap = handicap { $percent }%
room_status_playing = Playing
room_status_next = Queued
room_status_sitting_out = Sits out
room_numbered_name = { $name } { $number }
room_team_blue = Blue team
room_team_orange = Orange team
room_take_seat = Take a seat
room_play_next = Play next
room_sit_out = Sit out
room_standings = Standings
room_last_round = Last round
room_start_now = Start now
room_end_round = End round
room_change_name = Change name
room_restart_consequence = This match is given up, and another begins.
leave_crowd_consequence = A match against a crowd cannot be continued later.

## How a room's rounds and matches end. A player may be called "You", so no sentence starts with a name.

room_round_won_by_your_team = Your team wins the round
room_round_to = The round goes to { $winner }
room_match_over = The match is over
room_match_to = The match goes to { $winner }, { $wins }–{ $losses }
room_match_lost = You lose the match to { $winner }, { $losses }–{ $wins }
room_match_won_by_forfeit = You win the match: { $cause }
room_match_to_by_forfeit = The match goes to { $winner }: { $cause }
room_match_forfeited_by_you = { $cause } The match goes to { $winner }.
room_own_forfeit_left = You left.
room_own_forfeit_stayed_away = You were away for more than ten seconds.
room_own_forfeit_dropped = You lost the connection too often.
room_own_forfeit_lagged = Your game fell too far behind.
room_own_forfeit_broke_rules = Your game sent moves that the rules do not allow.
room_missed_end = You were away as it ended.
room_missed_won = You won the round while you were away. It is among your replays.
room_missed_lost = { $cause } The round went to { $winner }, and is among your replays.
room_missed_draw = { $cause } The round was a draw, and is among your replays.
room_missed_and = { $missed } { $more }

## Why a server ends a visit to a room.

room_refused_no_room = There is no room { $code }. It may have closed; check the code, or make a room.
room_refused_name_taken = Your name belongs to someone else on this server.
room_refused_spectators = The room is at its limit of { $count } spectators.
room_refused_removed = The host has removed you from the room.
room_refused_seat_in_use = Your seat is now in another window.
room_refused_no_seat = Your seat is no longer kept.
room_refused_closed = The room has closed.
room_refused_round_too_long = The room has closed, as a round went past the limit of an hour.
room_refused_shutting_down = The server is shutting down.
room_refused_rooms = The server is at its limit of { $count } rooms. Try again later.
room_refused_rooms_of_address = Your network has made its limit of { $count } rooms. Try again later.

## What a room's host can change.

room_set_up = Set up
room_tab_game = Game
room_tab_players = Players
room_nothing_to_change = The game can be changed once this match is over.
room_rules_help = Versus, League, a race in any other mode, or one of your own modes.
room_race_in = { $mode } race
room_form = Form
room_form_last_standing = Last one standing
room_form_all_at_once = Everyone at once
room_form_teams = Two teams
room_form_winner_stays = Winner stays on
room_form_last_standing_help = Everyone plays at once. Each attack goes to one living opponent.
room_form_teams_help = Attacks go only to the other team, and a team wins with its best player.
room_form_all_at_once_help = Everyone plays the same pieces at once, and the best game wins.
room_form_racing_teams_help = A team wins with its best player.
room_form_winner_stays_help = Two play at a time. The loser goes to the back of the queue.
room_first_to_help = The rounds that win a match.
room_seats = Seats
room_seats_help = Anyone more watches. A friend with an older game can join only two seats of Versus.
room_listed = Listed
room_listed_help = A listed room is under Open rooms, for anyone on this server.
room_this_round = This round
room_this_match = This match
room_end = End
room_end_round_help = Those who are still playing are placed as they stand.
room_end_match_help = The round in play becomes the last one.
room_bot_level = Level of a new bot
room_add_bot = A bot
room_add = Add
room_no_free_seat = No free seat
room_bots_help = Bots take a seat each. The host's game plays them.
room_bots_cannot_play = The bots cannot play by these rules, and will only let their pieces fall.
room_player_title = Player
room_player_help = Give a handicap, change their team, hand the room over, or remove them.
room_row_of_player = { $name }: { $row }
room_handicap = handicap
room_percent = { $percent }%
room_handicap_help = They take this much less garbage. In a race, their result counts for that much more.
room_team = team
room_team_help = It counts from the next round.
room_host = host
room_hand_over = Hand over
room_hand_over_help = They become the host in your place.
room_seat = seat
room_remove = Remove
room_remove_question = Remove this player?
room_remove_help = A person who is removed cannot come back to this room.
open_room_row = { $host } · { $rules }
open_room_help = { $form }. { $next }
open_room_full = Every seat is taken, so you would watch.
open_room_playing = A match is in play, and you would play its next round.
open_room_waiting = It is waiting for players.
open_rooms_none = No room is listed just now. Make one, and list it under Set up.

## Leaving a room.

leave_room_question = Leave the room?
leave_room_consequence = The match goes on meanwhile, and leaving gives it up.
leave_room_as_host_consequence = Someone else becomes its host.
leave_room_with_bots_consequence = Leaving gives the match up. Your game plays the bots, so they will be out of this round too.

## Lines of text

# Keys of the keyboard on the screen.
keyboard_capitals = Capitals
keyboard_erase = Erase
prompt_too_long = That is past the limit of { $limit } characters.
copied_title = Copied
copied_surely = It is on your clipboard.
copied_text = If it has not reached your clipboard, take it from here.

## Practice

practice_text = Take your time. Every move can be taken back.
# $comment is the fumen's own text.
practice_page = Page { $page } of { $pages }. { $comment }
practice_topped_out = Topped out. Undo, or edit the board.
practice_thinking = Thinking...
practice_hint_by_hold = Hold, and place the { $piece } on the outline.
practice_edit = Edit
practice_previous_page = Previous
practice_next_page = Next page
editor_text = Press a cell to fill or empty it. Every row keeps one gap.
# Empties the board.
editor_clear = Clear
editor_done = Done
tools_title = Tools
tools_gravity = Gravity
tools_no_gravity = none
tools_gravity_level = level { $level }
tools_copy_fumen = Copy as a fumen
cannot_copy_fumen = Cannot copy it: { $cause }
paste_fumen_title = Paste a fumen
paste_fumen_text = Paste the string, or a whole link that has one.
pieces_title = Choose the pieces
pieces_text = Type their letters, such as TIOL. One in brackets goes in hold: [S]TIOL.
pieces_deal = Deal
pieces_missing = Type some pieces first.
pieces_unknown_letter = Bad queue: '{ $letter }' is not a piece; use IOTSZJL
pieces_hold_takes_one = Hold takes one piece.

## The screens of the drill, the lesson and puzzles

drill_text =
    { $places ->
        [one] Drop the piece on the outline, in the fewest presses. There is { $places } place.
       *[other] Drop the piece on the outline, in the fewest presses. There are { $places } places.
    }
# The targets that were played with no press too many.
drill_text_without_holding = Drop the piece on the outline, in the fewest presses. Going straight to a wall counts as one held press.
drill_text_by_mouse = Drop the piece on the outline. Presses are not counted while the mouse has the piece.
drill_clean = Clean
drill_tries = Tries
drill_streak = In a row
lesson_title = Lesson, { $step } of { $steps }
lesson_right = Good.
lesson_wrong = Not there. Once more.
lesson_skip = Skip the lesson
lesson_done_title = That is all
lesson_done_text = In a game the pieces fall by themselves. The journey starts gently, with one idea in each short stage.
lesson_choose_a_game = Choose a game
puzzle_list_solved = solved
puzzle_number = Puzzle
puzzle_solved = Solved!
# $hint and $failure are whole sentences.
puzzle_watching = The solution. { $hint }
puzzle_failed_with_hint = { $failure } { $hint }
puzzle_next = Next
puzzle_try_again = Try again
puzzle_your_turn = Your turn
puzzle_solution = Solution

## The settings screen

settings_title = Settings
page_keys = Keys
page_shortcuts = Shortcuts
page_gamepad = Gamepad
page_touch = Touch
page_handling = Handling
page_game = Game
page_look = Look
page_sound = Sound
page_data = Data
page_first_keys = 1: keys
page_first_gamepad = 1: gamepad
page_first_handling = 1: handling
page_second_keys = 2: keys
page_second_gamepad = 2: gamepad
page_second_handling = 2: handling
settings_binding_help = Choose the row to add one, up to four. Del removes one, as does choosing it.
settings_listening_help = Alt, Caps Lock and the system's own keys cannot be used.
settings_unbindable_key = That key is left to the system. Press another.
ctrl_is_off = Ctrl is off while W is in use, since Ctrl+W would close the game.
unbind_question = Remove { $key }?
unbind_consequence = It will no longer work for { $control }.
preset_question = Replace your own settings?
preset_consequence = The changes that you made to them will be lost.
settings_press_a_key = press a key
settings_press_a_button = press a button
settings_escape_stops = Esc stops
settings_trying = Trying it
conflict_title = { $key } is in use
conflict_text = It belongs to { $owner }. Move it to { $control }?
conflict_text_only_key = It belongs to { $owner }, which has no other. Move it to { $control }?
conflict_text_other_player = It belongs to the other player's { $owner }. Move it to { $control }?
conflict_text_other_player_only_key = It belongs to the other player's { $owner }, which has no other. Move it to { $control }?
type_number = Type { $least } to { $most }.
type_time = Type { $least } to { $most } ms, or frames such as 6f.
type_soft_drop = Type { $least } to { $most }. For instant, type instant, inf or 41.
# $help is one of the three sentences above.
type_refused = That is not allowed. { $help }
warning_no_gamepad = No gamepad is connected.
warning_no_gamepad_on_linux = No gamepad is connected. On Linux, gamepads need a build with --features gamepad.
warning_no_gamepad_in_browser = No gamepad has been seen. Press one of its buttons.
warning_no_releases = This terminal reports no key releases, so its own key repeat applies.
verb_reset = reset
verb_use = use
verb_export = export
verb_import = import
task_default_keys = Default keys
task_default_keys_help = Arrows move, Z and X turn, and every shortcut goes back too.
task_wasd = WASD keys
task_wasd_help = A, S and D move; J, K and W turn; L flips; I holds; N toggles effects.
task_default_buttons = Default buttons
task_default_buttons_help = The d-pad or stick moves, and the face buttons turn.
task_shared_keys_help = For both players: W, A, S and D at the left, and the arrows at the right.
task_fast = Fast preset
task_fast_help = DAS 100, ARR 0, instant soft drop and stepped falling.
task_default_handling = Default handling
task_default_handling_help = Puts this page back as it was at first.
task_try = Try it in the well
task_try_help = Plays a game that is not kept, until you pause.
task_back_up = Back up everything
task_back_up_help = Saves your settings, records, replays and unfinished games as one file.
task_open_file = A backup or a replay
task_open_file_help = A backup from any copy of fourfall adds its games to yours. A replay is shown.
task_import = The newest backup
task_import_help = Looks for one among your downloads, and asks before it adds its games to yours.

## Each setting's label and help. The help is also its comment in settings.toml.

setting_das = Auto-shift delay (DAS)
setting_das_help = From pressing left or right to its first repeat.
setting_arr = Repeat time (ARR)
setting_arr_help = Between repeats. 0 goes straight to the wall.
setting_soft_drop = Soft drop speed
setting_soft_drop_help = How many times faster than gravity a held soft drop falls.
setting_das_cut = DAS cut
setting_das_cut_help = No repeat comes sooner than this after a new piece or a turn.
setting_drop_guard = Drop guard
setting_drop_guard_help = A hard drop is ignored for this long after a piece locks by itself.
setting_buffer = Buffer turns and hold
setting_buffer_help = A turn or hold pressed during a clear, and still held, applies to the next piece.
setting_resume_charged = Resume charged
setting_resume_charged_help = When the newer of left and right is released, the older one keeps its charge.
setting_lock = Lock resets
setting_lock_help = How often a move restarts the lock timer: 15 times, always or never. From the next game.
setting_pieces = Pieces
setting_pieces_help = Each kind once in every seven, or each piece on its own. From the next game.
setting_kicks = Kicks
setting_kicks_help = SRS+ makes the I kick alike to the left and right. From the next game.
setting_previews = Previews
setting_previews_help = How many pieces are shown ahead. From the next game.
setting_countdown = Countdown
setting_countdown_help = Seconds before play starts or resumes. 0 is none.
setting_ghost = Ghost
setting_ghost_help = Shows where the piece will land.
setting_classic_ghost = Ghost in classics
setting_classic_ghost_help = The same, in the four classics that start without one.
setting_grid = Grid
setting_grid_help = Marks the cells of the well.
setting_classic_grid = Grid in classics
setting_classic_grid_help = The same, in the classic that has one.
setting_stripes = Stripes
setting_stripes_help = Shades every other column.
setting_falling = Falling
setting_falling_help = Whether a piece jumps or glides from row to row in the window.
setting_finesse = Finesse faults
setting_finesse_help = Counts, as you play, the pieces that took more presses than they needed.
setting_theme = Theme
setting_theme_help = Classics keep their own colours, except under high contrast.
setting_palette = Palette
setting_palette_help = Piece colours that stay apart with either kind of colour blindness.
setting_marks = Marks on pieces
setting_marks_help = Gives each kind of piece a mark, so that none depends on its hue.
setting_monochrome = Monochrome
setting_monochrome_help = A plain piece on a grey stack, in every mode.
setting_detail = Figures and advice
setting_detail_help = Calm shows your goal, what went well and one tip. Standard adds your speed, your pace and two remarks. Full shows everything.
setting_zen_detail = The same, in Zen
setting_zen_detail_help = For Zen, and any other game that has no end.
setting_open_all = Open everything
setting_open_all_help = Opens every stage of the journey and every skin, whatever stars you have.
setting_celebration = Celebration
setting_celebration_help = Light and particles for what you do. Gentle has fewer, and keeps the well and the scenery still.
setting_scenery = Scenery
setting_scenery_help = A landscape behind the well, which changes as the levels rise.
setting_skin = Skin
setting_skin_help = The look of the blocks. Stars from the journey open more. The classics keep their own.
setting_show_keys = Show presses
setting_show_keys_help = Lights up each key under the well as you press it, for those who watch you play.
warning_slow_machine = This machine fell behind, so effects are turned down until the next launch.
skin_next = { $help } { $skin } opens at { $stars } stars.
setting_track = Track
setting_track_help = Varied chooses one to suit each game, and moves on every five levels.
setting_reduced_motion = Reduced motion
setting_reduced_motion_help = No trails, flashes, gliding or moving backgrounds.
setting_full_screen = Full screen
setting_full_screen_help = Fills the screen.
setting_vsync = Vsync
setting_vsync_help = Off shows input a little sooner, and may tear. The window reopens.
setting_frame_cap = Frame cap
setting_frame_cap_help = The most frames a second while vsync is off.
setting_colours = Terminal colours
setting_colours_help = Auto follows COLORTERM, TERM and NO_COLOR.
setting_ascii = Plain ASCII
setting_ascii_help = Draws with no other characters.
setting_music = Music
setting_music_help = Plays during a game.
setting_music_volume = Music volume
setting_music_volume_help = How loud the music is.
setting_effects = Effects
setting_effects_help = Sounds for moves, drops and clears.
setting_effects_volume = Effects volume
setting_effects_volume_help = How loud the effects are.
setting_classic_keys = Classics' own keys
setting_classic_keys_help = A classic lays its own keys over yours.
setting_mouse = Play by mouse
setting_mouse_help = Click the well and the piece follows the pointer. A click drops, the wheel turns, the right button holds.
setting_touch_controls = Controls
setting_touch_controls_help = Gestures: drag to move or soft-drop, tap to turn, flick down to drop, swipe up to hold.
setting_touch_left_handed = Left-handed buttons
setting_touch_left_handed_help = The right thumb moves, and the left one turns and drops.
setting_touch_sensitivity = Gesture sensitivity
setting_touch_sensitivity_help = Higher takes a shorter drag for each column or row.

## The values of settings

value_on = on
value_off = off
value_instant = instant
value_milliseconds = { $value } ms
value_seconds = { $value } s
value_frames_per_second = { $value } fps
value_percent = { $value }%
value_lock_limited = limited
value_lock_infinite = infinite
value_lock_step = step
value_pieces_bag = 7-bag
value_pieces_uniform = uniform
value_kicks_srs = SRS
value_kicks_srs_plus = SRS+
value_falling_stepped = stepped
value_falling_smooth = smooth
value_detail_calm = calm
value_detail_standard = standard
value_detail_full = full
value_celebration_off = off
value_celebration_gentle = gentle
value_celebration_full = full
value_skin_studs = Studs
value_skin_smooth = Smooth
value_skin_glass = Glass
value_skin_beads = Beads
value_skin_neon = Neon
value_skin_gems = Gems
value_track_varied = varied
value_track_drift = Drift
value_track_clockwork = Clockwork
value_track_lamplight = Lamplight
value_track_daybreak = Daybreak
value_track_gallop = Gallop
value_track_overdrive = Overdrive
value_theme_dark = dark
value_theme_light = light
value_theme_high_contrast = high contrast
value_palette_standard = standard
value_palette_red_green = red-green
value_palette_blue_yellow = blue-yellow
value_colours_auto = auto
value_colours_true = true
value_colours_indexed = 256
value_colours_sixteen = 16
value_colours_none = none
value_touch_buttons = buttons
value_touch_gestures = gestures

## settings.toml. Names and values of the file stay as they are in every language.

problems_title = Check settings.toml
problems_more = And { $count } more.
problems_defaults = Defaults stand in for what is wrong. The file is as you left it.
# $allowed is one of the allowed_ messages below.
problem_value = line { $line }: { $name } is { $value }; use { $allowed }
problem_key = line { $line }: { $name } has { $key }; use { $allowed }
problem_many_keys =
    { $count ->
        [one] line { $line }: { $name } has { $count } key; use at most { $most }
       *[other] line { $line }: { $name } has { $count } keys; use at most { $most }
    }
problem_key_twice = line { $line }: { $name } has { $key }, as { $other } does; give it to one
problem_unknown = settings.toml, line { $line }: { $name } is not a setting there
file_syntax = line { $line }: { $message }
file_not_a_table = { $name } must be a [{ $name }] table
allowed_switch = true or false
# Adds one more to a list of values.
allowed_or = { $list } or { $last }
allowed_number = { $least } to { $most }
allowed_time = { $least } to { $most } ms, or frames such as "6f"
allowed_soft_drop = { $least } to { $most }, or "instant"
allowed_keys = a letter, digit or sign, Left, Right, Up, Down, Space, Enter, Esc, Tab, Shift, Ctrl, F1 to F24, Num0 to Num9
file_comment_settings = fourfall's settings. Edit them here or in the game, which keeps your comments.
file_comment_defaults = A setting that is left out has its default.
file_comment_takes = Takes { $allowed }.
file_comment_keys = By their place on a US keyboard: { $names }.
file_comment_buttons = { $names }.
file_comment_two_players = This table and the next two are for two players at once.
file_comment_choices = What was last chosen in fourfall, with your own modes, stars and training. Do not delete it.

## Rule sheets. The keys and words of a file stay as they are in every language.

sheet_unnamed = My { $base }
sheet_setting = { $label } { $value }
# Joins two items of a list.
sheet_settings = { $first }, { $second }
sheet_file_heading = A rule sheet for fourfall. Change what you like, delete what you do not need, and play it with: fourfall play --rules FILE
# $help is whole sentences, and $allowed is one of the phrases below.
sheet_file_key = { $help } Use { $allowed }.
sheet_allowed_or = { $others } or { $last }
sheet_allowed_switch = true or false
sheet_allowed_range = { $least } to { $most }
sheet_allowed_time = a time from { $least } to { $most }
sheet_allowed_numbers = up to { $longest } numbers, each at most { $highest }
sheet_allowed_pieces = up to { $most } of the letters { $letters }
sheet_allowed_board = up to { $rows } rows of { $width } cells, none of them full
sheet_allowed_shapes = one of the letters IOTSZJLFENHPQYRUVW for each shape, and up to 5 cells within 5 by 5
sheet_allowed_text = up to { $longest } characters
sheet_error_line = line { $line }: { $fault }
sheet_error_too_long = it is past the limit of 64 KiB
sheet_error_syntax = it is not of the form key = value; check its quotes and brackets
sheet_error_table = a sheet has no sections or tables; write each key on a line of its own
sheet_error_no_base = it names no base; add a line such as base = "marathon"
sheet_error_unknown_key = there is no key '{ $key }'; did you mean { $nearest }?
sheet_error_repeated = { $key } is set a second time
sheet_error_value = { $key } is '{ $value }'; use { $allowed }
sheet_error_no_effect = { $key } does nothing while { $other } is '{ $value }'
sheet_error_too_large = the well is too small for the { $piece } piece
sheet_error_odd_width = pieces of double size need an even width
sheet_error_never_locks = no piece could ever lock; allow the hard drop, or change the lock or gravity
sheet_error_goal_past_limit = a limit would end the game before its goal could be reached
sheet_error_unused_shape = { $piece } has a shape, but is not among the pieces
sheet_section_well = Well
sheet_section_pieces = Pieces
sheet_section_moves = Moves
sheet_section_speed = Speed
sheet_section_sight = Sight
sheet_section_start = Start
sheet_section_scoring = Scoring
sheet_section_attack = Attack
sheet_section_garbage = Garbage
sheet_section_goals = Goals

## Each key of a sheet: its label, and its help, which is also its comment in a printed sheet

sheet_key_width = Width
sheet_key_width_help = The columns of the well.
sheet_key_height = Height
sheet_key_height_help = The rows inside the well's frame.
sheet_key_hidden_rows = Rows above
sheet_key_hidden_rows_help = The rows of room above the frame, where pieces spawn. Past them the top is solid.
sheet_key_headroom = Rows above shown
sheet_key_headroom_help = How many of the rows above the frame are drawn.
sheet_key_clearing = Clearing
sheet_key_clearing_help = After a plain clear the rows above move down. In a cascade, what is left of each piece falls on its own, and may clear more.
sheet_key_top_out = Top out
sheet_key_top_out_help = A spawn into the stack is a block-out. Lock-out adds a lock wholly above the frame, and top row a stack that reaches it. Overlap waits for the lock.
sheet_key_clutch = Clutch
sheet_key_clutch_help = Just after a clear, a piece with no room to spawn is lifted until it fits.
sheet_key_endless = Endless
sheet_key_endless_help = Topping out empties the well, and the game goes on.
sheet_key_piece_set = Piece set
sheet_key_piece_set_help = The shapes, and how they spawn and turn. In a set of seven, the letters F E N H P Q Y R U V W are pentominoes.
sheet_key_shapes = Own shapes
sheet_key_shapes_help = Each is a letter and its rows, such as U=X.X/XXX. It replaces that letter's shape, and is dealt.
sheet_key_pieces = Pieces dealt
sheet_key_pieces_help = The letters that the randomizer deals.
sheet_key_piece_size = Piece size
sheet_key_piece_size_help = A piece of double size moves two columns at a time, and two rows count as one line.
sheet_key_randomizer = Randomizer
sheet_key_randomizer_help = A bag deals each piece once, and uniform draws each afresh. The others are those of Mono, Retro and Grade.
sheet_key_previews = Previews
sheet_key_previews_help = How many pieces are shown ahead.
sheet_key_hold = Hold
sheet_key_hold_help = Whether a piece can be put aside for later.
sheet_key_hard_drop = Hard drop
sheet_key_hard_drop_help = Whether a piece can be dropped and locked at once.
sheet_key_turns = Turn keys
sheet_key_turns_help = The ways that the two turn keys turn.
sheet_key_half_turn = Half turn
sheet_key_half_turn_help = Whether one key turns a piece right round.
sheet_key_kicks = Kicks
sheet_key_kicks_help = Where a blocked turn may move the piece. Simple tries left, right and down. Mirrored suits any shape.
sheet_key_clock = Clock
sheet_key_clock_help = The modern clock uses your handling. The other two run the frames, gravity and auto-shift of the old machines.
sheet_key_levels = Levels
sheet_key_levels_help = What raises the level, if anything does.
sheet_key_start_level = Start level
sheet_key_start_level_help = At level 0 there is no gravity, and lines never raise the level.
sheet_key_top_level = Top level
sheet_key_top_level_help = The level rises no higher than this.
sheet_key_level_lines = Lines a level
sheet_key_level_lines_help = The lines that raise the level by one.
sheet_key_first_level_time = First level lasts
sheet_key_first_level_time_help = The time until the level first rises.
sheet_key_level_time = Each level lasts
sheet_key_level_time_help = The time from one rise to the next.
sheet_key_gravity = Gravity
sheet_key_gravity_help = The time in which a piece falls a row. It can instead follow the level, or the score as in Arcade.
sheet_key_gravity_growth = Gravity growth %
sheet_key_gravity_growth_help = The percent by which each level shortens the time for a row.
sheet_key_spawn_fall = Fall at spawn
sheet_key_spawn_fall_help = Whether a piece falls one row as it appears.
sheet_key_lock = Lock
sheet_key_lock_help = Moves restart the delay a limited or infinite number of times, or never (step). Manual waits for a hard drop. The others have no delay.
sheet_key_lock_delay = Lock delay
sheet_key_lock_delay_help = How long a piece may rest before it locks. It shrinks above level 15.
sheet_key_lock_resets = Lock resets
sheet_key_lock_resets_help = How often a move may restart the delay, for each new low.
sheet_key_entry_delay = Entry delay
sheet_key_entry_delay_help = The wait before each piece.
sheet_key_clear_delay = Clear delay
sheet_key_clear_delay_help = The wait while full rows go.
sheet_key_ghost = Ghost
sheet_key_ghost_help = Whether the place where a piece would land may be shown.
sheet_key_ghost_until_level = Ghost until level
sheet_key_ghost_until_level_help = From this level on, there is no ghost.
sheet_key_blocks = Blocks
sheet_key_blocks_help = Pieces can fade or vanish once they have locked. Garbage stays in view, and the end of the game shows everything.
sheet_key_fade_time = Fade time
sheet_key_fade_time_help = How long after its lock a piece is gone from sight.
sheet_key_board = Start board
sheet_key_board_help = Rows from the top, joined by /, such as X.../XX.. for a well of four. Practice can draw one and share it as a puzzle.
sheet_key_queue = Fixed queue
sheet_key_queue_help = The letters of the first pieces.
sheet_key_after_queue = After the queue
sheet_key_after_queue_help = Once the fixed queue runs out, the randomizer takes over, the queue repeats, or the game ends.
sheet_key_held = Start in hold
sheet_key_held_help = The letter of the piece that starts in hold.
sheet_key_spins = Spins
sheet_key_spins_help = Which pieces can spin. With all, a piece that is turned into a place where it cannot move makes a mini.
sheet_key_only_spins = Only spins
sheet_key_only_spins_help = A clear that is no spin ends the game.
sheet_key_scoring = Scoring
sheet_key_scoring_help = How points are counted. Runs is Minimal's way, and flat ignores the level. Changing it resets the points.
sheet_key_line_points = Line points
sheet_key_line_points_help = The points for one line, two lines and so on. The last number goes for more.
sheet_key_mini_points = Mini points
sheet_key_mini_points_help = The points for a mini spin with no lines, one line and so on.
sheet_key_spin_points = Spin points
sheet_key_spin_points_help = The points for a full spin with no lines, one line and so on.
sheet_key_all_clear_points = All clear points
sheet_key_all_clear_points_help = The points added for emptying the well with one line, two lines and so on.
sheet_key_combo_points = Combo points
sheet_key_combo_points_help = The points added for each step of a combo.
sheet_key_lock_points = Lock points
sheet_key_lock_points_help = The points for placing a piece.
sheet_key_bump_cost = Bump cost
sheet_key_bump_cost_help = The points lost for pushing into a wall or the stack.
sheet_key_attack = Attack
sheet_key_attack_help = Standard is the attack of Versus, and charging that of League. Chaining is League's older kind. Changing it resets the rows.
sheet_key_versus = Versus
sheet_key_versus_help = Whether it is a game for two, in which attacks go to the other side.
sheet_key_line_attack = Line attack
sheet_key_line_attack_help = The rows sent for one line, two lines and so on. The last number goes for more.
sheet_key_mini_attack = Mini attack
sheet_key_mini_attack_help = The rows sent for a mini spin with one line, two lines and so on.
sheet_key_spin_attack = Spin attack
sheet_key_spin_attack_help = The rows sent for a full spin with one line, two lines and so on.
sheet_key_combo_attack = Combo attack
sheet_key_combo_attack_help = The rows added at each step of a combo, from the first clear on.
sheet_key_back_to_back_attack = Back-to-back
sheet_key_back_to_back_attack_help = The rows added for back-to-back. With chaining, they grow as it lasts.
sheet_key_all_clear_attack = All clear attack
sheet_key_all_clear_attack_help = The rows for emptying the well. With the standard attack they replace the clear's own.
sheet_key_surge_from = Surge from
sheet_key_surge_from_help = The back-to-back count at which a surge begins. Breaking back-to-back sends it.
sheet_key_surge_rows = Surge rows
sheet_key_surge_rows_help = The rows of a surge as it begins. Each further count adds one.
sheet_key_garbage_bonus = Garbage bonus
sheet_key_garbage_bonus_help = The rows added when a spin or a quad clears garbage.
sheet_key_opener_pieces = Opener pieces
sheet_key_opener_pieces_help = For this many pieces, attacks cancel double while you are under more fire than you have sent.
sheet_key_attack_rise = Attack rise %
sheet_key_attack_rise_help = The percent by which attacks grow each minute, late in a game.
sheet_key_attack_rises_after = Attack rises after
sheet_key_attack_rises_after_help = The time at which attacks begin to grow.
sheet_key_garbage_start = At the start
sheet_key_garbage_start_help = The rows of garbage that the game starts with.
sheet_key_garbage_kept = Kept up
sheet_key_garbage_kept_help = After each clear, garbage is filled up to this many rows.
sheet_key_garbage_every = A row every
sheet_key_garbage_every_help = The time between rows that rise by themselves.
sheet_key_garbage_speed_up = Speed-up %
sheet_key_garbage_speed_up_help = The percent by which each of those rows shortens the wait for the next.
sheet_key_messiness = Messiness %
sheet_key_messiness_help = The chance that a row has its gap in another column than the row before.
sheet_key_backfire = Backfire %
sheet_key_backfire_help = The percent of your own attack that comes back to you.
sheet_key_attack_messiness = Attack messiness %
sheet_key_attack_messiness_help = The chance that the gap moves between two rows of one attack.
sheet_key_garbage_delay = Attack delay
sheet_key_garbage_delay_help = How long an attack waits before it may rise.
sheet_key_garbage_cap = Attack cap
sheet_key_garbage_cap_help = The most rows of attack that rise after one piece.
sheet_key_goal_lines = Lines
sheet_key_goal_lines_help = The lines to clear.
sheet_key_goal_garbage = Garbage
sheet_key_goal_garbage_help = The rows of garbage to clear. If nothing else supplies them, up to ten are kept in the well.
sheet_key_goal_score = Score
sheet_key_goal_score_help = The points to reach.
sheet_key_goal_time = Time to last
sheet_key_goal_time_help = The time to stay alive.
sheet_key_goal_pieces = Pieces
sheet_key_goal_pieces_help = The pieces to place.
sheet_key_goal_spins = Spins
sheet_key_goal_spins_help = The spins to make, each of which must clear a line.
sheet_key_goal_combo = Combo
sheet_key_goal_combo_help = The combo to reach. The second clear in a row is a combo of 1.
sheet_key_goal_all_clears = All clears
sheet_key_goal_all_clears_help = How often to empty the well.
sheet_key_goal_level = Level
sheet_key_goal_level_help = The level to reach.
sheet_key_goals_needed = Goals needed
sheet_key_goals_needed_help = Whether the game is won by reaching all of its goals, or any one.
sheet_key_time_limit = Time limit
sheet_key_time_limit_help = The game ends at this time. With a goal still open, it is missed.
sheet_key_piece_limit = Piece limit
sheet_key_piece_limit_help = The game ends after this many pieces.
sheet_key_line_limit = Line limit
sheet_key_line_limit_help = The game ends after this many lines.
sheet_key_ranked_by = Ranked by
sheet_key_ranked_by_help = What makes one game better than another. By the goal, that is the time to reach it, or else the score.

## The words that a sheet's keys take, as the editor shows them

sheet_word_standard = standard
sheet_word_pentomino = pentomino
sheet_word_cascade = cascade
sheet_word_arcade = arcade
sheet_word_pastel = pastel
sheet_word_mono = mono
sheet_word_retro = retro
sheet_word_grade = grade
sheet_word_normal = normal
sheet_word_double = double
sheet_word_bag = bag
sheet_word_uniform = uniform
sheet_word_flat_then_bag = flat, then bag
sheet_word_reroll = reroll
sheet_word_history = history
sheet_word_random = random
sheet_word_repeat = repeat
sheet_word_end = end
sheet_word_srs = SRS
sheet_word_srs_plus = SRS+
sheet_word_simple = simple
sheet_word_mirrored = mirrored
sheet_word_none = none
sheet_word_modern = modern
sheet_word_fixed = fixed
sheet_word_lines = lines
sheet_word_time = time
sheet_word_limited = limited
sheet_word_infinite = infinite
sheet_word_step = step
sheet_word_manual = manual
sheet_word_touch = touch
sheet_word_gravity = gravity
sheet_word_soft_drop = soft drop
sheet_word_plain = plain
sheet_word_lock_out = lock-out
sheet_word_block_out = block-out
sheet_word_top_row = top row
sheet_word_overlap = overlap
sheet_word_visible = visible
sheet_word_fading = fading
sheet_word_invisible = invisible
sheet_word_t = T
sheet_word_all = all
sheet_word_runs = runs
sheet_word_flat = flat
sheet_word_charging = charging
sheet_word_chaining = chaining
sheet_word_any = any
sheet_word_both = both
sheet_word_clockwise = clockwise
sheet_word_counter_clockwise = counter-clockwise
sheet_word_goal = goal
sheet_word_score = score
sheet_word_survival = survival
sheet_word_levels = levels
sheet_word_instant = instant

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
library_saved_at_last = Saving works again, and every game is saved.
library_exported = Exported to { $path }
# "fourfall import" is a command, and stays as it is.
library_no_backup = There is no backup in { $folder }. For one elsewhere, run: fourfall import FILE
# The folder is named "damaged" in every language. $cause is a whole error, such as "not a usable
# replay: it is empty", so it may simply follow a colon.
library_set_aside = { $name } was set aside in the damaged folder, as it is { $cause }
library_salvaged = { $name } is damaged, and was set aside in the damaged folder. What could be read of that game is kept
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
library_name_in_memory =
    { $refusal ->
        [full] Your name is kept only until the page closes, as this browser's storage is full.
        [failed] Your name is kept only until the page closes, as this browser's storage failed.
       *[blocked] Your name is kept only until the page closes, as this browser's storage is blocked.
    }
library_browser_refused =
    { $refusal ->
        [full] That did not work, as this browser's storage is full.
        [failed] That did not work, as this browser's storage failed.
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
library_cause_failed = this browser's storage failed
library_cause_too_much_to_back_up = your games are past a backup's limit of 256 MiB; export the longest replays and delete them in Records, or on a computer copy the data folder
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

## The coach: parts that several sentences share
##
## The program never shows a message named coach_part_* by itself. Each reads the variables of the
## sentence that refers to it. A translation may change them, add others, or do without them.

# Small numbers are written as words.
coach_part_count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
coach_part_wanted_count =
    { $wanted ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $wanted }
    }
# The name of a clear, as the object of "clear".
coach_part_clear =
    { $clear ->
        [single] one line
        [double] two lines
        [triple] three lines
        [quad] a quad
        [t_spin] a T-spin
        [t_spin_single] a T-spin single
        [t_spin_double] a T-spin double
        [t_spin_triple] a T-spin triple
        [mini] a mini T-spin
        [mini_single] a mini T-spin single
        [mini_double] a mini T-spin double
        [mini_triple] a mini T-spin triple
       *[none] no lines
    }
# The same, for a sentence that names two.
coach_part_other_clear =
    { $other_clear ->
        [single] one line
        [double] two lines
        [triple] three lines
        [quad] a quad
        [t_spin] a T-spin
        [t_spin_single] a T-spin single
        [t_spin_double] a T-spin double
        [t_spin_triple] a T-spin triple
        [mini] a mini T-spin
        [mini_single] a mini T-spin single
        [mini_double] a mini T-spin double
        [mini_triple] a mini T-spin triple
       *[none] no lines
    }

## The review: titles of findings

coach_reason_topped_out = Topped out
coach_reason_blocked_well = Blocked the well
coach_reason_spoiled_spin = Spoiled a spin
coach_reason_buried_gap = Buried the next gap
coach_reason_covered_hole = Covered a hole
coach_reason_missed_quad = Missed a quad
coach_reason_no_place_for_next = Left no place for the next piece
coach_reason_second_well = Made a second well
coach_reason_missed_all_clear = Missed an all clear
coach_reason_wasted_t = Wasted the T
coach_reason_ignored_garbage = Let the garbage in
coach_reason_broke_back_to_back = Broke back-to-back
coach_reason_burned = Burned lines
coach_reason_missed_set_up = Passed up a big clear
coach_reason_missed_dig = Left the garbage
coach_reason_dropped_combo = Dropped a combo
coach_reason_rough = Left a rough stack
coach_reason_weaker = Had a stronger place
coach_reason_pause = Hesitated
coach_reason_finesse = Took extra presses

## The review: what went wrong with a placement, and what was better
##
## `fourfall review` prints these too, so their English must not change.

# "Spoiled a T-spin double; the T could have spun in for two lines"
coach_finding_spins =
    { coach_part_flaw }; { coach_part_better_piece } could have spun in for { $lines ->
        [1] one line
        [2] two lines
        [3] three lines
       *[other] { $lines } lines
    }
# "Spent the I with a quad ready; the I would have cleared a quad"
coach_finding_clears = { coach_part_flaw }; { coach_part_better_piece } would have cleared { coach_part_clear }
# "Covered a hole; the S fitted flat two columns left"
coach_finding_fits =
    { coach_part_flaw }; { coach_part_better_piece } { $orientation ->
        [upright] fitted upright
        [flat] fitted flat
       *[square] fitted
    } { coach_part_location }{ $contrast ->
        [under_overhang] , under the overhang
        [turned_other_way] , turned the other way
        [lower] , lower down
        [higher] , higher up
       *[none] { "" }
    }
# $finding is the sentence above.
coach_finding_sets_up = { $finding }, on the way to { coach_part_clear }
coach_finding_pause = Took { $seconds } s over one piece, where you usually took { $usual } s
# What the player did. $flaw_piece is the letter of the piece that the flaw concerns, and $availability
# says how soon that could have been played. $count is lines, cells, rows or pieces, as each says.
coach_part_flaw =
    { $flaw ->
        [topped_out] Topped out
        [blocked_well]
            { $availability ->
                [in_hold] Blocked the well with an I in hold
                [next] Blocked the well with an I next
               *[later] Blocked the well
            }
        [spoiled_spin]
            { $count ->
                [3]
                    { $availability ->
                        [in_hold] Spoiled a T-spin triple with a T in hold
                        [next] Spoiled a T-spin triple with a T next
                       *[later] Spoiled a T-spin triple
                    }
               *[2]
                    { $availability ->
                        [in_hold] Spoiled a T-spin double with a T in hold
                        [next] Spoiled a T-spin double with a T next
                       *[later] Spoiled a T-spin double
                    }
            }
        [buried_gap] Stacked over the next gap in the garbage
        [buried_gap_printed] Stacked over the next gap in the rubble
        [missed_quad] Spent the I with a quad ready
        [no_place_for_next] Left no clean place for the { $flaw_piece } that came next
        [second_well] Made another well, { coach_part_count } rows deep
        [missed_all_clear]
            { $count ->
                [one] Missed an all clear
               *[other] Missed an all clear in { coach_part_count } pieces
            }
        [wasted_t]
            { $count ->
                [3] Wasted the T with a T-spin triple open
               *[2] Wasted the T with a T-spin double open
            }
        [ignored_garbage] Cleared nothing with { coach_part_count } rows of garbage coming
        [broke_back_to_back] Broke back-to-back with a plain clear
        [burned]
            { $count ->
                [one] Burned a line
               *[other] Burned { coach_part_count } lines
            }
        [missed_set_up]
            { $count ->
                [one] Passed up { coach_part_other_clear }
               *[other] Passed up { coach_part_other_clear } in { coach_part_count } pieces
            }
        [missed_dig] Passed up a chance to dig
        [dropped_combo] Dropped a combo
        [rough] Left a rough stack
        [weaker] Left less for the next pieces to work with
       *[covered_hole]
            { $count ->
                [one] Covered a hole
               *[other] Covered { coach_part_count } empty cells
            }
    }
# The subject of the better move. $piece is a letter.
coach_part_better_piece =
    { $source ->
        [hold] with hold, the { $piece }
       *[in_play] the { $piece }
    }
# Either $distance from where the piece was played, or the columns from $first to $last.
coach_part_location =
    { $location ->
        [left] { coach_part_distance } left
        [right] { coach_part_distance } right
        [one_column] in column { $first }
        [two_columns] in columns { $first } and { $last }
       *[more_columns] in columns { $first } to { $last }
    }
coach_part_distance =
    { $distance ->
        [1] one column
        [2] two columns
        [3] three columns
        [4] four columns
        [5] five columns
        [6] six columns
        [7] seven columns
        [8] eight columns
        [9] nine columns
       *[other] { $distance } columns
    }

## Finesse
##
## `fourfall review` prints these too, so their English must not change.

# "Four presses where two would do: hold right, turn clockwise". $count is the fewest, and $presses
# lists them. $used_digits is $used with no separator of thousands.
coach_extra_presses =
    { $used ->
        [1] One press
        [2] Two presses
        [3] Three presses
        [4] Four presses
        [5] Five presses
        [6] Six presses
        [7] Seven presses
        [8] Eight presses
        [9] Nine presses
       *[other] { $used_digits } presses
    } where { $count ->
        [0] none
       *[other] { coach_part_count }
    } would do: { $presses }
coach_off_target = Not on the target. The way there: { $presses }
# Adds one press to the end of a list of them.
coach_press_list = { $list }, { $next }
# Stands for a list with no presses.
coach_press_none = just drop
coach_press_clockwise = turn clockwise
coach_press_counter_clockwise = turn counter-clockwise
coach_press_half_turn = half turn
coach_press_tap_left = tap left
coach_press_tap_right = tap right
# Keep the key down. This is not the hold that swaps pieces.
coach_press_slide_left = hold left
coach_press_slide_right = hold right
coach_press_soft_drop = soft drop

## The lesson's steps
##
## They name no keys, since a player can change those.

coach_lesson_hard_drop = Drop the piece into the gap. A full row clears.
coach_lesson_shift = Move the piece left, over the outline, and drop it.
coach_lesson_slide_to_wall = Keep moving right, and the piece slides to the wall.
coach_lesson_turn_clockwise = Turn the piece clockwise, so that it fits.
coach_lesson_turn_counter_clockwise = It turns the other way, too.
coach_lesson_tuck = Lower the piece to the floor, slide it under the ledge, and drop it.
coach_lesson_hold = Hold this piece for later. Stand the next in the gap: four rows are a quad.

## Why a fumen cannot be read or written
##
## The command line prints these too, so their English must not change.

coach_fumen_missing = that is not a fumen; paste a string or a full link that has v115@ in it
coach_fumen_version = that is a fumen of version { $version }; save it again in an editor to get one with v115@
# $character comes in quotes.
coach_fumen_character = the fumen has { $character } in it, which no fumen has; copy it again
coach_fumen_cut_short = the fumen is cut short on page { $page }; copy all of it
coach_fumen_too_many_cells = the fumen is damaged on page { $page }: its field has too many cells
coach_fumen_unknown_colour = the fumen is damaged on page { $page }: a cell has no such colour
coach_fumen_piece_outside = the fumen is damaged on page { $page }: its piece is outside the field
coach_fumen_too_long = the fumen is past the limit of 1,000,000 bytes or 10,000 pages
coach_fumen_too_high = the stack is { $rows } rows high, and a fumen has room for { $most }

## Puzzles: difficulties, goals and failures

coach_difficulty_beginner = Beginner
coach_difficulty_easy = Easy
coach_difficulty_medium = Medium
coach_difficulty_hard = Hard
coach_goal_lines =
    { $count ->
        [one] Clear one line.
       *[other] Clear { coach_part_count } lines.
    }
coach_goal_clear = Clear { coach_part_clear }.
coach_goal_clear_twice = Clear { coach_part_clear }, twice.
coach_goal_two_clears = Clear { coach_part_clear } and { coach_part_other_clear }.
coach_goal_combo =
    { $count ->
        [one] Clear lines with one piece in a row.
       *[other] Clear lines with { coach_part_count } pieces in a row.
    }
coach_goal_perfect_clear = Empty the well: an all clear.
coach_failure_topped_out = The stack reached the top.
coach_failure_no_lines = That cleared no lines.
coach_failure_too_few_lines =
    { $count ->
        [one] That cleared one line, not { coach_part_wanted_count }.
       *[other] That cleared { coach_part_count } lines, not { coach_part_wanted_count }.
    }
coach_failure_combo_too_short =
    { $count ->
        [one] That cleared with one piece in a row, not { coach_part_wanted_count }.
       *[other] That cleared with { coach_part_count } pieces in a row, not { coach_part_wanted_count }.
    }
coach_failure_no_perfect_clear = The pieces ran out before the well was empty.
# The first clear is the one that was made, and the second the one that was wanted.
coach_failure_wrong_clear = That was { coach_part_clear }, not { coach_part_other_clear }.
coach_failure_missing_clear = The pieces ran out before { coach_part_clear }.

## Titles and hints of the beginner puzzles

coach_puzzle_wall_kick_title = A kick off the wall
coach_puzzle_wall_kick_hint = Lower the T, slide it to the wall and turn it clockwise. The turn kicks it into the gap.
coach_puzzle_hook_title = On the hook
coach_puzzle_hook_hint = Stand the L up, with its foot at the top.
coach_puzzle_tuck_title = Under the ledge
coach_puzzle_tuck_hint = A piece can still slide after it lands. Soft drop the first O, and then go left.
coach_puzzle_first_quad_title = A first quad
coach_puzzle_first_quad_hint = Keep the right column open for the I.
coach_puzzle_save_the_i_title = Save the I
coach_puzzle_save_the_i_hint = The I has come too soon. Hold it.
coach_puzzle_first_t_spin_title = A first T-spin
coach_puzzle_first_t_spin_hint = Point the T right, lower it into the slot, and turn it clockwise again.
coach_puzzle_clean_sweep_title = A clean sweep
coach_puzzle_clean_sweep_hint = The second J is the first one upside down.
coach_puzzle_first_combo_title = Three in a row
coach_puzzle_first_combo_hint = Every piece must clear a line. None of them needs a turn.

## Titles and hints of the easy puzzles

coach_puzzle_t_spin_single_title = From the other side
coach_puzzle_t_spin_single_hint = The roof is on the right, so the T goes in pointing left.
coach_puzzle_mini_title = A mini
coach_puzzle_mini_hint = Land the T flat against the wall, and only then turn it.
coach_puzzle_s_twist_title = The S twist
coach_puzzle_s_twist_hint = Turn clockwise, lower the S, and turn clockwise again.
coach_puzzle_z_twist_title = The Z twist
coach_puzzle_z_twist_hint = It is the mirror of the S twist: counter-clockwise both times.
coach_puzzle_j_twist_title = The J twist
coach_puzzle_j_twist_hint = Stand the J in the left of the opening, and turn it once it rests.
coach_puzzle_raise_the_roof_title = Raise the roof
coach_puzzle_raise_the_roof_hint = A spin needs a roof. Let the O hang over one end of the slot.
coach_puzzle_one_piece_slot_title = A slot in one piece
coach_puzzle_one_piece_slot_hint = Flat at the left, the S is both a wall and a roof.
coach_puzzle_spadework_title = Spadework
coach_puzzle_spadework_hint = Stand the S in the first gap. Its clear uncovers the gap for the J.
coach_puzzle_two_row_sweep_title = The last one in
coach_puzzle_two_row_sweep_hint = Lay the I across the J's back. The L then turns in from the wall.

## Titles and hints of the medium puzzles

coach_puzzle_l_keyhole_title = The keyhole
coach_puzzle_l_keyhole_hint = Put the L's long side down the keyhole, with its foot pointing left, and turn clockwise.
coach_puzzle_i_twist_title = The I twist
coach_puzzle_i_twist_hint = Stand the I in the left of the shaft by a counter-clockwise turn, and turn it back at the bottom.
coach_puzzle_t_spin_triple_title = The T-spin triple
coach_puzzle_t_spin_triple_hint = Slide the T flat under the roof and turn it clockwise. It kicks two rows down.
coach_puzzle_l_triple_title = The L triple
coach_puzzle_l_triple_hint = The kick of the T-spin triple works for an L too.
coach_puzzle_z_triple_title = The Z triple
coach_puzzle_z_triple_hint = Slide the Z flat under the roof, and turn it counter-clockwise.
coach_puzzle_triple_roof_title = A roof for a triple
coach_puzzle_triple_roof_hint = The roof must leave one free row over the slot.
coach_puzzle_back_to_back_title = Back to back
coach_puzzle_back_to_back_hint = The spin opens the well. Which piece should go first?
coach_puzzle_patient_t_title = The patient T
coach_puzzle_patient_t_hint = Hold the T. The I is the roof, and the L fills the row.
coach_puzzle_four_wide_title = Four wide
coach_puzzle_four_wide_hint = Clear one line with each piece, and leave room for the next. The I goes flat.
coach_puzzle_three_to_go_title = Three to go
coach_puzzle_three_to_go_hint = Stand the I at the left. The S comes last, with a twist.

## Titles and hints of the hard puzzles

coach_puzzle_double_then_triple_title = Double, then triple
coach_puzzle_double_then_triple_hint = Go down the left wall pointing right, and keep turning counter-clockwise. The first T can sink once more.
coach_puzzle_triple_then_double_title = Triple, then double
coach_puzzle_triple_then_double_hint = The triple's roof is the double's too. Between them, the L fills the row.
coach_puzzle_from_scratch_title = From scratch
coach_puzzle_from_scratch_hint = The T will point down column 6. Stand the Z on the J as its roof.
coach_puzzle_narrow_the_slot_title = Narrow the slot
coach_puzzle_narrow_the_slot_hint = Spend the first T pointing down, and leave the second room to slide in.
coach_puzzle_seven_in_a_row_title = Seven in a row
coach_puzzle_seven_in_a_row_hint = Start with the T pointing down, and keep the S in hold until the end.
coach_puzzle_four_to_go_title = Four to go
coach_puzzle_four_to_go_hint = Hold the L, and begin with the O in the corner. The Z comes last.
coach_puzzle_five_to_go_title = Five to go
coach_puzzle_five_to_go_hint = Stand the I at the wall, and lay the L beside it.
coach_puzzle_six_to_go_title = Six to go
coach_puzzle_six_to_go_hint = Lay the J in the corner, and twist the S in beside it.

## The journey
## A star's goal has at most 30 characters, a stage's title 16, its hint 110, and a daily game's title 28.

star_beat_rival = Beat your rival
star_first_to_lines = Be the first to { $count } lines
star_first_to_score = Be the first to { $count } points
star_lines = Clear { $count } lines
star_garbage = Clear { $count } grey rows
star_score = Score { $count } points
star_level = Reach level { $level }
star_last_seconds = Last { $count } seconds
star_spins = Clear lines with { $count } spins
star_combo = Reach a combo of { $count }
star_chain = Set off a chain of { $count }
star_all_clears =
    { $count ->
        [one] Empty the well
        [2] Empty the well twice
       *[other] Empty the well { $count } times
    }
star_at_once =
    { $times ->
        [one] Clear { $lines } lines at once
        [2] Clear { $lines } lines at once, twice
       *[other] Clear { $lines } lines at once, { $times } times
    }
star_attack = Attack with { $count } rows
star_within_pieces = Finish within { $count } pieces
star_within_seconds = Finish within { $count } seconds
star_no_singles = Never clear just one line

chapter_1_name = First light
stage_sunrise_title = Sunrise
stage_sunrise_hint = Fill a row from wall to wall, and it clears. Drop the first square straight into the gap.
stage_keyholes_title = Keyholes
stage_keyholes_hint = Each of the first three pieces fits a hole. Turn it until its outline matches, and then drop it.
stage_pebbles_title = Pebbles
stage_pebbles_hint = Small pieces in a small well. Keep the top flat, and never cover a gap.
stage_four_at_once_title = Four at once
stage_four_at_once_hint = Stand the long piece up and drop it down the gap. Keep that column open for the next one.
stage_pastel_title = Pastel morning
stage_pastel_hint = A classic, with all seven pieces. There is no hold, and a piece sticks soon after it lands.
stage_hare_title = The sleepy hare
stage_hare_hint = Your first rival is in no hurry. Clear ten lines before the hare does.

chapter_2_name = Deep woods
stage_squirrel_title = Squirrel's store
stage_squirrel_hint = The long piece comes too soon. Press hold to keep it, fill the square gap, and then swap it back.
stage_dig_in_title = Dig in
stage_dig_in_hint = Each grey row has one gap. Fill the top gap first, and try not to bury the next. Small pieces dig well.
stage_hollow_trunk_title = Hollow trunk
stage_hollow_trunk_hint = Only four columns. Clear a line with one piece after another, and you have a combo.
stage_cascade_title = Falling stones
stage_cascade_hint = A classic: blocks above a clear fall into gaps, and may clear again. No hold or instant drop.
stage_giants_title = Giant pines
stage_giants_hint = Huge pieces fill the well fast. Lay them flat, and clear lines early.
stage_fox_title = The fox
stage_fox_hint = Race the fox for points. Each piece earns 50, and big clears earn far more and send grey rows across.

chapter_3_name = Open sea
stage_rising_tide_title = Rising tide
stage_rising_tide_hint = A grey row rises every few seconds. Keep its gap open, and bail the water out.
stage_sea_caves_title = Sea caves
stage_sea_caves_hint = Press down to lower a square to the floor, and then slide it sideways into the cave.
stage_waves_title = Waves
stage_waves_hint = Zigzags roll in. Stand them upright, and stack each on its own kind. Long pieces mend mistakes.
stage_minimal_title = Paper boat
stage_minimal_hint = A classic with no hold, and only the next piece in view. Leave room for whatever comes.
stage_horizon_title = The horizon
stage_horizon_hint = A wide, shallow sea. Keep left or right pressed, and the piece glides all the way.
stage_shark_title = The shark
stage_shark_hint = Now every clear sends grey rows across. Push the shark's stack to the top to win.

chapter_4_name = Dunes
stage_pyramid_title = The pyramid
stage_pyramid_hint = Fill the slopes on both sides, and the pyramid goes down row by row. Zigzags suit the steps.
stage_twist_title = The twist
stage_twist_hint = Drop the square in the left gap. Stand the T pointing right, lower it beside the roof, and then turn it.
stage_mirage_title = Mirage
stage_mirage_hint = Blocks slowly fade away. Build flat, so that there is little to remember, and trust the outline.
stage_roof_title = Raise a roof
stage_roof_hint = Put the square over one top corner of the slot, and then turn the T in under it. Later, build your own.
stage_mono_title = Old stones
stage_mono_hint = A classic with no next piece in view, no hold and no instant drop. Press down to hurry a piece.
stage_sphinx_title = The sphinx
stage_sphinx_hint = T-spins hit very hard here, and the sphinx knows none. A slot is ready for your first T.

chapter_5_name = Night city
stage_arcade_title = Neon arcade
stage_arcade_hint = A classic: each bump into a wall or a block costs a point. No hold, instant drop or next piece.
stage_skyline_title = Skyline
stage_skyline_hint = Fill the streets between the towers. Look at the pieces to come, and save the right one for each street.
stage_rush_hour_title = Rush hour
stage_rush_hour_hint = Every three lines, the pieces fall faster. Keep the stack low, to give yourself time.
stage_back_alley_title = Back alley
stage_back_alley_hint = The walls are built for you. Drop each piece in the alley so that it clears a line, and keep the combo going.
stage_power_cut_title = Power cut
stage_power_cut_hint = No outline, and no pieces in view. Count the columns, and keep a handy piece in hold.
stage_cat_title = The alley cat
stage_cat_hint = Combos hit hard here. Stack beside a gap two or three wide, and then clear with piece after piece.

chapter_6_name = Snowfall
stage_fresh_snow_title = Fresh snow
stage_fresh_snow_hint = Leave no block behind: an all clear. Three pieces can fill two rows, and two alike often pair up.
stage_avalanche_title = Avalanche
stage_avalanche_hint = Clear the top row, and the loose snow comes down. Whatever falls may fill more rows: a chain.
stage_snowflakes_title = Snowflakes
stage_snowflakes_hint = These pieces have five cells. The long one can clear five lines at once.
stage_black_ice_title = Black ice
stage_black_ice_hint = Pieces land at once, and then slide. Keep the middle high, so that they can slip down to either side.
stage_descent_title = The descent
stage_descent_hint = You start near the top. Stay calm, take any line that you can, and work your way down.
stage_yeti_title = The yeti
stage_yeti_hint = The yeti throws big, slow attacks. Clear lines while the meter beside your well is lit, and they melt.

chapter_7_name = Northern lights
stage_ribbons_title = Ribbons
stage_ribbons_hint = Clear four at once, again and again, with no small clear between. That pays half as much again.
stage_corkscrew_title = Corkscrew
stage_corkscrew_hint = Fill the gap on the right first. Lower the T flat, slide it left under the roof, and turn it clockwise.
stage_ghost_lights_title = Ghost lights
stage_ghost_lights_hint = Blocks vanish in moments. Picture the top of the stack, and let the outline remind you.
stage_dancers_title = Dancers
stage_dancers_hint = Here any piece can spin. Turn it into a place where it cannot move, and clear a line with it.
stage_echo_title = Echo
stage_echo_hint = Your own attacks come back as grey rows. Follow one big clear with another, to cancel them.
stage_wolf_title = The wolf
stage_wolf_hint = Spins and four-line clears in a row charge a surge. Your next plain clear lets it loose.

chapter_8_name = Orbit
stage_weightless_title = Weightless
stage_weightless_hint = Nothing falls, but you have only 60 pieces. T-spins and four-line clears earn the most from each.
stage_asteroids_title = Asteroids
stage_asteroids_hint = Rocks hang in your way. Steer around them, slide under them, and build them into your lines.
stage_visitors_title = Visitors
stage_visitors_hint = Strange shapes have landed. Give the big ones room, and patch the gaps with the tiny ones.
stage_countdown_title = Countdown
stage_countdown_hint = Forty lines in three minutes. Choose each place while the piece before it is still falling.
stage_re_entry_title = Re-entry
stage_re_entry_hint = The pieces speed up while the floor rises. Take every line, and hold on for two minutes.
stage_machine_title = The machine
stage_machine_hint = It knows every trick that you do. Stay low, keep your attack ready, and strike when it is high.

today_dig_no_hold_title = Dig 18 rows, with no hold
today_narrow_title = Two minutes in five columns
today_giant_pieces_title = Fifty lines of giant pieces
today_flood_title = Dig 24 rows as more rise
today_chains_title = Two minutes of chains
today_fading_title = Thirty lines as blocks fade
today_eighty_pieces_title = Top score with 80 pieces
today_five_cells_title = Five-cell pieces, 30 lines
today_no_previews_title = Thirty lines, nothing ahead
today_tiny_pieces_title = Two minutes of tiny pieces
today_ice_title = Thirty lines on ice
today_one_way_title = Thirty lines, turning right
today_speeding_title = Faster every three lines

## Modes
## Each has a name, and a summary for its card.

mode_marathon_name = Marathon
mode_marathon_summary = Faster every ten lines
mode_sprint_name = Sprint
mode_sprint_summary = 40 lines against the clock
# For a race, once its goal is known.
mode_lines_summary = { $lines } lines against the clock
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
mode_league_name = League
mode_league_summary = Combos multiply, surges build
mode_four_wide_name = Four-wide
mode_four_wide_summary = Combos in a narrow well
mode_invisible_name = Invisible
mode_invisible_summary = The stack fades from sight
mode_big_name = Big
mode_big_summary = Pieces of double size
mode_survival_name = Survival
mode_survival_summary = Outlast the rising garbage
mode_backfire_name = Backfire
mode_backfire_summary = Your attacks come back
mode_spins_only_name = Spins only
mode_spins_only_summary = Every clear must be a spin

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
replay_error_newer_sheet = it needs a newer fourfall, for its rule sheet
replay_error_newer_match = it needs a newer fourfall, for its match
replay_error_newer_import = it needs a newer fourfall, for an imported game
# $name comes in quotes.
replay_error_newer_mode = it needs a newer fourfall, for the mode { $name }
replay_error_newer_players =
    { $players ->
        [one] it needs a newer fourfall, for { $players } player
       *[other] it needs a newer fourfall, for { $players } players
    }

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
# $variable is the name of an environment variable.
online_unreachable_proxy = the server cannot be reached: { $variable } must name an HTTP proxy
online_unreachable_unexplained = the server cannot be reached: the connection failed
# $error is the operating system's own text.
online_unreachable_system = the server cannot be reached: { $error }
online_not_fourfall = the answer is not a fourfall server's; check the address
online_server_down = no fourfall server answered (HTTP { $status }); try again later
online_wrong_address = no fourfall server answered (HTTP { $status }); check the address
online_unknown_board = the server needs updating before it has a leaderboard for this mode
online_refused_name_taken = the name { $name } is taken by someone else; choose another
online_refused_no_route = the server has no such call; update it
online_refused_too_big = the replay is past the limit of 1 MiB
online_refused_too_long = the game is past the limit of 24 hours or 100,000 pieces
online_refused_too_slow = the replay did not all arrive; try again
online_refused_custom = a custom game, with a changed rule, is not ranked
online_refused_set_up = a set-up game, from a chosen board, queue or moment, is not ranked
online_refused_versus = a round against an opponent is not ranked
online_refused_other_daily = it is not a daily game of this server
online_refused_not_found = the server has no such thing
online_refused_newer = the server must be updated first
online_refused_too_fast = this address has asked too much of the server; try again later
online_refused_busy = the server is busy; try again soon
online_refused_fault = the server failed, and its log says why; try again later
online_room_left = you left the room
online_room_not_fourfall = the answer is not a fourfall server's
online_room_out_of_sync = the game and the server disagree about the round; update both
online_room_update_game = the game speaks protocol version { $game } and the server { $server }; update the game
online_room_update_server = the game speaks protocol version { $game } and the server { $server }; update the server
online_room_rules_update_server = The server is too old for these rules. Choose Versus, or ask for it to be updated.
online_room_rules_update_game = The game needs updating before it can play by this room's rules
online_room_rules_too_long = A room takes a sheet of up to { $bytes } bytes. Shorten this one's queue.

## Online: waiting for the server, and watching a leaderboard's games

online_try_again = Try again
online_daily_interrupted = The daily game was not started, as something else was open.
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
online_post_needs_update = The server needs updating before it can take this game, which waits until then.
online_post_refused = Not posted: { $reason }

## Online: a match won by forfeit

online_forfeit_left = { $loser } has left
online_forfeit_stayed_away = { $loser } did not come back in time
online_forfeit_dropped = { $loser } lost the connection too often
online_forfeit_lagged = { $loser } lagged too far behind
online_forfeit_broke_rules = { $loser } sent moves that the rules do not allow

## Online: why online.json cannot be read
## Each is a whole sentence about that file, shown after a colon.

# $detail is the JSON parser's own text.
online_accounts_damaged = it is damaged ({ $detail }); mend or move it
online_accounts_newer = it needs a newer fourfall, for format { $format }

## Drawn by both the window and the terminal

# Captions over the held piece and the pieces to come. They are shown in capitals.
draw_hold = Hold
draw_next = Next
# In the settings, for a control that has no key.
draw_no_keys = none
# Captions of the coach's review: with no remarks, and with some. They are shown in capitals.
draw_review = Review
draw_review_remarks = Where it went wrong
# The legend of a reviewed board: where the piece was put, and where it should have gone.
draw_legend_played = played
draw_legend_better = better
review_clean = Nothing to remark on. That was clean play.

## Drawn in the window

# The caption over how many of each piece have come. It is shown in capitals.
gui_piece_counts = Pieces
# A remark of the review on a small screen. $piece is such as "Piece 38", and $remark is a sentence.
gui_remark_compact = { $piece } at { $time }: { $remark }
# It follows a lesson's text on a small screen, such as "Hard drop: [Space]".
gui_inline_keys = { $action }: [{ $keys }]

## Spoken by a screen reader, in the window and the browser

# A control or a setting, and its value.
gui_label_and_value = { $label }: { $value }
# A figure, such as "Score 1,200".
gui_figure = { $label } { $value }
# Two whole texts, one after the other, such as a game's heading and its score.
gui_spoken_sequence = { $first }. { $second }
# The two buttons that step a setting.
gui_stepper_less = { $label }: less
gui_stepper_more = { $label }: more
gui_pause = Pause
gui_countdown = Starting in { $seconds }
# A player, and the rounds of the match that they have won.
gui_rounds_won = { $name }: { $wins } won
# $age is such as "5 min ago".
gui_record_row = { $name }, { $result }, { $age }
gui_review_working = The coach is going through the game
# $piece is such as "Piece 38", and $remark is a sentence.
gui_remark_spoken = { $time }, { $piece }: { $remark }
gui_play_in_well = Play in this well
# $control is such as "Hard drop".
gui_remove_key = Remove { $key } from { $control }
# A colour of the board editor, by its piece's letter.
gui_brush = Brush { $letter }

## Drawn in the terminal

# Both are sizes in columns and lines, such as "80x24".
tui_too_small = fourfall needs a terminal of { $needed }. This one is { $actual }.
tui_too_small_for_two = Two wells of this game need a larger terminal.
# A button, shown in square brackets.
tui_pause = pause
# Captions, shown in capitals. The second is over how many singles, doubles and so on there were.
tui_score = Score
tui_clears = Clears
# In the legend of a reviewed board: the empty cells that a remark is about.
tui_legend_harm = the harm

## Imported matches

imports_title = Imported matches
imports_open = Imported
imports_match = { $first } against { $second }
imports_score = { $first }–{ $second }
imports_score_and_age = { $score } · { $age }
imports_match_help = Imported matches are never ranked or posted. They are part of your backups.
imports_choose = Import matches
imports_choose_help = In TETR.IO, download a match's replay. Then choose its .ttrm file here, or drop it on the page. Several at once work too.
imports_downloads = Import from Downloads
imports_downloads_help = In TETR.IO, download a match's replay. This takes every .ttrm file in your downloads folder. You can also drop files on the window.
imports_path = Import a file or a folder
imports_path_help = Type the path of a .ttrm file, or of a folder of them.
imports_path_missing = Type a path first.
imports_none_in = There is no .ttrm file in { $folder }
imports_you = You are
imports_analyse = Analyse the match
imports_analyse_help = The coach goes through every round, for both sides.
imports_you_help = Your side is shown first, and your wins are counted first.
imports_you_nobody = neither
imports_you_question = Which player is you?
imports_you_text = You are asked only once. To change it later, use "You are" under the rounds of any match.
imports_you_neither = Neither
imports_delete = Delete this match
imports_delete_question = Delete this match?
imports_delete_text = { $game } will be gone from this list. The file that it came from is not touched.
imports_missing = That match is no longer there
imports_heading = Round { $round } · { $score } · { $time }
imports_inexact_name = { $name } (inexact)
imports_match_title = Match
imports_match_about = { $game }, { $score }. { $about }
imports_next_round = Round
imports_practise = Practise
imports_round = Round { $round }
imports_round_won = { $name } won in { $time }
imports_kept =
    { $count ->
        [one] Imported { $count } match
       *[other] Imported { $count } matches
    }
imports_known =
    { $count ->
        [one] This match is here already
       *[other] These { $count } matches are here already
    }
imports_round_inexact = { $result }, inexact
imports_round_refused = not played
imports_round_exact = Both sides were played from their key presses, and agree with the file's totals.
imports_handling = Use the handling of { $name }
imports_handling_help = Copies DAS, ARR and the rest into your settings. It shows them first.
imports_help = Round goes to the next round, and Back to the list of them. Practise opens this moment for the player who is shown first.
hint_round = round
hint_practise = practise
help_key_round = Previous, next round
figure_attack_per_minute = Attack / min
figure_attack_per_minute_short = APM
figure_sent = Sent
figure_received = Received

carried_title = Use this handling?
carried_summary = { $name }: DAS { $das } ms, ARR { $arr } ms, DAS cut { $cut } ms, soft drop { $soft_drop }, drop guard { $guard } ms.
carried_soft_drop = Soft drop counts differently here, so { $factor } there was converted to the same speed.
carried_soft_drop_capped = That soft drop is faster than our fastest, short of instant.
carried_das_cut = DAS cut applies here after every turn and new piece, and not only at a wall.
carried_prefer_soft_drop = Not carried over: preferring soft drop to movement.
carried_buffering = Not carried over exactly: IRS and IHS. Here one setting buffers both, while the key stays down.
carried_done = Your handling has changed. You can adjust it in Settings.

# Each follows "Cannot open FILE:".
ttrm_too_long = it is past the limit of 64 MiB
ttrm_cut_short = it is cut short; download it again
ttrm_foreign = it is not a TETR.IO match
ttrm_solo = it is a TETR.IO game for one player (.ttr), and only matches (.ttrm) can be opened
ttrm_older = it is in an older format of TETR.IO's, which cannot be opened
ttrm_newer = it is in version { $version } of TETR.IO's format, which needs a newer fourfall
ttrm_malformed = it is damaged at line { $line }, column { $column }
ttrm_no_rounds = it has no rounds
ttrm_too_many_rounds = it is past the limit of { $most } rounds
ttrm_kept_damaged = not a usable match: it is cut short or altered
ttrm_refused_option = Round { $round } cannot be played: its option { $name } is { $value }, which is not supported
ttrm_refused_players = Round { $round } cannot be played: it needs two players, and has { $count }
ttrm_refused_events = Round { $round } cannot be played: its events are damaged
ttrm_refused_length = Round { $round } cannot be played: it takes the match past the limit of { $hours } hours
ttrm_differs = Round { $round } of { $name } does not play as the file says: { $detail }
ttrm_differs_pieces = pieces { $played }, not { $stated }
ttrm_differs_lines = lines { $played }, not { $stated }
ttrm_differs_attack = attack { $played }, not { $stated }
ttrm_differs_sent = rows sent { $played }, not { $stated }
ttrm_differs_received = rows received { $played }, not { $stated }
ttrm_differs_board = the last board is another

## Goals of the rated puzzles

coach_goal_dig =
    { $count ->
        [one] Clear a row of garbage.
       *[other] Clear { $count } rows of garbage.
    }
coach_goal_height = Survive: bring the stack down to { $count } rows.
coach_failure_perfect_clear_lost = No all clear is left with the pieces to come.
coach_failure_too_little_dug = That dug { $count } of the { $wanted } rows.
coach_failure_too_high = The stack is { $count } rows high, and { $wanted } is the most.

## Training

cannot_search = The computer and the coach could not be loaded. Check the connection.
study_dealing = Dealing...
figure_opener = Opener
# $speed is in pieces a second, and $attack in rows a minute.
card_computer_pace = { $speed } pieces/s, { $attack } attack/min
level_matched = Match me
level_matched_summary = It follows your games, wins and losses.
level_matched_player = Partner
option_computer_speed = Speed
option_speed_usual = usual
option_speed_value = { $speed }/s
option_puzzle_theme = Theme
option_dig_rows = Rows

card_rated = Rated puzzles
card_rated_summary = Over 1,000, graded by search
card_rated_about = Your first try at each moves your rating. A puzzle's own rating is estimated by search, and not from people's results.
card_rated_rating = rated { $rating }
rated_first_try = { $goal } This try is rated.
rated_missed = That counts as a miss: rating { $change }
rated_estimate = ~{ $rating }
rated_change = { $result } Rating { $change }.
daily_puzzle = Daily puzzle
daily_puzzle_solved = solved
challenge_height = Height
challenge_progress = { $done }/{ $total }
challenge_hint = One way starts on the outline.
challenge_watching = One solution.
theme_any = Any
theme_t_spin = T-spin
theme_all_clear = All clear
theme_dig = Dig
theme_combo = Combo
theme_survive = Survive

card_all_clears = All clears
card_all_clears_summary = Real bags, always solvable
card_all_clears_about = Empty the well with the last few pieces or with all ten. A run goes from one all clear to the next.
card_all_clears_best = run of { $count }
all_clears_text = Empty the well within four rows. It can be done.
all_clears_run_title = Run of all clears
all_clears_run = Run
all_clears_in_a_row =
    { $count ->
        [one] All clear! Now the next.
       *[other] { $count } all clears in a row!
    }
practice_all_clear =
    { $count ->
        [one] One piece makes an all clear. Hint shows how.
       *[other] An all clear is { $count } pieces away. Hint shows how.
    }
practice_all_clear_shown = Follow the outlines: { $count } to go to the all clear.
garbage_title = Garbage
garbage_text = Attacks of four rows wait in the meter, and your clears cancel them. Messiness is how often the gap moves within an attack.
garbage_rate = Rows a minute
garbage_messiness = Messiness { $percent }%

card_digging = Digging
card_digging_summary = Fewest pieces, against par
card_digging_about = There is no clock. Par is what the bot needs for the same pieces and garbage. Only a first try with no hint can be your best.
# $gap is a signed number of pieces.
card_digging_best = best { $gap }
digging_text = Dig { $rows } rows with as few pieces as you can.
digging_left = Left
digging_par = Par
digging_next = New garbage
digging_under_par = Dug in { $pieces } pieces: { $count } under par!
digging_on_par = Dug in { $pieces } pieces: right on par!
digging_over_par = Dug in { $pieces } pieces: { $count } over par.

card_openers = Openers
card_openers_summary = Learn them, and keep them
card_openers_about = Build each from real bags. The outlines fade as you learn it, and what you miss comes back sooner.
card_openers_due = { $count } due
openers_learn = Learn the next
openers_review = Repeat
openers_review_about = Whatever is due comes first, and then something new. Next is { $name }.
openers_about = { $about } It fits { $one_side }% of first bags, and { $either }% with its mirror.
openers_own_about = One of your own, from a fumen.
openers_damaged = Its fumen cannot be read.
openers_new = new
openers_level = { $level }/{ $top }
openers_due = { $level }/{ $top }, due
openers_in_days =
    { $days ->
        [one] { $level }/{ $top }, tomorrow
       *[other] { $level }/{ $top }, in { $days } days
    }
openers_add = Add a fumen
openers_add_text = Paste a fumen that places one piece on each page, or has pictures with the stack in grey and the new pieces in colour.
openers_name = Name the opener
openers_name_text = It goes at the top of your list.
openers_name_missing = Type a name.
openers_full = You have { $count } openers of your own. Delete one first.
openers_delete = Delete “{ $name }”
openers_this_bag = This bag
openers_no_bag = No single bag builds its first picture. The trainer finds you pieces that do.
openers_name_taken = There is an opener of that name already.
openers_delete_question = Delete this opener?
openers_delete_text = { $name } and your progress with it will be gone.
openers_misses = Misses
openers_other = Other
openers_no_other = This bag builds no other opener of the book
openers_also = This bag also builds { $names }.
openers_list = { $first }, { $second }
openers_list_more = { $names } and { $count } more
openers_now_all_clear = Now empty the well, in any way that works.
openers_built = Built! It is at level { $level }, and the outlines fade as that rises.
openers_built_with_help = Built. It will come back soon.
opener_miss_elsewhere = The { $piece } does not go there. Try again.
opener_miss_order = That is the { $piece }'s place, but not yet. Try hold.
opener_miss_spin = The T has to turn into its place.
opener_miss_all_clear = No all clear is left after that. Try again.
opener_error_pages = It has more than { $count } pages.
opener_error_no_pieces = It places no piece, and has no colours that make whole pieces.
opener_error_unbuildable = Its pieces cannot be put there in any order.
opener_tki_name = TKI
opener_tki_about = A T-spin double from the first bag. It needs an early I.
opener_perfect_clear_name = PC opener
opener_perfect_clear_about = A box and a wedge. The next bag fills the gap for an all clear.
opener_dt_cannon_name = DT cannon
opener_dt_cannon_about = Two bags build a T-spin double over a T-spin triple.
opener_mko_name = MKO
opener_mko_about = Hold the T, and roof the slot with the second bag for a T-spin double.
opener_albatross_name = Albatross
opener_albatross_about = A T-spin double in mid-air, and a triple from the second bag.
opener_hachispin_name = Hachispin
opener_hachispin_about = A T-spin single from the first bag, and a triple from the second.
opener_single_double_name = SDPC
opener_single_double_about = Single, double, all clear: two T-spins, and then an empty well.
opener_grace_name = Grace system
opener_grace_about = A box of six columns with the T held, and then an all clear.
opener_gamushiro_name = Gamushiro
opener_gamushiro_about = A T-spin triple from two bags. Every first bag can start it.
opener_mountain_name = Mountain 2
opener_mountain_about = A T-spin triple beside a slope. Every first bag can start it.
opener_honey_cup_name = Honey cup
opener_honey_cup_about = A T-spin triple that leaves a fine shape for an all clear.
opener_stray_cannon_name = Stray cannon
opener_stray_cannon_about = A T-spin triple in the middle, with an S or a Z held over.
opener_pancake_name = Pancake
opener_pancake_about = A T-spin triple that uses up the whole first bag.
opener_mr_t_spin_name = Mr. T-Spin
opener_mr_t_spin_about = A T-spin single and then a triple, with a tower at one wall.
opener_pelican_name = Pelican
opener_pelican_about = A T-spin double in mid-air, and another from the second bag.
opener_ajanba_name = Ajanba
opener_ajanba_about = Two T-spin doubles in two bags, low on the floor.
opener_mechanical_name = Mechanical
opener_mechanical_about = A T-spin double on the floor, and another beside what it leaves.

## The analysis of a game

verdict_book = Book
verdict_best = Best
verdict_good = Good
verdict_inaccuracy = Inaccuracy
verdict_mistake = Mistake
verdict_blunder = Blunder
# $amount is written out already, and has a decimal place unless it is large.
loss_rows = { $amount } rows
loss_pieces = { $amount } pieces
loss_points = { $amount } points
moment_all_clear = All clear
moment_all_clear_text = Emptied the well with an all clear
moment_clear =
    { $clear ->
        [t_spin_double] T-spin double
        [t_spin_triple] T-spin triple
       *[quad] Quad
    }
moment_clear_text = Cleared { coach_part_clear }, and the coach found nothing much better
moment_clear_dug_text =
    Cleared { coach_part_clear }, which dug out { $count ->
        [one] a row
       *[other] { coach_part_count } rows
    } of garbage
moment_opener_text = Built a book opener in { coach_part_count } pieces: { $name }
# "Hold, L upright in columns 9–10, then a T-spin double"
suggestion_text =
    { $source ->
        [hold] Hold, { $piece }
       *[in_play] { $piece }
    }{ $orientation ->
        [upright] { " " }upright
        [flat] { " " }flat
       *[square] { "" }
    } { $width ->
        [1] in column { $first }
       *[other] in columns { $first }–{ $last }
    }{ $payoff ->
        [all_clear] , for an all clear
        [now] , for { coach_part_other_clear }
        [later] , then { coach_part_other_clear }
       *[none] { "" }
    }
habit_pauses = Keep moving
habit_burned_lines = Build for quads
habit_unspun_ts = Spin your Ts
habit_broken_back_to_backs = Keep back-to-back
habit_stacking_over_gap = Keep the gap open
habit_covered_holes = Stack without holes
habit_finesse = Use fewer presses
# A habit has happened at least twice, so these have no singular.
habit_part_times =
    { $count ->
        [2] twice
       *[other] { $count } times
    }
habit_pauses_text = You paused { habit_part_times }, for far longer than a piece usually takes you.
habit_burned_lines_text = You burned { $count } of { $of } lines in small clears, on a low stack with room to build for a quad.
habit_unspun_ts_text = You placed { $count } of { $of } Ts without a spin.
habit_broken_back_to_backs_text = You broke back-to-back { habit_part_times }, with a better move at hand.
habit_stacking_over_gap_text = You stacked over the next gap in the garbage { habit_part_times }, with a better place at hand.
habit_covered_holes_text = You covered a hole { habit_part_times }, with a better place at hand.
habit_finesse_text = You took more presses than needed for { $count } of { $of } pieces.
habit_with_loss = { $evidence } That cost about { $loss }.
review_no_big_mistake = No one big mistake, but many small ones. Analyse shows the habit.

## The analysis screen

analysis_open = Analyse
analysis_title = Analysis
analysis_help = The coach has judged every piece, from what you could see at the time. Move along the graph, play out a better line, or try a move of your own. Losses are estimates.
analysis_round = Round { $round }
analysis_working = Analysing...
analysis_won = Won at { $time }
analysis_lost = Lost at { $time }
analysis_accurate = { $share } accurate
analysis_turned = it turned at { $time }
analysis_percent = { $share }%
analysis_tab_game = Game
analysis_tab_figures = Figures
analysis_tab_habits = Habits
analysis_tab_match = Match
analysis_rounds = Rounds
# $downfall is one of the three below, and tells of the side that lost.
analysis_round_ended =
    { $result ->
        [won] Won: rival { $downfall }
       *[lost] Lost: { $downfall }
    }
analysis_round_detail = { $time }, { $accuracy } accurate
analysis_round_detail_turned = { $time }, { $accuracy } accurate, turned at { $turned }
analysis_ended_it = What ended it, for { $name }
downfall_buried = buried by { $rows } rows in 10 s
downfall_own_stack = topped out with little garbage
downfall_no_top_out = left, or was outraced
analysis_chance = Chance to win
analysis_accuracy_graph = Accuracy
analysis_bars = rows sent, and received
analysis_moments = Moments
analysis_no_moments = Nothing stood out.
analysis_accuracy = Accuracy
analysis_attack_per_piece = Attack / piece
analysis_burned = Lines burned
analysis_spun_ts = Ts that spun
analysis_dug = Rows dug
analysis_inaccuracies = Inaccuracies
analysis_mistakes = Mistakes
analysis_blunders = Blunders
analysis_place = Piece { $number } of { $of }
# "Mistake, 2.5 rows lost"
analysis_verdict = { $verdict }, { $loss } lost
analysis_gain = +{ $loss }
analysis_less = −{ $loss }
analysis_now = Now
analysis_rival = Rival
analysis_previous_moment = Previous moment
analysis_previous_piece = Previous piece
analysis_next_piece = Next piece
analysis_next_moment = Next moment
analysis_retry = Retry mistakes
analysis_try = Try a move
analysis_no_mistakes = No mistake has been found to retry.
analysis_this_game = This game
analysis_recent_games = Your last four weeks, { $count } games
analysis_no_habits = No habit cost much in this game.
analysis_drill_finesse = Drill finesse
analysis_drill_digging = Drill digging
analysis_drill_spins = Drill T-spins
analysis_drill_stacking = Drill stacking
hint_piece_by_piece = piece
hint_moment = moment
hint_line = play a line
help_key_piece_by_piece = Previous or next piece
help_key_moment = Previous or next moment
help_key_line = Play out the next line
retry_text = Place this piece as well as you can, and the coach will judge it.
retry_text_with_garbage =
    Place this piece as well as you can, with { $rows ->
        [one] one row
       *[other] { $rows } rows
    } of garbage coming.
retry_place = { $number } of { $of }
retry_best = That is as good as the coach's best.
retry_good = A good move.
retry_next = Next mistake
missed_title = Missed chances
missed_text = { $goal } This was there in one of your games.
missed_none = none yet
missed_later = { $count } waiting
missed_due = { $count } due
missed_done = Done
missed_none_text = When the coach finds a big clear that you passed up, it comes back here as a puzzle.

## The journey's map, and Today

journey_title = Journey
journey_start = Start the journey
journey_heading = Journey · chapter { $chapter } of { $chapters }
journey_stars = { $won } / { $all }
journey_reward = a new skin at { $stars }
journey_help = Each stage teaches one idea, and has three stars. Win it to go on; you may pass over one that you do not like. Stars add up over your tries, and open skins for the blocks.
home_journey =
    { $days ->
        [0] Journey, { $stars } of 144 stars
       *[other] Journey, and day { $days } of your streak
    }
hint_stage = stage
hint_chapter = chapter
stage_number = Stage { $number }
stage_closed = Win { $stage } first
stage_closed_text = This stage is not open yet. Your next one is { $stage }.
stage_help = { $hint } The stars: { $first }; { $second }; { $third }.
stage_won = Well done!
stage_missed = Not this time
stage_stars = { $count } of 3 stars
stage_best_stars = Your best here is { $count } of 3 stars
stage_continue = Continue
stage_to_map = Map
stage_spoken = { $title }, { $count } of 3 stars
star_spoken_won = { $goal }: won
star_took_pieces = took { $count }
star_took_time = took { $time }
star_needs_win = needs a win
star_new = new
star_won_before = won before
skin_opened = Your stars have opened the { $skin } skin. Choose it in Settings, under Look.
today_title = Today
today_with_streak =
    { $days ->
        [0] Today
        [one] Today · day 1
       *[other] Today · { $days } days in a row
    }
today_server_game = The server's daily game
today_puzzle_waits = The puzzle is still to solve
today_all_done = All done. See you tomorrow.
today_text = Daily game: { $game }. Everyone gets the same game and the same puzzle. Play either one to keep your streak; one missed day is forgiven.
today_game = Play the daily game
today_game_done = Daily game: played
today_puzzle = Solve the daily puzzle
today_puzzle_done = Daily puzzle: solved
today_offline = Play offline

## Calm results

calm_praise = What went well
calm_tip = One thing to try
praise_all_clears =
    { $count ->
        [one] You emptied the whole well
       *[other] You emptied the whole well { $count } times
    }
praise_spins =
    { $count ->
        [one] You cleared with a spin
       *[other] You cleared with a spin { $count } times
    }
praise_quads =
    { $count ->
        [one] You cleared four lines at once
       *[other] You cleared four lines at once, { $count } times
    }
praise_chain = You set off a chain of { $count } clears
praise_combo = You cleared with { $count } pieces in a row
praise_level = You reached level { $level }
praise_dug =
    { $count ->
        [one] You dug out a grey row
       *[other] You dug out { $count } grey rows
    }
praise_lines =
    { $count ->
        [one] You cleared a line
       *[other] You cleared { $count } lines
    }
praise_pieces =
    { $count ->
        [one] You placed a piece
       *[other] You placed { $count } pieces
    }
tip_fill_rows = Spread the pieces from wall to wall. A row disappears once it has no gap.
tip_holes = Before you drop, look for a place where the piece leaves no empty cell under it.
tip_gap = Keep the gap in the top grey row uncovered, so that the next piece can fill it.
tip_quads = Leave one column open at the side, and fill it with the long piece: four lines at once score the most.
tip_spins = Leave a T-shaped gap under a ledge, and turn the T into it. That scores more than any plain clear of its size.
tip_look_ahead = While one piece falls, glance at the next one and choose its place.
tip_presses = Hold left or right to slide a piece to the wall. It is quicker than tapping.
tip_at_once = Build up with one narrow gap left open, and fill that last. Several lines then go together.
tip_few_pieces = Each covered gap costs extra pieces. Take your time, and leave none.
tip_all_clear = Keep the stack low and even, so that the last piece leaves nothing behind.
tip_combo = Stack high beside a narrow gap, and then clear one line with each piece.
tip_chain = Leave blocks resting over a gap. When the line under them clears, they fall and fill it.
tip_flat = Keep the top of your stack low and nearly flat, so that every piece has a place.
tip_well_played = Nothing went badly wrong. Try it a little faster next time.

## Terms, each with what it means

terms_title = Terms
terms_open = Explain a term
terms_explain = Explain { $term }
term_hold = Hold
term_hold_meaning = A place to put one piece aside. Holding again swaps it back in, once for each piece.
term_next = Next
term_next_meaning = The pieces that come after this one, in order.
term_ghost = Ghost
term_ghost_meaning = The faint copy of your piece, which shows where it would land.
term_drops = Soft and hard drop
term_drops_meaning = A soft drop moves the piece down faster. A hard drop puts it at the bottom and locks it at once.
term_lines = Lines
term_lines_meaning = A row with no gap is cleared, and counts as one line. One, two and three at once are a single, a double and a triple.
term_level = Level
term_level_meaning = It rises as you clear lines. Pieces then fall faster and score more.
term_quad = Quad
term_quad_meaning = Four lines cleared at once, with an upright I piece. It scores far more than four single lines.
term_spin = T-spin
term_spin_meaning = Turning a T into a gap that it could not have dropped into. It scores and sends a lot. A mini is a weaker kind.
term_combo = Combo
term_combo_meaning = Clearing a line with piece after piece. The second clear in a row is a combo of 1.
term_back_to_back = Back-to-back
term_back_to_back_meaning = Quads or spins one after another, with no plain clear between them. Each is then worth more.
term_all_clear = All clear
term_all_clear_meaning = A clear that leaves the well quite empty, also called a perfect clear, or PC.
term_chain = Chain
term_chain_meaning = In Cascade, stones that fall after a clear can fill more rows. Each further clear adds to the chain.
term_garbage = Garbage
term_garbage_meaning = Grey rows that rise from the floor, each with one gap. Clearing them is called digging. A bar beside the well shows those on their way.
term_attack = Attack
term_attack_meaning = The rows of garbage that your clears send to an opponent. They first cancel any that are on their way to you.
term_attack_rate = Attack / min
term_attack_rate_meaning = The rows of attack that you make in a minute, also called APM.
term_surge = Surge
term_surge_meaning = In League, a long back-to-back stores up rows. The next plain clear sends them all.
term_top_out = Top out
term_top_out_meaning = Losing because the stack has reached the top of the well.
term_speed = Pieces / s
term_speed_meaning = How many pieces you place in a second, also called PPS.
term_keys = Keys / piece
term_keys_meaning = How many key presses you use for a piece, on average. Fewer is quicker.
term_finesse = Finesse
term_finesse_meaning = Placing each piece with the fewest presses. A fault is a piece that took more. The percentage is the share that took no more.
term_pace = On best
term_pace_meaning = How far you are ahead of your best game, or behind it, at this point.
term_quad_rate = Quad rate
term_quad_rate_meaning = The share of your lines that were cleared in quads.
term_drought = I drought
term_drought_meaning = How many pieces have come since the last I.
term_grade = Grade
term_grade_meaning = In Grade, your rank by score: from 9 up to 1, and then from S1 to S9.
term_hole = Hole
term_hole_meaning = An empty cell with a block above it. Its row cannot be cleared until it is uncovered.
term_well = Well
term_well_meaning = The whole playing field. It also means the one column that you keep open for a quad.
term_burn = Burn
term_burn_meaning = A small clear that could have been part of a quad or a spin.
term_opener = Opener
term_opener_meaning = A known way to place the first pieces, which leads to a big clear.
term_accuracy = Accuracy
term_accuracy_meaning = How near your placements were to the coach's best, from 0 to 100.
term_verdicts = Mistake, blunder
term_verdicts_meaning = An inaccuracy loses a little against the coach's advice, a mistake more, and a blunder most. A book move is part of an opener.
term_chance = Chance to win
term_chance_meaning = An estimate from both stacks, the garbage on its way, and each side's attack so far.
term_bag = 7-bag
term_bag_meaning = The pieces come in sets of seven, with one of each, so that none stays away for long.
term_kick = Kick
term_kick_meaning = When a piece has no room to turn, it is nudged to a place nearby where it has. SRS and SRS+ are two tables of such nudges.
term_das = DAS and ARR
term_das_meaning = DAS is how long you hold left or right before the piece starts to slide. ARR is the time for each column after that.
term_fumen = Fumen
term_fumen_meaning = A line of text that holds a board, which players use to share positions.
term_streak = Streak
term_streak_meaning = The days on which you played the daily game or solved the daily puzzle. One missed day does not end it, but two in a row do.

## Trends

trends_title = Trends
trends_help = Each figure is the mean of your last ten analysed games, after that of the ten before. A game is analysed when you stay on its results, or open its analysis.
trends_measure = Measure
trends_mean = mean of ten
trends_rivals = Rivals
trends_no_rivals = Rounds that you win and lose are counted here, for each opponent.
hint_trends = trends
hint_measure = measure
