//! On every screen, a notice leaves the titles, the key hints and the buttons in view.

use fourfall_app::library::Notice;
use fourfall_app::{App, GameReply, Reply};

use crate::parts::{controls, titles};
use crate::player::Stop;
use crate::window::Window;
use crate::{phone, terminal};

/// Brings up one of the longest notices, and returns its text.
fn notify(stop: &mut Stop<'_>) -> String {
    stop.app.reply(stop.now, Reply::Game(GameReply::Notice(Notice::StorageBlocked)));
    stop.app.view().notice.expect("there is a notice").to_owned()
}

fn vital_words(app: &App) -> Vec<String> {
    let (buttons, hints) = controls(app.view());
    let mut words = titles(app.view());
    words.extend(buttons.into_iter().map(|button| button.label));
    for hint in hints {
        words.extend([hint.keys_text(), hint.label]);
    }
    words
}

pub(crate) fn faults_in_window(stop: &mut Stop<'_>, window: &mut Window) -> Vec<String> {
    let (notice, vital) = (notify(stop), vital_words(stop.app));
    let texts = window.texts(stop.app, stop.now);
    let (size, regions) = (window.area.size(), &window.layout.regions);
    let card = regions.iter().find(|region| region.label == notice).unwrap().area;
    assert!(window.area.contains_rect(card), "{}, at {size}", stop.name);
    let mut covered: Vec<_> = texts
        .iter()
        .filter(|drawn| vital.contains(&drawn.text))
        .map(|drawn| (drawn.text.as_str(), drawn.area))
        .collect();
    covered.extend(phone::play_buttons(&window.layout).map(|area| ("a play button", area)));
    covered.retain(|(_, area)| area.shrink(1.0).intersects(card));
    covered.into_iter().map(|(name, _)| format!("at {size}: {name:?} is covered")).collect()
}

pub(crate) fn faults_in_terminal(stop: &mut Stop<'_>) -> Vec<String> {
    let (notice, mut lost) = (notify(stop), vital_words(stop.app));
    let screen = terminal::lines(stop.app, terminal::LEAST_SIZE).join("\n");
    lost.extend(notice.split(' ').map(String::from));
    lost.retain(|words| !terminal::shows(&screen, words));
    if lost.is_empty() { Vec::new() } else { vec![format!("lost {lost:?}\n{screen}")] }
}
