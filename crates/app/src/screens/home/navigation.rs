//! Moving about the home screen with the arrows.

use super::commands::HomeCommand;
use super::menu::{extras, other_places, sections};
use crate::command::{Command, CommandType};
use crate::entry::Entry;
use crate::input::Nav;
use crate::screens::parts::option_stepper;
use crate::services::Services;
use crate::view::HomeView;

const COLUMNS: usize = HomeView::COLUMNS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HomeFocus {
    /// On the chosen card.
    Cards,
    Rail(usize),
    Extra(usize),
}

/// The open section's place on the rail.
fn open_section(services: &Services) -> usize {
    let open = services.choices.entry().section();
    sections(services).iter().position(|&section| section == open).unwrap_or(0)
}

/// The entries of the section at this place on the rail, if there is one.
fn entries_at(index: usize, services: &Services) -> Option<Vec<Entry>> {
    Some(sections(services).get(index)?.entries(services.front))
}

fn select(entry: Entry) -> Option<Command> {
    Some(HomeCommand::Select(entry).command())
}

impl HomeFocus {
    pub(super) fn navigate(&mut self, nav: Nav, services: &Services) -> Option<Command> {
        let choices = &services.choices;
        match (nav, *self) {
            (Nav::More, _) => option_stepper(choices.main_option()?, choices).more,
            (Nav::Less, _) => option_stepper(choices.main_option()?, choices).less,
            (Nav::Next | Nav::Previous, _) => {
                let next = nav.cycle(open_section(services), sections(services).len());
                select(entries_at(next, services)?[0])
            }
            (_, Self::Cards) => self.navigate_cards(nav, services),
            (_, Self::Rail(index)) => self.navigate_rail(index, nav, services),
            (_, Self::Extra(index)) => self.navigate_extras(index, nav, services),
        }
    }

    fn navigate_cards(&mut self, nav: Nav, services: &Services) -> Option<Command> {
        let section = open_section(services);
        let cards = entries_at(section, services)?;
        let index = cards.iter().position(|&entry| entry == services.choices.entry())?;
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        match nav {
            Nav::Accept => Some(HomeCommand::OpenEntry.command()),
            Nav::Left if column > 0 => select(cards[index - 1]),
            Nav::Right if column + 1 < COLUMNS => select(*cards.get(index + 1)?),
            Nav::Up if row > 0 => select(cards[index - COLUMNS]),
            Nav::Down if (row + 1) * COLUMNS < cards.len() => {
                select(cards[(index + COLUMNS).min(cards.len() - 1)])
            }
            // Past the last or the first row, go on into the next or the previous section.
            Nav::Down => select(entries_at(section + 1, services)?[0]),
            Nav::Up if !services.home_layout.is_narrow => {
                select(*entries_at(section.checked_sub(1)?, services)?.last()?)
            }
            Nav::Left | Nav::Up | Nav::Back => {
                *self = Self::Rail(section);
                None
            }
            Nav::Erase if !extras(services).is_empty() => {
                *self = Self::Extra(0);
                None
            }
            _ => None,
        }
    }

    fn navigate_rail(&mut self, index: usize, nav: Nav, services: &Services) -> Option<Command> {
        let (along, toward_cards) = if services.home_layout.is_narrow {
            ([Nav::Left, Nav::Right], Nav::Down)
        } else {
            ([Nav::Up, Nav::Down], Nav::Right)
        };
        let (section_count, places) = (sections(services).len(), other_places(services));
        if along.contains(&nav) {
            *self = Self::Rail(nav.cycle(index, section_count + places.len()));
        } else if nav == Nav::Accept && index >= section_count {
            return Some(places.get(index - section_count)?.command.clone());
        } else if nav == Nav::Back {
            *self = Self::Cards;
        } else if nav == Nav::Accept || nav == toward_cards {
            *self = Self::Cards;
            if index != open_section(services) {
                return select(entries_at(index, services)?[0]);
            }
        }
        None
    }

    fn navigate_extras(&mut self, index: usize, nav: Nav, services: &Services) -> Option<Command> {
        let extras = extras(services);
        match nav {
            Nav::Accept => return extras.get(index)?.more.clone(),
            Nav::Left | Nav::Right if !extras.is_empty() => {
                *self = Self::Extra(nav.cycle(index, extras.len()));
            }
            Nav::Up | Nav::Back | Nav::Erase => *self = Self::Cards,
            _ => {}
        }
        None
    }
}
