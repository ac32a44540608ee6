//! Where an [`Intent`] leads.

use fourfall_protocol::Want;

use super::daily::DailyDialog;
use super::name::ask_for_name;
use super::server::ask_for_server;
use crate::online::Intent;
use crate::screen::Transition;
use crate::screens::leaderboards::LeaderboardsScreen;
use crate::screens::room::{OpenRoomsScreen, RoomScreen};
use crate::services::Services;

/// Goes ahead, or asks for what is still missing. The app calls this again once that is stored.
pub(crate) fn pursue(intent: Intent, services: &mut Services) -> Transition {
    let Some(server) = services.online.server().cloned() else {
        return Transition::open(ask_for_server(Some(intent), services));
    };
    match (intent, services.online.identity()) {
        (Intent::Leaderboards, _) => Transition::open(LeaderboardsScreen::new(services)),
        (Intent::OpenRooms, _) => Transition::open(OpenRoomsScreen::default()),
        (Intent::Room(want), None) | (Intent::RoomWithNewName(want), _) => {
            if let Want::Join(code) = &want {
                services.online.invitation = Some(code.clone());
            }
            Transition::open(ask_for_name(server, Some(Intent::Room(want)), services))
        }
        (intent, None) => Transition::open(ask_for_name(server, Some(intent), services)),
        (Intent::Room(want), Some(who)) => {
            services.online.invitation = None;
            Transition::start(RoomScreen::online(server, want, who, services))
        }
        (Intent::Daily, Some(_)) => Transition::open(DailyDialog::new(services)),
        (Intent::Post(id), Some(_)) => {
            services.online.post(id);
            Transition::Stay
        }
    }
}
