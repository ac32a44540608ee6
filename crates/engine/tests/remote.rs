//! Rounds whose sides were played apart.

use fourfall_engine::{
    Action, Cause, Error, Input, Mode, Playback, Recording, Replay, Seat, Setup, Start,
};

const DROP: Input = Input::Press(Action::HardDrop);

/// The first drop empties the field, which sends ten rows.
fn side() -> Recording {
    let mut setup = Setup::new(Mode::VERSUS);
    setup.queue = Mode::VERSUS.parse_queue("I").unwrap();
    setup.board = Some(Mode::VERSUS.parse_board("LLL....JJJ").unwrap());
    Recording::new(Start::new(setup, 0)).unwrap()
}

/// The first side attacks at 100 ms, and the second resigns at 1 s.
fn checked(arrivals: &[(u64, u8)]) -> Result<Playback, Error> {
    let mut sides = [side(), side()];
    sides[0].input(100, DROP);
    for &(ms, rows) in arrivals {
        sides[1].input(ms, Input::Garbage(rows));
    }
    sides.iter_mut().for_each(|side| _ = side.advance(1_000));
    let conceded = Some((Seat::Second, Cause::Resignation));
    let replay = Replay::of_remote_round(["Ada", "Ben"], sides, conceded)?;
    Playback::new(Replay::from_bytes(&replay.to_bytes())?)
}

#[test]
fn an_attack_may_arrive_late_or_still_be_on_its_way() {
    for (arrivals, pending) in [(&[(100, 10)][..], 10), (&[(700, 10)], 10), (&[], 0)] {
        let mut playback = checked(arrivals).unwrap();
        playback.seek(playback.end_ms());
        assert_eq!(playback.game_of(Seat::Second).unwrap().pending_garbage(), pending);
        let verdict = playback.replay().round().unwrap().verdict().unwrap();
        assert_eq!((verdict.winner, verdict.ms), (Some(Seat::First), 1_000));
    }
}

#[test]
fn an_attack_that_is_early_altered_or_invented_is_refused() {
    for arrivals in [&[(99, 10)][..], &[(200, 9)], &[(200, 10), (300, 10)]] {
        assert!(checked(arrivals).unwrap_err().to_string().contains("attacks"), "{arrivals:?}");
    }
}

#[test]
fn a_top_out_stands_before_a_concession_and_both_sides_must_end_there() {
    let mut sides = [side(), side()];
    (0..40).for_each(|_| _ = sides[0].input(50, DROP));
    let round = |sides: &[Recording; 2]| {
        Replay::of_remote_round(["Ada", "Ben"], sides.clone(), Some((Seat::Second, Cause::Forfeit)))
    };
    assert!(round(&sides).unwrap_err().to_string().contains("end together"));

    sides[1].advance(50);
    let playback = Playback::new(round(&sides).unwrap()).unwrap();
    let verdict = playback.replay().round().unwrap().verdict().unwrap();
    assert_eq!((verdict.winner, verdict.cause), (Some(Seat::Second), Cause::TopOut));
}
