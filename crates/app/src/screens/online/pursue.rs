//! Where an [`Intent`] leads.

use super::daily::DailyDialog;
use super::name::ask_for_name;
use super::server::ask_for_server;
use crate::online::Intent;
use crate::screen::Transition;
use crate::screens::leaderboards::LeaderboardsScreen;
use crate::screens::room::RoomScreen;
use crate::services::Services;

/// Goes ahead, or asks for what is still missing. The app calls this again once that is stored.
pub(crate) fn pursue(intent: Intent, services: &mut Services) -> Transition {
    let Some(server) = services.online.server().cloned() else {
        return Transition::open(ask_for_server(Some(intent), services));
    };
    match (intent, services.online.name().cloned()) {
        (Intent::Leaderboards, _) => Transition::open(LeaderboardsScreen::new(services)),
        (intent, None) => Transition::open(ask_for_name(server, Some(intent), services)),
        (Intent::Room(want), Some(name)) => {
            Transition::start(RoomScreen::new(server, want, name, services))
        }
        (Intent::Daily, Some(_)) => Transition::open(DailyDialog::new(services)),
        (Intent::Post(id), Some(_)) => {
            services.online.post(id);
            Transition::Stay
        }
    }
}
