//! Unfinished matches.

use fourfall_app::library::FileKind::{Damaged, Journal, Replay};
use fourfall_app::library::{GameReply, GameRequest};
use fourfall_app::{Opponent, RoundResult, SavedGame, Series};
use fourfall_engine::{Action, Handling, Input, Match, Mode, Player, Seat, Setup};

use crate::harness::{Storage, TO_THE_END, ids};

const ONE_UP: Series = Series { opponent: Opponent::Friend, first_to: 3, wins: [1, 0], draws: 0 };

/// A round in which the second side has dropped this many pieces, one in each millisecond.
fn round(drops: usize) -> Match {
    let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
    let mut round = Match::new(&Setup::new(Mode::LEAGUE), players, 0).unwrap();
    for ms in 0..drops as u64 {
        round.input(Seat::Second, ms, Input::Press(Action::HardDrop));
    }
    round
}

fn journal(drops: usize) -> Vec<u8> {
    round(drops).start_journal(&ONE_UP.note())
}

pub(crate) async fn a_match_between_rounds_is_offered_however_old_and_is_claimed(
    storage: &impl Storage,
) {
    storage.put(Journal, "a", &journal(0)).await;
    let copy = storage.launch().await;
    assert_eq!(copy.library.survey().await.unfinished[0].series, Some(ONE_UP));
    let replies = copy.ask(GameRequest::Claim("a".into())).await;
    assert!(matches!(replies[..], [GameReply::Claimed(_, SavedGame::Match(_, ONE_UP))]));
}

pub(crate) async fn a_round_is_over_by_its_verdict_and_not_by_its_first_side(
    storage: &impl Storage,
) {
    storage.put(Journal, "decided", &journal(TO_THE_END)).await;
    let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
    let mut race = Match::new(&Setup::new(Mode::MARATHON), players, 0).unwrap();
    for _ in 0..TO_THE_END {
        race.input(Seat::First, 5, Input::Press(Action::HardDrop));
    }
    storage.put(Journal, "race", &race.start_journal(&ONE_UP.note())).await;

    let survey = storage.launch().await.library.survey().await;
    assert_eq!((ids(&survey.finished), ids(&survey.unfinished)), (vec!["decided"], vec!["race"]));
    assert!(matches!(survey.finished[0].round, Some(RoundResult::Won { .. })));
    assert_eq!(storage.ids(Replay).await, ["decided"]);
}

pub(crate) async fn a_damaged_match_is_salvaged_and_a_newer_one_is_left_alone(
    storage: &impl Storage,
) {
    let mut playing = round(2);
    let whole = playing.start_journal(&ONE_UP.note());
    storage
        .put(Journal, "a", &[&whole[..], &[0x77; 12], &playing.continue_journal()].concat())
        .await;
    storage.put(Journal, "b", &round(2).start_journal("opponent=team")).await;

    let survey = storage.launch().await.library.survey().await;
    assert_eq!((ids(&survey.unfinished), survey.unfinished[0].series), (vec!["a"], Some(ONE_UP)));
    assert!(survey.problems[1].text().starts_with("b.ffj was left alone: it needs a newer"));
    assert_eq!(storage.ids(Damaged).await, ["a.ffj"]);
    assert_eq!(storage.get(Journal, "a").await, Some(whole));
}

pub(crate) async fn an_import_keeps_only_the_latest_state_of_a_match(storage: &impl Storage) {
    let earlier = storage.backup_of(&[(Journal, "a", journal(0))]).await;
    let later = storage.backup_of(&[(Journal, "b", journal(3))]).await;
    let ended = storage.backup_of(&[(Replay, "c", round(TO_THE_END).replay().to_bytes())]).await;
    let copy = storage.launch().await;
    for backup in [&earlier, &later] {
        assert_eq!(copy.import(backup).await, ["Imported 1 game"]);
        assert_eq!(storage.ids(Journal).await, ["a"]);
    }
    assert_eq!(storage.get(Journal, "a").await, Some(journal(3)));
    copy.import(&ended).await;
    assert_eq!(copy.import(&earlier).await, ["Imported 0 games; 1 here already"]);
    assert!(storage.ids(Journal).await.is_empty());
}
