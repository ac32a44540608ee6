//! The web build, and tasks that run the real program under Xvfb. Those need Linux, `Xvfb` and
//! `xdotool`.

mod bench;
mod desktop;
mod e2e;
mod picture;
mod screenshots;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Build the browser's game into target/web
    Web(web::Web),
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
        Task::E2e { filter } => e2e::run(&build(&[])?, &filter.unwrap_or_default()),
        Task::Screenshots => screenshots::run(&build(&["--release"])?),
        Task::Bench => {
            let empty = build(&["--release", "--package=fourfall-gui", "--example=empty"])?;
            bench::run(&build(&["--release"])?, &empty)
        }
    }
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// Builds one program or wasm module, and returns its path.
fn build(args: &[&str]) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--message-format=json-render-diagnostics"]).args(args);
    let output = cargo.current_dir(root()).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the build failed");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let programs = messages.flatten().filter_map(|message| {
        let module = message["filenames"][0].as_str().filter(|file| file.ends_with(".wasm"));
        message["executable"].as_str().or(module).map(PathBuf::from)
    });
    programs.last().context("the build made no program")
}
