//! The home screen: a rail of sections, the section's entries as cards, and the chosen one's options.

use fourfall_engine::{Family, Mode, Piece, Rules};

use super::Legend;
use crate::command::Do;
use crate::entry::{Activity, Entry, SECTIONS, Section};
use crate::input::{Control, Nav};
use crate::play::Demo;
use crate::records::{Category, Records};
use crate::settings::{Choices, Settings};
use crate::{Button, Command, Dial, Front, Hint, Scene, Style};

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
    /// Over the classics or the extras, if there are any.
    pub strip: Option<&'static str>,
    /// The five classics, while other modes are open.
    pub classics: Vec<Card>,
    /// The chosen mode, as it looks in play.
    pub sample: Scene<'a>,
    pub dial: Option<Dial>,
    /// The chosen entry's other options. The digits from 1 step them.
    pub extras: Vec<Dial>,
    /// Which of them Enter would step. Del, or a gamepad's west button, goes there.
    pub focused_extra: Option<usize>,
    pub play: Button,
    /// Goes on with a game that was left unfinished.
    pub unfinished: Option<Button>,
    /// For someone who has never played.
    pub lesson: Option<Button>,
    pub hints: Vec<Hint>,
}

impl HomeView<'_> {
    pub const COLUMNS: usize = 2;

    /// The one button that has a place of its own.
    pub fn offer(&self) -> Option<&Button> {
        self.unfinished.as_ref().or(self.lesson.as_ref())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub summary: &'static str,
    /// More about it, for a card with room.
    pub about: &'static str,
    /// The best result with its chosen options.
    pub best: Option<String>,
    /// What stands in for that.
    pub blank: &'static str,
    pub style: Style,
    pub rules: Rules,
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
    pub(crate) has_well: bool,
    /// A page on a plain web host has no server, and can choose no other.
    pub(crate) has_online: bool,
    pub(crate) front: Front,
    pub(crate) demo: Demo,
}

fn section_of(entry: Entry) -> usize {
    SECTIONS.iter().position(|&(_, section)| section == entry.section()).unwrap_or(0)
}

impl Home {
    pub(crate) fn new(mode: Mode) -> Self {
        Self {
            focus: Focus::Cards,
            narrow: false,
            has_well: true,
            has_online: true,
            front: Front::Window,
            demo: Demo::new(mode),
        }
    }

