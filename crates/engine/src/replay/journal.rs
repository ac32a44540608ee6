//! A game in play, as a file that only ever grows: a header, and then checksummed entries.

use super::check::play_inputs;
use super::contents::Replay;
use super::entries::{Entries, push_entry};
use super::file::{after_header, header};
use super::recording::Recording;
use super::replayer::Replayer;
use super::start::Start;
use super::tape::Tape;
use super::two_player::Match;
use super::wire::Format;
use super::{encoding, limits, wire};
use crate::error::bad_replay;
use crate::{Error, Seat};

const SIGNATURE: &[u8; 8] = b"FOURPLAY";

/// What a journal holds: a game or a round, as far as it was played.
///
/// ```
/// use fourfall_engine::{Action, Handling, Input, Journalled, Match, Mode, Player, Seat, Setup};
///
/// let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
/// let mut round = Match::new(&Setup::new(Mode::LEAGUE), players, 0)?;
/// let mut journal = round.start_journal("first to 3");
/// round.input(Seat::Second, 400, Input::Press(Action::HardDrop));
/// journal.extend(round.continue_journal());
///
/// let Journalled::Round(again, note) = Journalled::read(&journal)? else { unreachable!() };
/// assert_eq!(again.game(Seat::Second), round.game(Seat::Second));
/// assert_eq!(note, "first to 3");
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub enum Journalled {
    /// One player's game.
    Game(Box<Recording>),
    /// A round, with the note that its journal was started with.
    Round(Box<Match>, String),
}

impl Journalled {
    /// Reads a journal as far as it is whole. What a crash left of a last entry is ignored, and any
    /// other damage is an error.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_at_most(bytes, 2)
    }

    /// What can be read of a journal that [`read`](Self::read) refuses as damaged. One wrong length
    /// or flipped bit is mended, and the game ends before any other damage.
    pub fn salvage(bytes: &[u8]) -> Option<Self> {
        let body = bytes.get(header(SIGNATURE, Format::Two).len()..)?;
        check_length(bytes).ok()?;
        let read = |format| Self::from_entries(&mut Entries::new(body), format, 2).ok();
        match after_header(bytes, SIGNATURE) {
            Err(Error::Newer(_)) => None,
            // The damage may be in the header, so its format is not relied on.
            _ => read(Format::Two).or_else(|| read(Format::One)),
        }
    }

    /// A new journal of all that it holds.
    pub fn start_journal(&mut self) -> Vec<u8> {
        match self {
            Self::Game(recording) => recording.start_journal(),
            Self::Round(round, note) => round.start_journal(note),
        }
    }

    /// The game or round so far.
    pub fn replay(&self) -> Replay {
        match self {
            Self::Game(recording) => recording.replay(),
            Self::Round(round, _) => round.replay(),
        }
    }

    fn read_at_most(bytes: &[u8], max_players: u8) -> Result<Self, Error> {
        let (format, body) = after_header(bytes, SIGNATURE)?;
        check_length(bytes)?;
        let mut entries = Entries::new(body);
        let read = Self::from_entries(&mut entries, format, max_players);
        if entries.is_damaged {
            return Err(bad_replay("it is altered: a checksum is wrong"));
        }
        read
    }

    fn from_entries(entries: &mut Entries<'_>, format: Format, most: u8) -> Result<Self, Error> {
        let first = entries.next().ok_or_else(|| bad_replay("it is cut short"))?;
        let mut first = &*first;
        let max_players = if format == Format::One { 1 } else { most };
        let (start, players) = wire::read_start(&mut first, format, max_players)?;
        let mut tapes = [Tape::default(), Tape::default()];
        let mut reached = 0;
        for entry in entries {
            let mut payload = &*entry;
            reached = encoding::read(&mut payload)?;
            if players == 2 {
                tapes[1].0.extend(encoding::read::<&[u8]>(&mut payload)?);
            }
            tapes[0].0.extend(payload);
        }
        limits::check_time(reached)?;
        let replayer = play_within_limits(&start, &tapes[0], reached)?;
        if players != 2 {
            return Ok(Self::Game(Box::new(replayer.into_recording(start, &tapes[0]))));
        }

        let (sides, note) = wire::read_journal_round(&mut first, start.setup.handling)?;
        let mut second_start = start.clone();
        second_start.setup.handling = sides[1].handling;
        play_within_limits(&second_start, &tapes[1], reached)?;
        let mut round = Match::new(&start.setup, sides, start.unix_ms)?;
        play_inputs(
            &mut round,
            tapes.each_ref().map(|tape| tape.inputs().take_while(|it| it.0 <= reached)),
        );
        round.advance(reached);
        Ok(Self::Round(Box::new(round), note))
    }
}

