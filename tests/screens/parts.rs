//! The parts of a view that must be readable wherever it is drawn.

use fourfall_app::{Button, KeyHint, ScreenView, Transport, View};

/// The buttons and the hints of the dialog or, with no dialog, of the screen.
pub(crate) fn controls(view: View<'_>) -> (Vec<Button>, Vec<KeyHint>) {
    if let Some(dialog) = view.dialog {
        return (dialog.buttons, dialog.keys);
    }
    let (buttons, hints) = match view.screen {
        ScreenView::Home(home) => {
            let offer = vec![home.offer().clone()];
            ([home.rail, offer, vec![home.play]].concat(), home.hints)
        }
        ScreenView::Journey(map) => (vec![map.card.play, map.today.button], map.hints),
        ScreenView::Title(title) => (vec![title.back], title.hints),
        ScreenView::Play(play) => match play.transport {
            Some(transport) => (Vec::new(), transport_hints(transport)),
            None => (play.corner.into_iter().map(|corner| corner.button).collect(), play.hints),
        },
        ScreenView::Duel(duel) if !duel.buttons.is_empty() => (duel.buttons, Vec::new()),
        ScreenView::Duel(duel) => {
            let [first, _] = duel.sides;
            (Vec::new(), first.play.transport.map_or(first.play.hints, transport_hints))
        }
        ScreenView::Group(group) if !group.buttons.is_empty() => (group.buttons, Vec::new()),
        ScreenView::Group(group) => {
            (Vec::new(), group.main.play.transport.map_or(group.main.play.hints, transport_hints))
        }
        ScreenView::Lobby(lobby) => (lobby.buttons, Vec::new()),
        ScreenView::Study(study) => (study.buttons, [study.keys, study.play.hints].concat()),
        // Four buttons take the line of the hints.
        ScreenView::Results(results) if results.buttons.len() > 3 => (results.buttons, Vec::new()),
        ScreenView::Results(results) => (results.buttons, results.hints),
        ScreenView::Analysis(analysis) => ([analysis.tabs, analysis.buttons].concat(), Vec::new()),
        ScreenView::List(list) => ([list.tabs, vec![list.back]].concat(), list.hints),
        ScreenView::Records(records) => ([records.tabs, records.buttons].concat(), records.hints),
    };
    (buttons, hints)
}

fn transport_hints(transport: Transport) -> Vec<KeyHint> {
    [transport.hints, transport.secondary_hints].concat()
}

/// The title of the dialog or, with no dialog, those of the screen.
pub(crate) fn titles(view: View<'_>) -> Vec<String> {
    if let Some(dialog) = view.dialog {
        return vec![dialog.title];
    }
    match view.screen {
        ScreenView::Home(home) => home.cards.into_iter().map(|card| card.title).collect(),
        ScreenView::Journey(map) => vec![map.chapter.into(), map.card.title.into()],
        ScreenView::Title(title) => vec![title.name.to_uppercase()],
        ScreenView::Play(play) => vec![play.title],
        ScreenView::Duel(duel) => vec![duel.heading],
        ScreenView::Group(group) => vec![group.heading],
        ScreenView::Lobby(lobby) => vec![lobby.title],
        ScreenView::Study(study) => vec![study.play.title],
        ScreenView::Results(results) => vec![results.heading],
        ScreenView::Analysis(analysis) => vec![analysis.headline],
        ScreenView::List(list) => vec![list.title.into()],
        ScreenView::Records(records) => vec![records.title],
    }
}
