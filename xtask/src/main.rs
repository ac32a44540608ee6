//! The web build, the release archive, and tasks that run the real program under Xvfb. Those need
//! Linux, `Xvfb` and `xdotool`.

mod bench;
mod cargo;
mod desktop;
mod dist;
mod e2e;
mod matches;
mod picture;
mod project;
mod runner;
mod screenshots;
mod systems;
mod wait;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use cargo::build;
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Build the browser's game into target/web
    Web(web::Web),
    /// Build the storage tests that crates/web runs in a browser, into target/library-tests
    LibraryTests,
    /// Make a release archive, in target/dist
    Dist(dist::Dist),
    /// Play the real binary with real key events, and check what it shows
    E2e(Tests),
    /// Play the real binary with PulseAudio and in kitty, which it needs
    Systems(Tests),
    /// Make the Windows archive and test it; needs Wine and MinGW
    Wine {
        /// Run only the tests whose names contain this
        filter: Option<String>,
    },
    /// Make the pictures of the README and the manual; also needs xterm
    Screenshots {
        /// Make only the pictures whose names contain this
        filter: Option<String>,
    },
    /// Play every TETR.IO match in a folder, and compare it with what its file states
    Matches { folder: PathBuf },
    /// Measure the window's memory and idle cost beside an empty window's
    Bench,
}

#[derive(clap::Args)]
struct Tests {
    /// Run only the tests whose names contain this
    filter: Option<String>,
    /// Test this build of the game, instead of making one
    #[arg(long)]
    program: Option<PathBuf>,
}

impl Tests {
    fn run(self, suite: &str, tests: &[(&str, runner::Test)]) -> Result<()> {
        let program = match self.program {
            Some(program) => program,
            None => build(&[])?.path,
        };
        runner::run(suite, tests, &program, &self.filter.unwrap_or_default())
    }
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Web(web) => web.run(),
        Task::LibraryTests => web::build_library_tests(),
        Task::Dist(dist) => dist.make().map(drop),
        Task::E2e(tests) => tests.run("e2e", e2e::TESTS),
        Task::Systems(tests) => tests.run("systems", systems::TESTS),
        Task::Wine { filter } => systems::wine::run(&filter.unwrap_or_default()),
        Task::Screenshots { filter } => {
            screenshots::run(&build(&["--release"])?.path, &filter.unwrap_or_default())
        }
        Task::Matches { folder } => matches::run(&folder),
        Task::Bench => {
            // Naming the game too gives the empty window the same eframe features as the game.
            let empty = build(&["--release", "-p=fourfall", "-p=fourfall-gui", "--example=empty"])?;
            bench::run(&build(&["--release"])?.path, &empty.path)
        }
    }
}