    fn sections(&self) -> &'static [(&'static str, Section)] {
        &SECTIONS[..SECTIONS.len() - usize::from(!self.has_online)]
    }

    /// A page is closed, not quit.
    fn others(&self) -> &'static [(&'static str, Do)] {
        &OTHERS[..OTHERS.len() - usize::from(self.front == Front::Browser)]
    }

    fn entries(&self, section: usize) -> Option<Vec<Entry>> {
        Some(self.sections().get(section)?.1.entries(self.front))
    }

    pub(crate) fn focus_cards(&mut self) {
        self.focus = Focus::Cards;
    }

    pub(crate) fn picture(&mut self, mode: Mode) {
        if self.demo.mode() != mode {
            self.demo = Demo::new(mode);
        }
    }

    pub(crate) fn navigate(&mut self, nav: Nav, choices: &Choices, extras: &[Dial]) -> Option<Do> {
        let (along, into) = match self.narrow {
            true => ([Nav::Left, Nav::Right], Nav::Down),
            false => ([Nav::Up, Nav::Down], Nav::Right),
        };
        let section = section_of(choices.entry());
        match (self.focus, nav) {
            (_, Nav::More) => return Some(choices.main_dial()?.more?.0),
            (_, Nav::Less) => return Some(choices.main_dial()?.less?.0),
            (_, Nav::Next | Nav::Previous) => {
                return Some(Do::Select(
                    self.entries(nav.cycle(section, self.sections().len()))?[0],
                ));
            }
            (Focus::Cards, Nav::Back) => self.focus = Focus::Rail(section),
            (Focus::Rail(index), Nav::Accept) if index >= self.sections().len() => {
                return Some(OTHERS[index - self.sections().len()].1);
            }
            (Focus::Cards, Nav::Erase) if !extras.is_empty() => self.focus = Focus::Extra(0),
            (Focus::Cards, Nav::Accept) => return Some(Do::Enter),
            (Focus::Cards, _) => return self.move_among_cards(nav, choices.entry()),
            (Focus::Rail(index), _) if along.contains(&nav) => {
                self.focus =
                    Focus::Rail(nav.cycle(index, self.sections().len() + self.others().len()));
            }
            (Focus::Rail(index), _) if [into, Nav::Accept, Nav::Back].contains(&nav) => {
                self.focus = Focus::Cards;
                let entries = self.entries(index).filter(|_| nav != Nav::Back && index != section);
                return Some(Do::Select(entries?[0]));
            }
            (Focus::Extra(index), Nav::Left | Nav::Right) => {
                self.focus = Focus::Extra(nav.cycle(index, extras.len()));
            }
            (Focus::Extra(index), Nav::Accept) => return Some(extras[index].more?.0),
            (Focus::Extra(_), Nav::Up | Nav::Back | Nav::Erase) => self.focus = Focus::Cards,
            _ => {}
        }
        None
    }

    fn move_among_cards(&mut self, nav: Nav, entry: Entry) -> Option<Do> {
        const COLUMNS: usize = HomeView::COLUMNS;
        let section = section_of(entry);
        let all = self.entries(section)?;
        let index = all.iter().position(|&other| other == entry)?;
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        let next = match nav {
            Nav::Left if column > 0 => all[index - 1],
            Nav::Right if column + 1 < COLUMNS && index + 1 < all.len() => all[index + 1],
            Nav::Up if row > 0 => all[index - COLUMNS],
            Nav::Down if (row + 1) * COLUMNS < all.len() => {
                all[(index + COLUMNS).min(all.len() - 1)]
            }
            Nav::Down => self.entries(section + 1)?[0],
            Nav::Up if !self.narrow => *self.entries(section.checked_sub(1)?)?.last()?,
            Nav::Left | Nav::Up => {
                self.focus = Focus::Rail(section);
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
        extras: Vec<Dial>,
        is_playing: bool,
    ) -> HomeView<'_> {
        let entry = choices.entry();
        let cards = |section: Section| -> Vec<Card> {
            let entries = section.entries(self.front).into_iter().enumerate();
            entries.map(|(index, entry)| card(index, entry, choices, settings, records)).collect()
        };
        let sections = self.sections().iter().map(|&(name, section)| {
            let is_open = section == entry.section();
            let first = if is_open { entry } else { section.entries(self.front)[0] };
            Button { lit: is_open, ..Button::new(name, Do::Select(first)) }
        });
        let others = self.others().iter().map(|&(name, command)| Button::new(name, command));
        let rail = sections.chain(others).collect();
        let (dial, verb) = (choices.main_dial(), entry.words().verb);
        let hints = [
            Some(Hint::new("↑ ↓ ← →", "choose")),
            Some(Hint::new("Enter", &verb.to_lowercase()).doing(Do::Enter)),
            dial.as_ref()
                .and_then(|dial| dial.label.split(' ').next_back())
                .map(|word| Hint::new("+ −", &word.to_lowercase())),
            (extras.len() > 1).then(|| Hint::new(&format!("1–{}", extras.len()), "extras")),
            Some(Hint::new("Tab", "section")),
            legend.hint(&[Control::Help], "help"),
        ];
        let (strip, classics) = match entry.section() {
            Section::Modes(Family::Classic) => (Some("Add to it, as a custom game"), Vec::new()),
            Section::Modes(_) => {
                (Some("The five classics"), cards(Section::Modes(Family::Classic)))
            }
            _ => ((!extras.is_empty()).then_some("Options"), Vec::new()),
        };
        HomeView {
            rail: Button::focus(
                rail,
                if let Focus::Rail(index) = self.focus { index } else { usize::MAX },
            ),
            sections: self.sections().len(),
            cards: cards(entry.section()),
            strip,
            classics,
            sample: self.demo.scene(settings, is_playing),
            dial,
            extras,
            focused_extra: if let Focus::Extra(index) = self.focus { Some(index) } else { None },
            play: Button { focused: self.focus == Focus::Cards, ..Button::new(verb, Do::Enter) },
            unfinished: None,
            lesson: None,
            hints: hints.into_iter().flatten().collect(),
        }
    }
}

fn card(
    index: usize,
    entry: Entry,
    choices: &Choices,
    settings: &Settings,
    records: &Records,
) -> Card {
    use Piece::{I, J, L, O, S, T, Z};
    let (mode, best, blank) = match entry {
        Entry::Mode(mode) => {
            let category = Category::of(mode, &choices.options(mode, settings));
            let custom = if category.custom { ", custom" } else { "" };
            (mode, records.best(category).map(|best| best.result() + custom), "no record yet")
        }
        Entry::Activity(activity) => (Mode::VERSUS, choices.progress(activity), ""),
    };
    let (chosen, words) = (entry == choices.entry(), entry.words());
    Card {
        title: words.title,
        summary: if entry == Entry::Activity(Activity::Computer) {
            choices.level().summary()
        } else {
            words.summary
        },
        about: words.about,
        best,
        blank,
        style: Style::of(mode, settings, false),
        rules: *mode.rules(),
        emblem: [T, I, S, J, L, Z, O, S][index % 8],
        chosen,
        command: Command(if chosen { Do::Enter } else { Do::Select(entry) }),
    }
}
