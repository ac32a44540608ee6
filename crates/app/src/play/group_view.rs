//! A round of many as it is drawn, for a room or a replay.

use std::time::Duration;

use fourfall_engine::{Game, Ranking};
use fourfall_protocol::wire::Hit;
use fourfall_words::tr;

use super::duel_view::{heading, main_figure};
use super::presentation::Presentation;
use super::readouts::readout;
use crate::clock::Ms;
use crate::command::CommandType;
use crate::view::{Flight, GroupView, Message, OtherWell, PlayView, Relation, Side};

const FLIGHT_MS: Ms = 700;
/// How long an attack stays in the log, and its wells are marked.
pub(crate) const ATTACK_SHOWN_MS: Ms = 3_000;
const LOG_LINES: usize = 3;

/// Makes this side's well the main one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Follow(pub(crate) usize);

impl CommandType for Follow {}

/// One side, as it stands.
pub(crate) struct Contestant<'a> {
    pub(crate) name: String,
    pub(crate) game: &'a Game,
    pub(crate) team: Option<u8>,
    pub(crate) is_out: bool,
    pub(crate) banner: Option<Message>,
}

/// Across the well of a side that has been placed.
pub(crate) fn place_banner(place: u8, has_won: bool) -> Message {
    if has_won {
        Message::good(tr!(banner_winner))
    } else {
        Message::bad(tr!(banner_place, place = place))
    }
}

impl<'a> GroupView<'a> {
    /// `play` shows the side `main`. `hits` are the attacks so far, oldest first, each with its age.
    pub(crate) fn new(
        sides: Vec<Contestant<'a>>,
        main: usize,
        presentation: &Presentation,
        play: PlayView<'a>,
        hits: impl DoubleEndedIterator<Item = (Hit, Ms)>,
    ) -> Self {
        let recent: Vec<_> = hits.rev().take_while(|&(_, age)| age < ATTACK_SHOWN_MS).collect();
        let name = |side: u8| sides[usize::from(side)].name.as_str();
        let in_words = |&(Hit { from, to, rows, .. }, _): &(Hit, Ms)| {
            tr!(group_attack, from = name(from), to = name(to), rows = rows)
        };
        let attack_log = recent.iter().take(LOG_LINES).map(in_words).collect();
        let time = sides.iter().map(|side| side.game.time()).max().unwrap_or(Duration::ZERO);
        let heading = tr!(
            group_heading,
            heading = heading(presentation, time),
            left = sides.iter().filter(|side| !side.is_out).count(),
            all = sides.len()
        );
        let flights = if play.scene.style.motion { flights(&recent, main) } else { Vec::new() };

        let mut main_side = Side::new(&sides[main].name, presentation, play);
        let main_team = sides[main].team;
        let mut others = Vec::new();
        for (index, Contestant { name, game, team, is_out, banner }) in
            sides.into_iter().enumerate()
        {
            if index == main {
                if let Some(banner) = banner {
                    main_side.show_result(banner);
                }
                continue;
            }
            // A small well has no room for the word.
            let banner = match banner {
                Some(won) if won == place_banner(1, true) => {
                    Some(Message::good(tr!(banner_place, place = 1)))
                }
                other => other,
            };
            let is_race = game.rules().ranking() != Ranking::Wins;
            let figure = is_race.then(|| readout(main_figure(game, presentation), game).value);
            let (relation, command) =
                (relation(&recent, index, main), Some(Follow(index).command()));
            others.push(OtherWell { name, game, team, is_out, banner, figure, relation, command });
        }
        Self {
            main: main_side,
            main_team,
            others,
            heading,
            first_to: 0,
            flights,
            attack_log,
            message: None,
            buttons: Vec::new(),
        }
    }
}

/// By the newest attack between the two.
fn relation(newest_first: &[(Hit, Ms)], side: usize, main: usize) -> Option<Relation> {
    newest_first.iter().find_map(|(hit, _)| match [hit.from, hit.to].map(usize::from) {
        ends if ends == [side, main] => Some(Relation::Attacker),
        ends if ends == [main, side] => Some(Relation::Target),
        _ => None,
    })
}

fn flights(recent: &[(Hit, Ms)], main: usize) -> Vec<Flight> {
    let place = |side: u8| {
        let side = usize::from(side);
        (side != main).then(|| side - usize::from(side > main))
    };
    let flight = |&(hit, age): &(Hit, Ms)| Flight {
        from: place(hit.from),
        to: place(hit.to),
        rows: hit.rows,
        age: age as f32 / FLIGHT_MS as f32,
    };
    recent.iter().filter(|&&(_, age)| age < FLIGHT_MS).map(flight).collect()
}
