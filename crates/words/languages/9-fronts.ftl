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
# Two whole texts, one after the other, such as a dialog's title and its message.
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
