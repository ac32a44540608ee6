//! Running Cargo.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

use crate::project;

/// The result of a build.
pub(crate) struct Artifact {
    /// A program, a wasm module or the folder of the web build.
    pub(crate) path: PathBuf,
    /// The manifest of each crate that went into making it.
    pub(crate) manifests: BTreeSet<PathBuf>,
}

/// The Cargo that started this task, in the project's root.
pub(crate) fn command() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(project::root());
    cargo
}

/// Runs `cargo build`, and returns the last program or wasm module that it made.
pub(crate) fn build(args: &[&str]) -> Result<Artifact> {
    let mut cargo = command();
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]).args(args);
    let output = cargo.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the build failed");

    let mut path = None;
    let mut manifests = BTreeSet::new();
    for message in Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let message = message?;
        if let Some(program) = message["executable"].as_str() {
            path = Some(PathBuf::from(program));
        } else if let Some(file) = message["filenames"][0].as_str()
            && file.ends_with(".wasm")
        {
            path = Some(PathBuf::from(file));
        }
        if let Some(manifest) = message["manifest_path"].as_str() {
            manifests.insert(PathBuf::from(manifest));
        }
    }
    Ok(Artifact { path: path.context("the build made no program")?, manifests })
}
