//! The game's end of the protocol, with no notion of time.

use fourfall_engine::Game;

use super::fault::{Fault, printable};
use super::messages::{FromBot, Letter, Move, Start, ToBot, read, write};
use crate::{Placement, Position};

/// The most moves of one suggestion that are looked at.
const MAX_MOVES: usize = 256;

/// Keeps a program told of a game, asks for its moves, and checks them.
#[derive(Default)]
pub struct Frontend {
    name: Option<String>,
    is_ready: bool,
    /// The game as the program believes it to be.
    program_position: Option<Position>,
    is_asking: bool,
    answer: Option<Vec<Move>>,
    lines: Vec<String>,
}

/// A legal move.
#[derive(Clone, Copy)]
pub struct Suggestion {
    /// Its cells, with the spin that they can really have.
    pub placement: Placement,
    /// As the program wrote it, to be sent back unchanged.
    written: Move,
}

impl Frontend {
    /// How long a program may take to start, or to answer.
    pub const TIMEOUT_MS: u64 = 5_000;
    /// How long a program may go on answering that it has no move.
    pub const NO_MOVE_TIMEOUT_MS: u64 = 1_000;

    /// The last line that a program is sent, without its line end.
    pub fn farewell() -> String {
        write(&ToBot::Quit)
    }

    /// What the program calls itself, made safe to show.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether the program has greeted us and taken the rules.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// The lines to send to the program, without their line ends.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    /// Takes a line from the program.
    pub fn receive(&mut self, line: &str) -> Result<(), Fault> {
        if line.trim().is_empty() {
            return Ok(());
        }
        match read(line)? {
            FromBot::Info(info) if self.name.is_none() => {
                self.name = Some(printable(&info.name));
                self.send(&ToBot::Rules { randomizer: Some("seven_bag".into()) });
            }
            FromBot::Ready => self.is_ready = self.name.is_some(),
            FromBot::Error { reason } => return Err(Fault::Refused(printable(&reason))),
            FromBot::Suggestion { moves } if self.is_asking => {
                self.is_asking = false;
                self.answer = Some(moves);
            }
            FromBot::Info(_) | FromBot::Suggestion { .. } | FromBot::Unknown => {}
        }
        Ok(())
    }

    /// Tells a ready program of the piece in play. Returns true if it had to start afresh, as it
    /// does after garbage has risen, and so has not thought about this piece yet.
    pub fn show(&mut self, game: &Game) -> bool {
        let Some(mut now) = Position::of(game) else { return false };
        // The protocol cannot tell of pending garbage or of gravity.
        now.stack.pending = 0;
        now.moves.instant_gravity = false;
        let told = self.program_position.take();
        let state = |it: &Position| (it.stack.board, it.stack.streak, it.held);
        let known = told
            .as_ref()
            .filter(|told| state(told) == state(&now) && now.queue.starts_with(&told.queue));
        if let Some(known) = known {
            for &piece in &now.queue[known.queue.len()..] {
                self.send(&ToBot::NewPiece { piece: Letter(piece) });
            }
        } else {
            if told.is_some() {
                self.send(&ToBot::Stop);
            }
            self.send(&ToBot::Start(Start::new(&now, game)));
        }
        self.program_position = Some(now);
        known.is_none()
    }

    /// Asks for a move.
    pub fn ask(&mut self) {
        self.is_asking = true;
        self.send(&ToBot::Suggest);
    }

    /// Once the program has answered, its legal moves, best first. It may have had none to offer,
    /// but to offer only illegal ones is a fault.
    pub fn take_answer(&mut self) -> Option<Result<Vec<Suggestion>, Fault>> {
        let moves = self.answer.take()?;
        let position = self.program_position.as_ref()?;
        let legal = |&written: &Move| {
            legal_placement(position, written.into())
                .map(|placement| Suggestion { placement, written })
        };
        let suggestions: Vec<_> = moves.iter().take(MAX_MOVES).filter_map(legal).collect();
        Some(match moves.first() {
            Some(&first) if suggestions.is_empty() => Err(Fault::Illegal(first.into())),
            _ => Ok(suggestions),
        })
    }

    /// Tells the program which of its moves is played.
    pub fn play(&mut self, suggestion: Suggestion) {
        if let Some(told) = &mut self.program_position {
            told.play(suggestion.written.into());
        }
        self.send(&ToBot::Play { r#move: suggestion.written });
    }

    fn send(&mut self, message: &ToBot) {
        self.lines.push(write(message));
    }
}

/// Games differ on what counts as a spin, so a wrong claim of one is put right, not punished.
fn legal_placement(position: &Position, claimed: Placement) -> Option<Placement> {
    if !position.offers(claimed.piece) {
        return None;
    }
    let claimed = claimed.canonical();
    let all = position.moves.placements(&position.stack.board, claimed.piece);
    let same_cells =
        all.into_iter().filter(|&it| Placement { spin: claimed.spin, ..it } == claimed);
    same_cells.max_by_key(|it| it.spin == claimed.spin)
}
