//! The library's rules, as cases that every store must pass.

mod analyses;
mod damage;
mod imported_matches;
mod imports;
mod keeping;
mod matches;
mod refusals;

pub(crate) use analyses::*;
pub(crate) use damage::*;
pub(crate) use imported_matches::*;
pub(crate) use imports::*;
pub(crate) use keeping::*;
pub(crate) use matches::*;
pub(crate) use refusals::*;

/// Calls a macro with the name of every case. One that is left out is a dead-code warning.
macro_rules! with_all_cases {
    ($callback:ident) => {
        $callback! {
            the_files_of_format_1_open,
            a_game_is_journalled_continued_and_kept,
            a_game_that_ended_before_its_replay_was_written_is_kept_at_the_next_launch,
            a_game_that_had_not_begun_is_never_offered_and_goes_after_a_day,
            a_later_survey_finds_only_what_another_copy_changed,
            a_game_goes_on_in_one_copy_and_no_ending_is_lost,
            only_the_copy_that_holds_a_game_can_discard_it,
            a_missing_game_is_reported,
            a_backup_holds_every_file,
            accounts_that_do_not_parse_are_never_written_over,
            an_empty_file_of_accounts_is_never_written_over,
            accounts_that_a_quota_refused_are_stored_with_the_next_change,
            a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone,
            a_damaged_journal_is_set_aside,
            a_file_damaged_since_the_launch_is_set_aside_when_it_is_opened,
            a_damaged_file_that_cannot_be_moved_stays_and_is_reported_once,
            a_journal_with_a_wrong_length_is_set_aside_and_its_game_is_offered,
            a_journal_damaged_since_the_launch_is_continued_as_far_as_it_can_be_read,
            a_damaged_journal_in_a_backup_is_salvaged_once,
            a_full_quota_costs_the_ten_oldest_games_and_never_the_best,
            a_full_disk_costs_no_game_and_the_new_one_stays_in_memory,
            a_journal_that_was_refused_has_no_gap_and_is_whole_in_a_backup,
            neither_another_abort_nor_a_later_try_costs_a_game,
            a_game_that_ended_on_a_full_disk_is_saved_once_there_is_room,
            a_journal_that_failed_starts_again_once_there_is_room,
            a_later_try_replaces_nothing_that_another_copy_has_played_since,
            a_journal_that_outlived_its_replay_is_not_offered,
            a_journal_whose_storage_was_wiped_is_written_afresh,
            an_import_adds_each_game_once_and_replaces_none,
            an_import_gives_up_no_game,
            an_unfinished_game_keeps_its_id_and_stays_one_game,
            a_game_is_known_under_any_name,
            an_old_backup_brings_back_no_game_that_has_gone_on_or_ended,
            a_game_that_has_gone_on_or_ended_elsewhere_replaces_its_earlier_state,
            an_import_replaces_no_game_that_is_in_play_or_has_gone_another_way,
            a_match_between_rounds_is_offered_however_old_and_is_claimed,
            a_round_is_over_by_its_verdict_and_not_by_its_first_side,
            a_damaged_match_is_salvaged_and_a_newer_one_is_left_alone,
            an_import_keeps_only_the_latest_state_of_a_match,
            an_imported_match_is_kept_once_backed_up_and_deleted,
            a_damaged_imported_match_is_set_aside,
            an_analysis_is_found_again_and_a_damaged_one_is_passed_over,
            the_oldest_analyses_make_room_for_a_new_one,
            a_full_quota_costs_the_analyses_before_any_game,
            a_good_copy_of_a_match_takes_the_place_of_a_bad_one,
        }
    };
}
