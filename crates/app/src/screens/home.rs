//! The home screen: a rail of sections, the section's modes as cards, and the chosen one's options.

use fourfall_engine::{Family, Game, Mode, Piece};

use super::Legend;
use crate::command::Do;
use crate::input::{Control, Nav};
use crate::play::sample;
use crate::records::{Category, Records};
use crate::settings::{Choice, Choices, Settings};
use crate::style::Look;
use crate::text::capitalised;
use crate::{Button, Command, Dial, Hint, Scene, Style};

const SECTIONS: [(&str, Family); 3] =
    [("Play", Family::Modern), ("Classics", Family::Classic), ("Vintage", Family::Vintage)];
const OTHERS: [(&str, Do); 4] = [
    ("Records", Do::OpenRecords),
    ("Settings", Do::OpenSettings),
    ("Help", Do::Control(Control::Help)),
    ("Quit", Do::Control(Control::Quit)),
];

pub struct HomeView<'a> {
    /// The sections, then the other places to go.
    pub rail: Vec<Button>,
    /// How many of the rail's entries are sections.
    pub sections: usize,
    /// In rows of [`HomeView::COLUMNS`].
    pub cards: Vec<Card>,
    /// The five classics, while another section is open.
    pub classics: Vec<Card>,
    /// The chosen mode, as it looks in play.
    pub sample: Scene<'a>,
    pub dial: Option<Dial>,
    /// What can be added to a classic. The digits from 1 step them.
    pub extras: Vec<Dial>,
    /// Which of them Enter would step. Del, or a gamepad's west button, goes there.
    pub focused_extra: Option<usize>,
    pub play: Button,
    /// Goes on with a game that was left unfinished.
    pub unfinished: Option<Button>,
    pub hints: Vec<Hint>,
}

impl HomeView<'_> {
    pub const COLUMNS: usize = 2;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub mode: Mode,
    pub title: String,
    /// The best result with its chosen options.
    pub best: Option<String>,
    /// More about it, for a card with room.
    pub about: &'static str,
    pub style: Style,
    pub emblem: Piece,
    pub chosen: bool,
    /// Chooses it or, if it is chosen, plays it.
    pub command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Cards,
    Rail(usize),
    Extra(usize),
}

pub(crate) struct Home {
    focus: Focus,
    /// Whether the rail lies above the cards, rather than at their left.
    pub(crate) narrow: bool,
    /// A page is closed, not quit.
    pub(crate) can_quit: bool,
    sample: (Mode, Game),
}

fn modes_of(family: Family) -> Vec<Mode> {
    Mode::ALL.iter().copied().filter(|mode| mode.family() == family).collect()
}

fn section_of(mode: Mode) -> usize {
    SECTIONS.iter().position(|&(_, family)| family == mode.family()).unwrap_or(0)
}

impl Home {
    pub(crate) fn new(mode: Mode) -> Self {
        Self { focus: Focus::Cards, narrow: false, can_quit: true, sample: (mode, sample(mode)) }
    }

