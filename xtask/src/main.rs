//! The web build, the release archive, and tasks that run the real program under Xvfb. Those need
//! Linux, `Xvfb` and `xdotool`.

mod bench;
mod cargo;
mod desktop;
mod dist;
mod e2e;
mod picture;
mod screenshots;
mod web;

use std::path::Path;

use anyhow::Result;
use cargo::build;
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Build the browser's game into target/web
    Web(web::Web),
    /// Make a release archive for this system, in target/dist
    Dist(dist::Dist),
    /// Play the real binary with real key events, and check what it shows
    E2e {
        /// Run only the tests whose names contain this
        filter: Option<String>,
    },
    /// Make the pictures of the README and the manual; also needs xterm
    Screenshots,
    /// Measure the window's memory and idle cost beside an empty window's
    Bench,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Web(web) => web.run(),
        Task::Dist(dist) => dist.run(),
        Task::E2e { filter } => e2e::run(&build(&[])?.path, &filter.unwrap_or_default()),
        Task::Screenshots => screenshots::run(&build(&["--release"])?.path),
        Task::Bench => {
            // With the game beside it, eframe is built with the same features.
            let empty = build(&["--release", "-p=fourfall", "-p=fourfall-gui", "--example=empty"])?;
            bench::run(&build(&["--release"])?.path, &empty.path)
        }
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the project")
}
