//! Terminals with few colours or only ASCII, and what fits in 80 × 24.

use std::collections::BTreeSet;

use fourfall_engine::Mode;

use crate::game::{Game, HOME, Setup, ZEN};
use crate::reading::Well;

/// The output of a walk through play, help, the settings, the results and home.
fn tour(variables: &[(&str, &str)], settings: &str) -> String {
    let mut game = Setup { variables, settings, ..ZEN }.start();
    game.see("NEXT");
    game.send("c h");
    game.see("How to play");
    game.send("\x1b");
    game.see_no("How to play");
    game.send("p");
    game.click("Settings");
    game.click("Handling");
    game.see("DAS");
    game.send("\x1b");
    game.see("Paused");
    game.send("qg");
    game.see("Play again");
    let first = finish(game);

    let mut game = Setup { variables, settings, ..HOME }.start();
    game.see("Sprint");
    first + &finish(game)
}

fn finish(mut game: Game) -> String {
    game.send("\x03");
    game.end();
    String::from_utf8(game.output.clone()).unwrap()
}

/// The ways in which some output names colours.
fn palettes(output: &str) -> Vec<&'static str> {
    let mut found = BTreeSet::new();
    for sequence in output.split("\x1b[").skip(1) {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic()).unwrap();
        let Some(codes) = sequence[..=end].strip_suffix('m') else { continue };
        let mut codes = codes.split(';').map(|code| code.parse().unwrap_or(0));
        while let Some(code) = codes.next() {
            let (palette, arguments) = match code {
                30..=37 | 40..=47 | 90..=97 | 100..=107 => ("16", 0),
                38 | 48 | 58 if codes.next() == Some(5) => ("256", 1),
                38 | 48 | 58 => ("true", 3),
                _ => continue,
            };
            found.insert(palette);
            for _ in 0..arguments {
                codes.next();
            }
        }
    }
    Vec::from_iter(found)
}

#[test]
fn no_color_sends_no_colours() {
    let output = tour(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")], "");
    assert_eq!(palettes(&output), [""; 0]);
}

#[test]
fn each_terminal_is_sent_only_its_own_kind_of_colour() {
    assert_eq!(palettes(&tour(&[("TERM", "xterm")], "")), ["16"]);
    assert_eq!(palettes(&tour(&[("TERM", "xterm-256color")], "")), ["256"]);
    assert_eq!(palettes(&tour(&[("COLORTERM", "truecolor")], "")), ["true"]);
}

#[test]
fn the_colour_setting_overrules_the_environment() {
    assert_eq!(palettes(&tour(&[("NO_COLOR", "1")], "terminal.colours = '256'")), ["256"]);
}

#[test]
fn the_ascii_setting_sends_only_ascii() {
    let output = tour(&[], "terminal.ascii = true");
    assert_eq!(output.chars().find(|symbol| !symbol.is_ascii()), None);
}

#[test]
fn every_mode_shows_its_whole_well_at_80x24() {
    for mode in Mode::solo() {
        let (name, rules) = (mode.name(), mode.rules());
        let (columns, rows) = (rules.width() as usize, rules.visible_rows() as usize);
        // Cells are square: two characters side by side, or half of one.
        let sizes = [(2 * columns, rows), (columns, rows.div_ceil(2))];
        let mut game = Setup { args: &format!("play {name}"), ..HOME }.start();
        game.wait(&format!("the well of {name}"), |game| {
            Well::on(game).filter(|well| sizes.contains(&(well.width, well.height)))
        });
        game.see("move");
    }
}
