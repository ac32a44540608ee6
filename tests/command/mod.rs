//! Running the real binary on a data folder of its own.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

pub(crate) const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format1");

pub(crate) fn fourfall(home: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_fourfall"))
        .args(args)
        .env("FOURFALL_HOME", home)
        .current_dir(home)
        .output()
        .unwrap()
}

/// Runs a command that must succeed with no warning, and parses what it prints.
pub(crate) fn json(home: &Path, args: &[&str]) -> Value {
    let output = fourfall(home, args);
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr)),
        (Some(0), "".into())
    );
    serde_json::from_slice(&output.stdout).unwrap()
}
