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
button_watch = Watch
button_use = Use it
button_paste = Paste
button_export = Export
button_watch_replay = Watch replay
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
hint_create = create
# The puzzles' difficulty.
hint_difficulty = grade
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
help_key_jump = Ten seconds back, on
help_key_tenth = To that tenth
help_key_ends = To the start, the end

## The home screen

section_play = Play
section_classics = Classics
section_vintage = Vintage
section_versus = Versus
section_train = Train
section_online = Online
home_strip_classics = The five classics
home_strip_extras = Add to it, as a custom game
home_strip_options = Options
home_lesson = New here? Learn in a minute
home_continue = Continue { $mode } at { $time }
# $others counts the other unfinished games.
home_continue_with_others = Continue { $mode } at { $time } (+{ $others })
exit_question = Quit fourfall?
card_no_record = no record yet
# $level is the name of the strongest computer level that has been beaten.
card_level_beaten = beat { $level }
card_puzzles_solved = { $solved } of { $all } solved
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
card_puzzles_summary = From a first kick to perfect clears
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
card_new_room_summary = Versus, over the network
card_new_room_about = Share its code or link. Window, terminal and browser players meet in one room.
card_join_room = Join
card_join_room_summary = With a friend's code or link
card_join_room_about = If both seats are taken, you watch.
card_daily = Daily game
card_daily_summary = One seed for everyone
card_daily_about = It changes at midnight UTC, and has a board of its own.
card_leaderboards = Leaderboards
card_leaderboards_summary = Every game checked
card_leaderboards_about = The server plays each replay itself, and you can watch any of them.
card_watch_room = Watch
card_watch_room_summary = A room, from the side
card_watch_room_about = See both wells live, without taking a seat.

## What help says of each mode. A mode with no message here gets the standard one.

mode_standard_about = Fill a row to clear it. Four at once is a quad. Quads and T-spins in a row pay half as much again.
mode_sprint_about = Fill a row to clear it. Only the time counts, so keep the stack low and flat, and use few presses.
mode_dig_about = Fill the gap in a grey row to clear it, and keep the next gap uncovered. Only the time counts.
mode_pentomino_about = Fill a row to clear it. Clears of four or five, one after another, pay half as much again. There are no spins.
mode_zen_about = A piece waits until you drop it, and a full well is emptied. To end the game and keep it, quit and choose Finish it.
mode_versus_about = Two lines or more send rows across, and quads, T-spins and combos send most. The meter beside your well shows what is coming, and your own attack cancels that first.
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
option_first_to = Winning rounds
option_race_mode = Game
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
callout_fresh_well = FRESH WELL
callout_all_clear = all clear
callout_back_to_back = back-to-back ×{ $count }
callout_back_to_back_short = b2b×{ $count }
callout_combo = combo ×{ $count }
callout_combo_short = combo×{ $count }
callout_chain = chain ×{ $count }
callout_chain_short = chain×{ $count }
callout_level = level { $level }

## Pausing and leaving

pause_title = Paused
pause_resume = Resume
pause_continued = Your game is as you left it.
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
quit_game_finish = Finish it
quit_game_give_up = Give it up
game_taken_by_another_tab = That game has gone on in another tab.
cannot_save_game = Cannot save this game: { $cause }
cannot_save_file = Cannot save { $file }: { $cause }

## Results

# $detail is one of the endings below, or a player's name.
results_heading = { $title } · { $detail }
ending_finished = finished
ending_time_up = time is up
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
results_retry = Retry from here
results_practise = Practise it
results_new_game_question = Start new game?
review_title = Review
review_piece = Piece { $number }
review_help = The placements that cost the most, each beside a better one. Retry opens that board in practice.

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
hint_review = review
hint_fumen = fumen
hint_export = export
replay_cannot_take_over = The game is over here. Go back a piece to play on.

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
result_topped_out = topped out
result_round_won = { $winner } beat { $loser }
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
import_title = Import this backup?
import_text =
    { $games ->
        [one] It has { $games } game. Yours all stay.
       *[other] It has { $games } games. Yours all stay.
    }
import_games_and_settings = Games and settings
import_games_only = Games only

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
join_title = Join a room
watch_title = Watch a room
room_code_text = Type its code, or paste its link.
daily_asking = Asking the server for today's game...
daily_cannot_play = Cannot play today's game: { $cause }
room_connecting = Connecting...
room_open = Room { $code }. Share its code or its link.
room_full = Room { $code }. It starts when both are ready.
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
banner_free_seat = Free seat
banner_has_left = Has left
leave_room_question = Leave the room?
leave_room_consequence = The match goes on meanwhile, and leaving gives it up.

## Lines of text

prompt_too_long = That is past the limit of { $limit } characters.
copied_title = Copied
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
pieces_unknown_letter = Bad queue: '{ $letter }' is not a piece; use IOTSZJL
pieces_hold_takes_one = Hold takes one piece.

## The screens of the drill, the lesson and puzzles

drill_text =
    { $places ->
        [one] Drop the piece on the outline, in the fewest presses. There is { $places } place.
       *[other] Drop the piece on the outline, in the fewest presses. There are { $places } places.
    }
# The targets that were played with no press too many.
drill_clean = Clean
drill_tries = Tries
drill_streak = Streak
lesson_title = Lesson, { $step } of { $steps }
lesson_right = Good.
lesson_wrong = Not there. Once more.
lesson_skip = Skip the lesson
lesson_done_title = That is all
lesson_done_text = In a game the pieces fall by themselves, faster as you clear rows. Marathon is a good start.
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
settings_binding_help = Choose the row to add one, up to four. Del or a click removes one.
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
type_soft_drop = Type { $least } to { $most }, or instant.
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
file_comment_choices = What was last chosen on fourfall's home screen.
