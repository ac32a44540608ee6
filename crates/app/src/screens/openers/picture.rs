//! An opener's first picture, beside a list.

use fourfall_bot::Placement;
use fourfall_coach::Opener;
use fourfall_engine::{Game, Mode, Setup};

use crate::command::Command;
use crate::play::still_scene;
use crate::settings::Settings;
use crate::view::{Overlay, Scene, SmallWell};

pub(super) struct Picture {
    /// It has only the stack that the opener starts from.
    game: Game,
    pieces: Vec<Placement>,
}

impl Picture {
    /// With no opener, it is an empty well.
    pub(super) fn of(opener: Option<&Opener>) -> Self {
        let mut setup = Setup::new(Mode::MARATHON);
        setup.board =
            opener.and_then(|it| Mode::MARATHON.parse_board(&it.start().to_string()).ok());
        let game = Game::new(&setup).expect("a board that has been read can be played");
        Self { game, pieces: opener.map(|it| it.picture().into()).unwrap_or_default() }
    }

    pub(super) fn well(&self, command: Command, settings: &Settings) -> SmallWell<'_> {
        let overlays =
            self.pieces.iter().map(|it| Overlay::Guide(it.piece, it.cells().into(), 1.0)).collect();
        SmallWell::preview(
            Scene {
                shows_piece: false,
                overlays,
                ..still_scene(&self.game, Mode::MARATHON, settings)
            },
            command,
        )
    }
}
