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
# What the player did. $flaw_piece is the letter of the piece that the flaw concerns, and $availability
# says how soon that could have been played. $count is the spin's lines, the cells or the well's depth.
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
        [buried_gap] Stacked over the next gap in the rubble
        [missed_quad] Spent the I with a quad ready
        [no_place_for_next] Left no clean place for the { $flaw_piece } that came next
        [second_well] Made another well, { coach_part_count } rows deep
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
coach_goal_perfect_clear = Empty the well: a perfect clear.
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
