//! Starting the game, in whichever front end can run here.

use anyhow::Result;
use fourfall_app::{App, Host};
use fourfall_platform::Desktop;

use crate::cli::Play;

pub(crate) fn run(play: Option<&Play>, terminal: bool) -> Result<()> {
    let (mut host, launch) = Desktop::start();
    let mut app = App::new(&launch, host.now());
    if let Some(play) = play {
        app.play(play.mode.parse()?, play.level, play.seed)?;
    }
    let _ = terminal;
    Ok(fourfall_gui::run(&mut app, &mut host)?)
}
