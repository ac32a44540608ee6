//! The bot, checked against the engine.

mod placements;

use fourfall_engine::{Action, Event, Game, Input};

fn tap(game: &mut Game, action: Action) -> Vec<Event> {
    let events = game.input(0, Input::Press(action)).to_vec();
    game.input(0, Input::Release(action));
    events
}