impl Recording {
    /// The longest journal.
    pub const MOST_JOURNAL_BYTES: usize = 48 << 20;

    /// A new journal of the game so far.
    pub fn start_journal(&mut self) -> Vec<u8> {
        let mut start = Vec::new();
        wire::write_start(&self.start, Format::Two, 1, &mut start);
        self.journalled = 0;
        [header(SIGNATURE, Format::Two), entry(&start), self.continue_journal()].concat()
    }

    /// What to append to the journal to bring it up to the present.
    pub fn continue_journal(&mut self) -> Vec<u8> {
        let mut payload = Vec::new();
        // A game can end within a millisecond, so the clock must run to the next to see it.
        let reached = self.game.time().as_millis() as u64 + u64::from(self.game.ending().is_some());
        encoding::write(&reached, &mut payload);
        payload.extend(self.take_unjournalled());
        entry(&payload)
    }

    /// As [`Journalled::read`], for one player's game.
    pub fn from_journal(bytes: &[u8]) -> Result<Self, Error> {
        match Journalled::read_at_most(bytes, 1)? {
            Journalled::Game(recording) => Ok(*recording),
            Journalled::Round(..) => unreachable!("a second player was refused"),
        }
    }

    /// As [`Journalled::salvage`], for one player's game.
    pub fn salvage_journal(bytes: &[u8]) -> Option<Self> {
        match Journalled::salvage(bytes)? {
            Journalled::Game(recording) => Some(*recording),
            Journalled::Round(..) => None,
        }
    }

    fn take_unjournalled(&mut self) -> &[u8] {
        self.writer.seal();
        let from = std::mem::replace(&mut self.journalled, self.tape.0.len());
        &self.tape.0[from..]
    }
}

impl Match {
    /// A new journal of the round so far. `note` is the caller's own, for such things as the score
    /// of the match, and comes back from [`Journalled::read`].
    pub fn start_journal(&mut self, note: &str) -> Vec<u8> {
        let mut start = Vec::new();
        wire::write_start(self.start(Seat::First), Format::Two, 2, &mut start);
        let names = Seat::BOTH.map(|seat| self.name(seat));
        wire::write_journal_round(self.start(Seat::Second).setup.handling, names, note, &mut start);
        for seat in Seat::BOTH {
            self.recording_mut(seat).journalled = 0;
        }
        [header(SIGNATURE, Format::Two), entry(&start), self.continue_journal()].concat()
    }

    /// What to append to the journal to bring it up to the present.
    pub fn continue_journal(&mut self) -> Vec<u8> {
        let mut payload = Vec::new();
        // A verdict comes only once its millisecond has passed.
        encoding::write(&(self.ms() + u64::from(self.verdict().is_some())), &mut payload);
        encoding::write(&self.recording_mut(Seat::Second).take_unjournalled(), &mut payload);
        payload.extend(self.recording_mut(Seat::First).take_unjournalled());
        entry(&payload)
    }
}

fn entry(payload: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    push_entry(payload, &mut bytes);
    bytes
}

fn play_within_limits(start: &Start, tape: &Tape, to_ms: u64) -> Result<Replayer, Error> {
    let mut replayer = Replayer::new(start)?;
    replayer.run(tape, to_ms, |game, _| limits::check_pieces(game.stats().pieces))?;
    Ok(replayer)
}

fn check_length(journal: &[u8]) -> Result<(), Error> {
    if journal.len() > Recording::MOST_JOURNAL_BYTES {
        return Err(bad_replay("it is past the limit of 48 MiB"));
    }
    Ok(())
}
