//! Screens are painted in true colour and Unicode, and then brought down to what the terminal has.

use std::sync::LazyLock;

use fourfall_app::{Colours, Rgb};
use fourfall_words::{Language, current_language};
use ratatui::buffer::Cell;
use ratatui::style::Color;

static FROM_ENVIRONMENT: LazyLock<Colours> =
    LazyLock::new(|| detect(|name| std::env::var(name).unwrap_or_default()));

fn detect(variable: impl Fn(&str) -> String) -> Colours {
    let term = variable("TERM");
    if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
        Colours::None
    } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || term.ends_with("-direct")
        || cfg!(windows)
    {
        Colours::True
    } else if ["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"]
        .iter()
        .any(|hint| term.contains(hint))
    {
        Colours::Indexed
    } else {
        Colours::Sixteen
    }
}

pub(crate) fn resolve(setting: Colours) -> Colours {
    if setting == Colours::Auto { *FROM_ENVIRONMENT } else { setting }
}

pub(crate) fn true_colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// `on_light` says that the theme's ground is light.
pub(crate) fn reduce(colour: Color, depth: Colours, on_light: bool) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    match depth {
        Colours::Auto | Colours::True => colour,
        Colours::Indexed => {
            Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).index())
        }
        Colours::Sixteen => by_hue([red, green, blue].map(i32::from), on_light),
        Colours::None => Color::Reset,
    }
}

/// Nearest-colour matching turns the soft piece colours grey, so these go by hue alone. Surfaces
/// become plain black or white, which keeps text readable in any terminal's palette.
fn by_hue([red, green, blue]: [i32; 3], on_light: bool) -> Color {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = most - least;
    if chroma < 45 || most < 90 {
        return match (most, on_light) {
            (..90, false) | (..130, true) => Color::Black,
            (..140, false) | (..190, true) => Color::DarkGray,
            (..215, false) => Color::Gray,
            _ => Color::White,
        };
    }
    let hue = if most == red {
        60 * (green - blue) / chroma
    } else if most == green {
        120 + 60 * (blue - red) / chroma
    } else {
        240 + 60 * (red - green) / chroma
    };
    let (on_dark_ground, on_light_ground) = match hue.rem_euclid(360) {
        ..15 | 335.. => (Color::Red, Color::Red),
        15..39 => (Color::Yellow, Color::LightRed),
        39..75 => (Color::LightYellow, Color::Yellow),
        75..160 => (Color::Green, Color::Green),
        160..205 => (Color::Cyan, Color::Cyan),
        205..250 => (Color::LightBlue, Color::Blue),
        _ => (Color::Magenta, Color::Magenta),
    };
    if on_light { on_light_ground } else { on_dark_ground }
}

pub(crate) fn to_ascii(cell: &mut Cell) {
    let Some(symbol) = cell.symbol().chars().next().filter(|symbol| !symbol.is_ascii()) else {
        return;
    };
    cell.set_char(match symbol {
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '↑' => '^',
        '↓' => 'v',
        '\u{a0}' => ' ',
        '×' => 'x',
        '·' | '∘' | '…' => '.',
        '−' | '–' | '─' | '▀' => '-',
        '━' => '=',
        '│' | '┃' | '▌' | '▐' => '|',
        '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' | '▝' | '▘' => '+',
        '▄' => '_',
        '█' => '#',
        // Another language cannot be read without its own letters.
        _ if current_language() != Language::ENGLISH => symbol,
        _ => '?',
    });
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fourfall_app::{App, FileContents, Launch};

    use super::*;

    #[test]
    fn the_environment_decides_the_depth() {
        for (term, colorterm, no_color, depth) in [
            ("xterm-256color", "truecolor", "", Colours::True),
            ("xterm-256color", "", "", Colours::Indexed),
            ("linux", "", "", Colours::Sixteen),
            ("xterm-256color", "truecolor", "1", Colours::None),
            ("vt100", "", "", Colours::None),
        ] {
            let variable = |name: &str| match name {
                "TERM" => term.into(),
                "COLORTERM" => colorterm.into(),
                _ => no_color.into(),
            };
            assert_eq!(detect(variable), depth, "{term}");
        }
    }

    #[test]
    fn pieces_and_text_stay_apart_from_each_other_and_the_ground_at_every_depth() {
        for name in ["dark", "light", "high contrast"] {
            let settings = FileContents::Text(format!("look.theme = '{name}'"));
            let theme = App::new(&Launch { settings, ..Launch::default() }, 0).style().theme;
            for depth in [Colours::Indexed, Colours::Sixteen] {
                let shown = |colour| reduce(true_colour(colour), depth, theme.ground.is_light());
                let blocks = theme.pieces.into_iter().chain([theme.well, theme.garbage]);
                assert_eq!(blocks.map(shown).collect::<HashSet<_>>().len(), 9, "{name} {depth:?}");
                for surface in [theme.ground, theme.card, theme.raised].map(shown) {
                    assert!(![theme.text, theme.dim, theme.accent].map(shown).contains(&surface));
                }
            }
        }
    }
}
