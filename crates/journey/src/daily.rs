//! The games of the day, which follow from the date alone.

use fourfall_engine::Sheet;

use crate::named_sheet::NamedSheet;

#[derive(Debug)]
pub struct DailyGame {
    pub id: &'static str,
    sheet: NamedSheet,
}

macro_rules! daily {
    ($id:literal) => {
        DailyGame {
            id: $id,
            sheet: NamedSheet::new(
                concat!("today/", $id),
                include_str!(concat!("../daily/", $id, ".toml")),
            ),
        }
    };
}

/// Their number is no multiple of seven, so that a weekday does not always have the same games.
static ROTATION: [DailyGame; 13] = [
    daily!("dig_no_hold"),
    daily!("narrow"),
    daily!("giant_pieces"),
    daily!("flood"),
    daily!("chains"),
    daily!("fading"),
    daily!("eighty_pieces"),
    daily!("five_cells"),
    daily!("no_previews"),
    daily!("tiny_pieces"),
    daily!("ice"),
    daily!("one_way"),
    daily!("speeding"),
];

impl DailyGame {
    pub fn all() -> &'static [Self] {
        &ROTATION
    }

    /// `day` counts from 1 January 1970.
    pub fn of_day(day: u64) -> &'static Self {
        &ROTATION[(day % ROTATION.len() as u64) as usize]
    }

    /// It is the same for everyone. The multiplier is odd, so no two days share one.
    pub fn seed(day: u64) -> u64 {
        day.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// Its name is `today/` and the id.
    pub fn sheet(&self) -> Sheet {
        self.sheet.get().clone()
    }

    /// The game whose sheet has this name, such as `today/dig_no_hold`.
    pub fn named(sheet_name: &str) -> Option<&'static Self> {
        ROTATION.iter().find(|game| game.sheet.name == sheet_name)
    }

    /// The game whose name and rules the sheet has.
    pub fn of_sheet(sheet: &Sheet) -> Option<&'static Self> {
        Self::named(sheet.name()).filter(|game| game.sheet.has_rules_of(sheet))
    }
}

impl PartialEq for DailyGame {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for DailyGame {}
