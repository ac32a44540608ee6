//! Two games on one clock, with the attacks between them.

use super::contents::{Replay, Round};
use super::player::Player;
use super::recording::Recording;
use super::start::{Origin, Start};
use crate::time::LAST_MS;
use crate::{Cause, Error, Event, EventKind, Game, Goal, Input, Seat, Setup, Verdict};

#[derive(Clone, Debug)]
struct MatchSide {
    name: String,
    recording: Recording,
    /// What happened in the last call.
    events: Vec<Event>,
    /// The attacks of the millisecond that is still open.
    sent: Vec<u32>,
}

impl MatchSide {
    fn play(&mut self, ms: u64, input: Option<Input>) {
        let events = match input {
            Some(input) => self.recording.input(ms, input),
            None => self.recording.advance(ms),
        };
        for event in events {
            if let EventKind::Sent(rows) = event.kind {
                self.sent.push(rows);
            }
        }
        self.events.extend(events);
    }
}

/// One round between two sides that get the same pieces.
///
/// Where the goal is [`Goal::Outlast`], clears attack the other side, and the last one standing
/// wins. Any other mode is a race with no attack, which ends as soon as its winner is known:
///
/// | Ranked by | The winner |
/// |---|---|
/// | Time | Reaches the goal first, or sees the other top out or miss it |
/// | Survival | Lasts longer |
/// | Score, grade, lines | Is ahead when or after the other's game is over |
/// | Lines, in an endless mode | Reaches 40 first |
///
/// A millisecond is one instant, and it is closed once the clock has passed it. Only then do its
/// attacks cancel and arrive, and its top-outs count, so the order of the two sides' inputs within
/// it never matters. After the verdict, a game that had not ended stays as it was.
///
/// ```
/// use fourfall_engine::{Action, Handling, Input, Match, Mode, Player, Seat, Setup};
///
/// let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
/// let mut round = Match::new(&Setup::new(Mode::VERSUS), players, 0)?;
/// for ms in 0..30 {
///     round.input(Seat::First, ms, Input::Press(Action::HardDrop));
/// }
/// assert_eq!(round.verdict().and_then(|verdict| verdict.winner), Some(Seat::Second));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    sides: [MatchSide; 2],
    /// The millisecond that is open.
    now: u64,
    verdict: Option<Verdict>,
}

impl Match {
    /// A round at time 0, which began at `unix_ms` as in [`Start`]. Each player's handling takes
    /// the place of the set-up's.
    pub fn new(setup: &Setup, players: [Player; 2], unix_ms: u64) -> Result<Self, Error> {
        let [first, second] = players.map(|Player { name, handling }| {
            let setup = Setup { handling, ..setup.clone() };
            let recording = Recording::new(Start { setup, origin: Origin::Match, unix_ms })?;
            Ok(MatchSide { name, recording, events: Vec::new(), sent: Vec::new() })
        });
        Ok(Self { sides: [first?, second?], now: 0, verdict: None })
    }

    /// What a side started from.
    pub fn start(&self, seat: Seat) -> &Start {
        self.sides[seat as usize].recording.start()
    }

    /// The name of a side's player.
    pub fn name(&self, seat: Seat) -> &str {
        &self.sides[seat as usize].name
    }

    /// A side's game as it stands.
    pub fn game(&self, seat: Seat) -> &Game {
        self.sides[seat as usize].recording.game()
    }

    /// What happened to a side in the last call, whichever side that call was for.
    pub fn events(&self, seat: Seat) -> &[Event] {
        &self.sides[seat as usize].events
    }

    /// The round's clock. It stops at the verdict.
    pub fn ms(&self) -> u64 {
        self.now
    }

    /// How the round came out, once it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Runs both games to `ms` after the start. An earlier time does nothing.
    pub fn advance(&mut self, ms: u64) {
        for side in &mut self.sides {
            side.events.clear();
        }
        let ms = ms.min(LAST_MS);
        while self.now < ms && self.close_instant().is_none() {
            let [first, second] = Seat::BOTH.map(|seat| self.game(seat).next_due_ms());
            self.now = first.min(second).clamp(self.now + 1, ms);
            for side in &mut self.sides {
                side.play(self.now, None);
            }
        }
    }

    /// Runs both games to `ms`, and gives one of them an input, as [`Game::input`] does.
    /// [`Input::Stop`] resigns, and [`Input::Garbage`] is ignored: only the match sends that.
    pub fn input(&mut self, seat: Seat, ms: u64, input: Input) {
        if input == Input::Stop {
            return self.concede(seat, ms, Cause::Resignation);
        }
        self.advance(ms);
        if self.verdict.is_none() && !matches!(input, Input::Garbage(_)) {
            self.sides[seat as usize].play(self.now, Some(input));
        }
    }

    /// A side gives up at `ms`. The verdict comes at once, and one that was already due stands.
    pub fn resign(&mut self, seat: Seat, ms: u64) {
        self.concede(seat, ms, Cause::Resignation);
    }

    /// As [`Self::resign`], for a side that left, crashed or broke the rules.
    pub fn forfeit(&mut self, seat: Seat, ms: u64) {
        self.concede(seat, ms, Cause::Forfeit);
    }

    /// Whether the round is about to pass a replay's limits, and so should be stopped.
    pub fn is_nearly_full(&self) -> bool {
        let [first, second] = [&self.sides[0].recording, &self.sides[1].recording];
        first.is_nearly_full_beside(second.tape.0.len()) || second.is_nearly_full()
    }

    /// The round so far, with its present millisecond closed.
    pub fn replay(&self) -> Replay {
        let mut closed = self.clone();
        let verdict = closed.close_instant();
        let [first, second] = closed.sides;
        let names = [first.name, second.name];
        let round = Round { names, verdict, second: second.recording.replay(), remote: false };
        Replay { round: Some(Box::new(round)), ..first.recording.replay() }
    }

    pub(super) fn recording_mut(&mut self, seat: Seat) -> &mut Recording {
        &mut self.sides[seat as usize].recording
    }

    pub(super) fn concede(&mut self, seat: Seat, ms: u64, cause: Cause) {
        self.advance(ms);
        if self.close_instant().is_none() {
            self.sides[seat as usize].play(self.now, Some(Input::Stop));
            self.verdict = Some(Verdict { winner: Some(seat.other()), cause, ms: self.now });
        }
    }

    /// Gives a side what is left of `attacks` once its own rows have cancelled them.
    fn deliver(&mut self, receiver: Seat, attacks: &[u32], mut rows_to_cancel: u32) {
        for &rows in attacks {
            let left = rows.saturating_sub(rows_to_cancel);
            if left > 0 {
                self.sides[receiver as usize].play(self.now, Some(Input::Garbage(left as u8)));
            }
            rows_to_cancel = rows_to_cancel.saturating_sub(rows);
        }
    }

    /// Delivers the open millisecond's attacks, and returns the verdict if there is one by now.
    fn close_instant(&mut self) -> Option<Verdict> {
        if self.verdict.is_some() {
            return self.verdict;
        }
        let [by_first, by_second] =
            self.sides.each_mut().map(|side| std::mem::take(&mut side.sent));
        if self.game(Seat::First).rules().goal() == Goal::Outlast {
            self.deliver(Seat::Second, &by_first, by_second.iter().sum());
            self.deliver(Seat::First, &by_second, by_first.iter().sum());
        }
        self.verdict = Verdict::decide(Seat::BOTH.map(|seat| self.game(seat)), self.now);
        self.verdict
    }
}
