//! Rooms with other rules than `versus`.

#[path = "../../../engine/tests/random_sheet/mod.rs"]
mod random_sheet;

use fourfall_engine::{Action, Handling, Mode, Playback, Seat, Sheet};
use fourfall_protocol::limits::{MAX_MESSAGE_BYTES, MAX_ROOM_SHEET_BYTES};
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::{
    Concession, Decision, Hello, Message, RoundPlayer, RoundState, StepKind, ToClient, ToServer,
};
use fourfall_protocol::{
    Client, Order, Phase, RoomFailure, RoomRules, RoomRulesError, SocketEvent, Want,
};
use proptest::prelude::*;

fn league() -> RoomRules {
    RoomRules::new(&Sheet::of(Mode::LEAGUE)).unwrap()
}

/// A client whose hello has had these answers.
fn answered(want: Want, answers: &[ToClient]) -> Client {
    let mut client = Client::new("localhost".parse().unwrap(), want, "Ada".parse().unwrap(), 7, 0);
    client.socket(0, SocketEvent::Opened);
    for answer in answers {
        client.socket(1, SocketEvent::Bytes(answer.encode()));
    }
    client
}

fn hello(want: Want) -> Vec<u8> {
    let name = "𐐀".repeat(24).parse().unwrap();
    ToServer::Hello(Hello { key: u64::MAX, name, want }).encode()
}

/// Plays hard drops at this pace until a side has ended, and cuts the round as the server would.
fn assert_concludes(rules: &RoomRules, seed: u64, pace_ms: u32) {
    let players = ["Ada", "Ben"].map(|name| RoundPlayer {
        name: name.parse().unwrap(),
        handling: Handling::default().into(),
    });
    let state = RoundState { number: 1, seed, unix_ms: 0, players, sides: Default::default() };
    let mut round = Round::new(rules, state).unwrap();
    let last_ms = 60 * pace_ms;
    for ms in (pace_ms..=last_ms).step_by(pace_ms as usize) {
        round.sides[0].play(ms, Some(StepKind::Press(Action::HardDrop)), &mut |_| {}).unwrap();
        round.sides[1].play(ms, None, &mut |_| {}).unwrap();
    }
    let decision = Decision {
        steps: round.sides.each_ref().map(|side| side.step_count() as u32),
        ms: round.first_top_out_ms().unwrap_or(last_ms),
        concession: round
            .first_top_out_ms()
            .is_none()
            .then(|| Concession::Resigned(Seat::First.into())),
        digest: 0,
    };
    let conclusion = round.conclude(&decision).unwrap_or_else(|| panic!("{:?}", rules.text()));
    assert_eq!(conclusion.verdict.ms, u64::from(decision.ms));
    Playback::new(conclusion.replay).unwrap();
}

#[test]
fn only_a_room_that_is_not_versus_needs_version_2() {
    let renamed: RoomRules = "name = 'Mine'\nbase = 'versus'".parse().unwrap();
    assert_eq!(renamed.new_room(3), Want::Create { first_to: 3 });
    assert_eq!([hello(renamed.new_room(3))[0], hello(league().new_room(3))[0]], [1, 2]);
    assert_eq!(ToClient::Rules("x".into()).encode(), [2, 5, 1, b'x']);
    assert_eq!(ToServer::AcceptRules.encode(), [2, 6]);
}

#[test]
fn a_room_takes_only_rules_of_attack_that_fit_in_a_message() {
    assert_eq!("base = 'sprint'".parse::<RoomRules>(), Err(RoomRulesError::NotVersus));
    let with_queue = |length| format!("base = \"league\"\nqueue = \"{}\"\n", "T".repeat(length));
    let longest = MAX_ROOM_SHEET_BYTES - with_queue(0).len();
    let rules: RoomRules = with_queue(longest).parse().unwrap();
    assert!(hello(rules.new_room(15)).len() <= MAX_MESSAGE_BYTES);
    assert_eq!(with_queue(longest + 1).parse::<RoomRules>(), Err(RoomRulesError::TooLong));
}

#[test]
fn a_client_accepts_rules_that_it_can_read() {
    let join = || Want::Join("234679".parse().unwrap());
    let mut client = answered(join(), &[ToClient::Rules("base = 'league'".into())]);
    assert_eq!(client.rules(), Some(&league()));
    assert_eq!(client.take_orders().pop(), Some(Order::Send(ToServer::AcceptRules.encode())));

    let client = answered(join(), &[ToClient::Rules("base = 'league'\nwind = 3".into())]);
    assert_eq!(client.phase(), Phase::Failed(RoomFailure::RulesTooNewForGame));
}

#[test]
fn a_server_that_refuses_new_rules_unread_needs_updating() {
    let refusal = ToClient::Refused("no".into());
    let client = answered(league().new_room(1), std::slice::from_ref(&refusal));
    assert_eq!(client.phase(), Phase::Failed(RoomFailure::RulesTooNewForServer));

    let client =
        answered(league().new_room(1), &[ToClient::Rules(league().text().unwrap()), refusal]);
    assert_eq!(client.phase(), Phase::Failed(RoomFailure::Refused("no".into())));
}

#[test]
fn a_round_of_frames_concludes_when_its_last_frame_starts_on_a_whole_millisecond() {
    let rules = "base = 'grade'\nhard_drop = true\nattack = 'standard'\nversus = true";
    for pace_ms in [600, 610, 630] {
        assert_concludes(&rules.parse().unwrap(), 1, pace_ms);
    }
}

proptest! {
    #[test]
    fn a_round_of_any_sheet_concludes_with_a_true_replay(
        sheet in random_sheet::sheet(),
        seed: u64,
        pace_ms in 1..700_u32,
    ) {
        let sheet = sheet.with("attack", "charging").and_then(|it| it.with("versus", "true")).unwrap();
        let rules = RoomRules::new(&sheet).unwrap();
        if let Some(text) = rules.text() {
            prop_assert_eq!(text.parse(), Ok(rules.clone()));
        }
        assert_concludes(&rules, seed, pace_ms);
    }
}
