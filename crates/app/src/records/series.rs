//! What lasts from round to round of a match, and its text in a round's journal.

use fourfall_bot::{Level, Partner};
use fourfall_engine::Seat;
use fourfall_protocol::limits::MAX_FIRST_TO;

/// Who plays the second seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Friend,
    Computer(Partner),
    /// The computer as it is matched to the player for this round.
    Matched(Partner),
    /// Whichever the player last typed the command of. A journal may come from someone else, so it
    /// never holds a command.
    Program,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    pub opponent: Opponent,
    pub first_to: u32,
    /// By seat.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Series {
    pub fn new(opponent: Opponent, first_to: u32) -> Self {
        Self { opponent, first_to, wins: [0; 2], draws: 0 }
    }

    /// The series after a round with this winner.
    pub(crate) fn after(mut self, winner: Option<Seat>) -> Self {
        match winner {
            Some(seat) => self.wins[seat as usize] += 1,
            None => self.draws = self.draws.saturating_add(1),
        }
        self
    }

    pub(crate) fn has_had_a_round(&self) -> bool {
        self.wins != [0; 2] || self.draws > 0
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat as usize] >= self.first_to)
    }

    /// Such as `opponent=computer:rookie first_to=3 wins=1-0 draws=0`. Journals keep it, so a key
    /// or a word can be added but never changed.
    pub fn note(&self) -> String {
        let Self { opponent, first_to, wins: [first, second], draws } = *self;
        let more = match opponent {
            Opponent::Matched(partner) => format!(" speed={} matched=yes", partner.speed),
            Opponent::Computer(partner) if partner != partner.level.into() => {
                format!(" speed={}", partner.speed)
            }
            _ => String::new(),
        };
        let opponent = opponent.stored_name();
        format!("opponent={opponent} first_to={first_to} wins={first}-{second} draws={draws}{more}")
    }

    /// `None` unless the note is of a match that is still open. Unknown keys are passed over.
    pub(super) fn from_note(note: &str) -> Option<Self> {
        let value =
            |key| note.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let (first, second) = value("wins")?.split_once('-')?;
        let mut opponent = Opponent::named(value("opponent")?)?;
        if let (Opponent::Computer(usual), Some(speed)) = (opponent, value("speed")) {
            let partner = Partner {
                speed: speed.parse().ok().filter(|it| Partner::SPEEDS.contains(it))?,
                ..usual
            };
            opponent = if value("matched").is_some() {
                Opponent::Matched(partner)
            } else {
                Opponent::Computer(partner)
            };
        }
        let series = Self {
            opponent,
            first_to: value("first_to")?.parse().ok()?,
            wins: [first.parse().ok()?, second.parse().ok()?],
            draws: value("draws")?.parse().ok()?,
        };
        (series.first_to <= MAX_FIRST_TO.into() && series.winner().is_none()).then_some(series)
    }
}

impl Opponent {
    fn stored_name(self) -> String {
        match self {
            Self::Friend => "friend".into(),
            Self::Computer(partner) | Self::Matched(partner) => {
                format!("computer:{}", partner.level.id())
            }
            Self::Program => "program".into(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let mut all = Level::ALL
            .into_iter()
            .map(|level| Self::Computer(level.into()))
            .chain([Self::Friend, Self::Program]);
        all.find(|opponent| opponent.stored_name() == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_gives_its_series_back() {
        let note = "opponent=computer:Machine first_to=3 wins=2-0 draws=1";
        let opponent = Opponent::Computer(Level::new(8).unwrap().into());
        let series = Series { opponent, first_to: 3, wins: [2, 0], draws: 1 };
        assert_eq!((series.note().as_str(), Series::from_note(note)), (note, Some(series)));
        assert_eq!(Series::from_note(&format!("colour=red {note}")), Some(series));

        let partner = Partner { level: Level::ALL[2], speed: 130 };
        for opponent in [Opponent::Computer(partner), Opponent::Matched(partner)] {
            let series = Series::new(opponent, 2);
            assert_eq!(Series::from_note(&series.note()), Some(series));
        }
    }

    #[test]
    fn a_note_of_no_open_match_is_refused() {
        for note in [
            "",
            "opponent=program:rm first_to=3 wins=0-0 draws=0",
            "opponent=friend first_to=3 wins=0-3 draws=0",
            "opponent=computer:Keen first_to=3 wins=0-0 draws=0 speed=0",
            "opponent=friend first_to=0 wins=0-0 draws=0",
            "opponent=friend first_to=4000000000 wins=0-0 draws=0",
        ] {
            assert_eq!(Series::from_note(note), None, "{note}");
        }
    }
}
