//! Internal to fourfall: its typefaces.
//!
//! Inter sets Latin, Greek and Cyrillic. Five parts of Noto Sans CJK set Chinese, Japanese and Korean.
//! A desktop has those built in. A browser fetches each when a character first needs it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub const INTER_MEDIUM: &[u8] = include_bytes!("../../../assets/Inter-Medium.otf");
pub const INTER_SEMIBOLD: &[u8] = include_bytes!("../../../assets/Inter-SemiBold.otf");
pub const INTER_BOLD: &[u8] = include_bytes!("../../../assets/Inter-Bold.otf");

/// `assets/subset_noto.py` says which characters each has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CjkFont {
    Japanese,
    Chinese,
    Korean,
    RareHan,
    RareHangul,
}

const COUNT: usize = CjkFont::ALL.len();

static FETCHED: [OnceLock<Vec<u8>>; COUNT] = [const { OnceLock::new() }; COUNT];
static IS_WANTED: [AtomicBool; COUNT] = [const { AtomicBool::new(false) }; COUNT];

impl CjkFont {
    pub const ALL: [Self; 5] =
        [Self::Japanese, Self::Chinese, Self::Korean, Self::RareHan, Self::RareHangul];

    /// The one that has every character of a language's messages, if Inter does not.
    pub fn of_language(code: &str) -> Option<Self> {
        match code {
            "ja" => Some(Self::Japanese),
            "ko" => Some(Self::Korean),
            "zh-Hans" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// All of them, with a language's own first, since some characters differ in shape by region.
    pub fn in_order_for(code: &str) -> impl Iterator<Item = Self> {
        let own = Self::of_language(code);
        own.into_iter().chain(Self::ALL.into_iter().filter(move |&font| Some(font) != own))
    }

    /// Whether it is worth fetching to look for this character.
    pub fn may_have(self, letter: char) -> bool {
        match letter {
            '\u{3040}'..='\u{30ff}' | '\u{ff61}'..='\u{ff9f}' => self == Self::Japanese,
            '\u{3000}'..='\u{303f}' | '\u{ff01}'..='\u{ffe6}' => {
                matches!(self, Self::Japanese | Self::Chinese)
            }
            '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' => {
                matches!(self, Self::Japanese | Self::Chinese | Self::RareHan)
            }
            '\u{3131}'..='\u{318e}' => self == Self::Korean,
            '\u{ac00}'..='\u{d7a3}' => matches!(self, Self::Korean | Self::RareHangul),
            _ => false,
        }
    }

    /// In `assets`, and in the web build.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Japanese => "NotoSans-Japanese.otf",
            Self::Chinese => "NotoSans-Chinese.otf",
            Self::Korean => "NotoSans-Korean.otf",
            Self::RareHan => "NotoSans-RareHan.otf",
            Self::RareHangul => "NotoSans-RareHangul.otf",
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn bytes(self) -> Option<&'static [u8]> {
        Some(match self {
            Self::Japanese => include_bytes!("../../../assets/NotoSans-Japanese.otf"),
            Self::Chinese => include_bytes!("../../../assets/NotoSans-Chinese.otf"),
            Self::Korean => include_bytes!("../../../assets/NotoSans-Korean.otf"),
            Self::RareHan => include_bytes!("../../../assets/NotoSans-RareHan.otf"),
            Self::RareHangul => include_bytes!("../../../assets/NotoSans-RareHangul.otf"),
        })
    }

    /// There are none until they have been fetched.
    #[cfg(target_family = "wasm")]
    pub fn bytes(self) -> Option<&'static [u8]> {
        FETCHED[self as usize].get().map(Vec::as_slice)
    }

    /// Notes that a character is waiting for it.
    pub fn want(self) {
        IS_WANTED[self as usize].store(true, Ordering::Relaxed);
    }

    pub fn is_wanted(self) -> bool {
        IS_WANTED[self as usize].load(Ordering::Relaxed)
    }

    pub fn set_fetched(self, bytes: Vec<u8>) {
        FETCHED[self as usize].get_or_init(|| bytes);
    }
}
