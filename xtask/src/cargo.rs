//! Running Cargo.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

pub(crate) struct Built {
    /// A program or a wasm module.
    pub(crate) path: PathBuf,
    /// The manifest of each crate that went into making it.
    pub(crate) manifests: BTreeSet<PathBuf>,
}

/// The Cargo that started this task, in the project's root.
pub(crate) fn command() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(crate::root());
    cargo
}

pub(crate) fn build(args: &[&str]) -> Result<Built> {
    let mut cargo = command();
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]).args(args);
    let output = cargo.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the build failed");
    let messages: Vec<Value> =
        Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>()?;
    let path = messages.iter().rev().find_map(|message| {
        let module = message["filenames"][0].as_str().filter(|file| file.ends_with(".wasm"));
        message["executable"].as_str().or(module)
    });
    let manifests = messages.iter().filter_map(|message| message["manifest_path"].as_str());
    Ok(Built {
        path: path.context("the build made no program")?.into(),
        manifests: manifests.map(PathBuf::from).collect(),
    })
}
