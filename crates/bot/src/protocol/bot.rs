//! Our search as a bot that any frontend can use.

use fourfall_engine::Rules;

use super::fault::Fault;
use super::messages::{FromBot, Info, LONGEST_QUEUE, ToBot, read, write};
use crate::{Position, Search, Style};

/// A frontend takes the first move that its rules allow.
const MOVES_SUGGESTED: usize = 8;
/// Enough for one sweep, in case there has been no time to think before a suggestion.
const MIN_NODES: u32 = 500;

/// Takes a frontend's lines, and gives the answers. Between lines, let it [think](Self::think).
///
/// The protocol cannot tell of the rules. The default is SRS, quarter turns and the standard attack.
#[derive(Default)]
pub struct Bot {
    /// The rules, on an empty field.
    rules: Position,
    position: Option<Position>,
    search: Option<Search>,
    has_quit: bool,
}

impl Bot {
    /// A bot that plays by these rules, unless their pieces are not the standard ones.
    pub fn new(rules: &Rules) -> Option<Self> {
        Some(Self { rules: Position::empty(rules)?, ..Self::default() })
    }

    /// The line that a bot sends first.
    pub fn greeting() -> String {
        write(&FromBot::Info(Info {
            name: "fourfall".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            author: "the fourfall developers".into(),
            features: vec!["randomizer".into()],
        }))
    }

    /// Returns the answer, if the line has one. A line that is refused changes nothing.
    pub fn receive(&mut self, line: &str) -> Result<Option<String>, Fault> {
        if line.trim().is_empty() {
            return Ok(None);
        }
        match (read(line)?, &mut self.position) {
            (ToBot::Rules { .. }, _) => return Ok(Some(write(&FromBot::Ready))),
            (ToBot::Suggest, _) => return Ok(Some(self.suggestion())),
            (ToBot::Start(start), position) => *position = Some(start.position(&self.rules)?),
            (ToBot::Play { r#move }, Some(position)) => {
                position.play(r#move.into()).ok_or(Fault::Illegal(r#move.into()))?;
            }
            (ToBot::NewPiece { .. }, Some(position)) if position.queue.len() >= LONGEST_QUEUE => {
                return Err(Fault::QueueTooLong { max_pieces: LONGEST_QUEUE });
            }
            (ToBot::NewPiece { piece }, Some(position)) => position.reveal(piece.0),
            (ToBot::Stop, position) => *position = None,
            (ToBot::Quit, position) => {
                *position = None;
                self.has_quit = true;
            }
            (ToBot::Play { .. } | ToBot::NewPiece { .. } | ToBot::Unknown, _) => return Ok(None),
        }
        // The last piece can be played from hold. Putting it in the queue offers the same moves,
        // whatever pieces come later.
        if let Some(position) = &mut self.position
            && position.queue.is_empty()
        {
            position.queue.extend(position.held.take());
        }
        self.search = None;
        Ok(None)
    }

    /// Searches `nodes` more, and says whether there is still more to search.
    pub fn think(&mut self, nodes: u32) -> bool {
        let Some(position) = &self.position else { return false };
        let search =
            self.search.get_or_insert_with(|| Search::new(position, Style::learned(position)));
        search.run(nodes);
        !search.is_done()
    }

    /// Whether the frontend has said to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn suggestion(&mut self) -> String {
        self.think(MIN_NODES);
        let choices = self.search.iter().flat_map(Search::choices).take(MOVES_SUGGESTED);
        write(&FromBot::Suggestion { moves: choices.map(|it| it.placement.into()).collect() })
    }
}