    fn others(&self) -> &'static [(&'static str, Do)] {
        &OTHERS[..OTHERS.len() - usize::from(!self.can_quit)]
    }

    pub(crate) fn show(&mut self, mode: Mode) {
        if self.sample.0 != mode {
            self.sample = (mode, sample(mode));
        }
        self.focus = Focus::Cards;
    }

    pub(crate) fn navigate(&mut self, nav: Nav, mode: Mode) -> Option<Do> {
        let (along, into) = match self.narrow {
            true => ([Nav::Left, Nav::Right], Nav::Down),
            false => ([Nav::Up, Nav::Down], Nav::Right),
        };
        let extras = Choice::extras(mode);
        match (self.focus, nav) {
            (_, Nav::More | Nav::Less) => return Some(Do::Choose(Choice::main(mode)?, nav.step())),
            (_, Nav::Next | Nav::Previous) => {
                self.focus = Focus::Cards;
                let (_, family) = SECTIONS[nav.cycle(section_of(mode), SECTIONS.len())];
                return Some(Do::Select(modes_of(family)[0]));
            }
            (Focus::Cards, Nav::Back) => self.focus = Focus::Rail(section_of(mode)),
            (Focus::Rail(index), Nav::Accept) if index >= SECTIONS.len() => {
                return Some(OTHERS[index - SECTIONS.len()].1);
            }
            (Focus::Cards, Nav::Erase) if !extras.is_empty() => self.focus = Focus::Extra(0),
            (Focus::Cards, Nav::Accept) => return Some(Do::Enter),
            (Focus::Cards, _) => return self.move_among_cards(nav, mode),
            (Focus::Rail(index), _) if along.contains(&nav) => {
                self.focus = Focus::Rail(nav.cycle(index, SECTIONS.len() + self.others().len()));
            }
            (Focus::Rail(index), _) if [into, Nav::Accept, Nav::Back].contains(&nav) => {
                self.focus = Focus::Cards;
                let &(_, family) = SECTIONS
                    .get(index)
                    .filter(|_| nav != Nav::Back && index != section_of(mode))?;
                return Some(Do::Select(modes_of(family)[0]));
            }
            (Focus::Extra(index), Nav::Left | Nav::Right) => {
                self.focus = Focus::Extra(nav.cycle(index, extras.len()));
            }
            (Focus::Extra(index), Nav::Accept) => return Some(Do::Choose(extras[index], 1)),
            (Focus::Extra(_), Nav::Up | Nav::Back | Nav::Erase) => self.focus = Focus::Cards,
            _ => {}
        }
        None
    }

    fn move_among_cards(&mut self, nav: Nav, mode: Mode) -> Option<Do> {
        const COLUMNS: usize = HomeView::COLUMNS;
        let modes = modes_of(mode.family());
        let index = modes.iter().position(|&other| other == mode)?;
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        let next = match nav {
            Nav::Left if column > 0 => modes[index - 1],
            Nav::Right if column + 1 < COLUMNS && index + 1 < modes.len() => modes[index + 1],
            Nav::Up if row > 0 => modes[index - COLUMNS],
            Nav::Down if (row + 1) * COLUMNS < modes.len() => {
                modes[(index + COLUMNS).min(modes.len() - 1)]
            }
            Nav::Down => modes_of(SECTIONS.get(section_of(mode) + 1)?.1)[0],
            Nav::Up if !self.narrow => {
                *modes_of(SECTIONS[section_of(mode).checked_sub(1)?].1).last()?
            }
            Nav::Left | Nav::Up => {
                self.focus = Focus::Rail(section_of(mode));
                return None;
            }
            _ => return None,
        };
        Some(Do::Select(next))
    }

    pub(crate) fn view(
        &self,
        choices: &Choices,
        settings: &Settings,
        records: &Records,
        legend: &Legend<'_>,
    ) -> HomeView<'_> {
        let mode = choices.mode;
        let cards = |family| -> Vec<Card> {
            modes_of(family)
                .into_iter()
                .enumerate()
                .map(|(i, mode)| card(i, mode, choices, settings, records))
                .collect()
        };
        let sections = SECTIONS.iter().map(|&(name, family)| {
            let is_open = family == mode.family();
            let first = if is_open { mode } else { modes_of(family)[0] };
            Button { lit: is_open, ..Button::new(name, Do::Select(first)) }
        });
        let others = self.others().iter().map(|&(name, command)| Button::new(name, command));
        let rail = sections.chain(others).collect();
        let dial = Choice::main(mode).map(|choice| choices.dial(mode, choice));
        let extras: Vec<_> = Choice::extras(mode).iter().map(|&c| choices.dial(mode, c)).collect();
        let hints = [
            Some(Hint::new("↑ ↓ ← →", "choose")),
            Some(Hint::new("Enter", "play").doing(Do::Enter)),
            dial.as_ref()
                .and_then(|dial| dial.label.split(' ').next_back())
                .map(|word| Hint::new("+ −", &word.to_lowercase())),
            (!extras.is_empty()).then(|| Hint::new(&format!("1–{}", extras.len()), "extras")),
            Some(Hint::new("Tab", "section")),
            legend.hint(&[Control::Help], "help"),
        ];
        HomeView {
            rail: Button::focus(
                rail,
                if let Focus::Rail(index) = self.focus { index } else { usize::MAX },
            ),
            sections: SECTIONS.len(),
            cards: cards(mode.family()),
            classics: if mode.family() == Family::Classic {
                Vec::new()
            } else {
                cards(Family::Classic)
            },
            sample: Scene::still(&self.sample.1, self.sample.0, settings),
            dial,
            extras,
            focused_extra: if let Focus::Extra(index) = self.focus { Some(index) } else { None },
            play: Button { focused: self.focus == Focus::Cards, ..Button::new("Play", Do::Enter) },
            unfinished: None,
            hints: hints.into_iter().flatten().collect(),
        }
    }
}

fn card(
    index: usize,
    mode: Mode,
    choices: &Choices,
    settings: &Settings,
    records: &Records,
) -> Card {
    use Piece::{I, J, L, O, S, T, Z};
    let category = Category::of(mode, &choices.options(mode, settings));
    let best = records
        .best(category)
        .map(|best| best.result() + if category.custom { ", custom" } else { "" });
    let chosen = mode == choices.mode;
    Card {
        mode,
        title: capitalised(mode.name()),
        best,
        about: Look::of(mode).about,
        style: Style::of(mode, settings, false),
        emblem: [T, I, S, J, L, Z, O, S][index % 8],
        chosen,
        command: Command(if chosen { Do::Enter } else { Do::Select(mode) }),
    }
}
