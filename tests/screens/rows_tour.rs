//! A walk over every card, row and stage, since each has words of its own while it has the focus.

use fourfall_app::{JourneyView, ScreenView};
use fourfall_words::Language;

use crate::player::ScreenKind::{Home, Journey, List};
use crate::player::{Card, Device, Player, Rail, Stop};
use crate::tour::{NAMES, NEW_MODE, OPENERS, PUZZLES};

pub(crate) fn take(device: Device, language: Language, check: &mut dyn FnMut(Stop<'_>)) {
    let player = &mut Player::new(device, language, check);
    cards(player);
    stages(player);
    every_row(player.launch("").go_to(Rail::Settings));
    every_row(player.launch("").open(NEW_MODE).keys("Enter").fill_in(NAMES[0]));
    every_row(player.launch("").open(OPENERS));
    every_row(player.launch("").open(PUZZLES));
    every_row(player.launch("").keys("H T"));
}

fn cards(player: &mut Player<'_>) {
    use Rail::{Classics, Online, Play, Train, Variants, Versus};
    for section in [Play, Classics, Variants, Versus, Train, Online] {
        for index in 0..player.launch("").go_to(section).home().cards.len() {
            player.choose(Card { section, index }).see(Home, "");
        }
    }
}

fn stages(player: &mut Player<'_>) {
    player.launch("game.open_all = true").go_to(Rail::Journey);
    for chapter in 0..map(player).chapters.len() {
        let open = map(player).chapters.remove(chapter).command;
        player.run(open);
        for index in 0..map(player).stages.len() {
            let stage = map(player).stages.remove(index);
            if !stage.chosen {
                player.run(stage.command);
            }
            player.see(Journey, "");
        }
    }
}

fn map<'a>(player: &'a Player<'_>) -> JourneyView<'a> {
    let ScreenView::Journey(map) = player.app.view().screen else { panic!("not at the map") };
    *map
}

fn every_row(player: &mut Player<'_>) {
    for _ in 0..player.list().tabs.len().max(1) {
        for _ in 0..player.list().rows.len() {
            player.see(List, "").keys("Down");
        }
        player.keys("Tab");
    }
}
