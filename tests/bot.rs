//! `perft`, `bot` and `arena`, through the real binary.

use std::process::{Command, Output, Stdio};

use serde_json::Value;

const FOURFALL: &str = env!("CARGO_BIN_EXE_fourfall");

fn fourfall(args: &[&str]) -> Output {
    Command::new(FOURFALL).args(args).stdin(Stdio::null()).output().unwrap()
}

#[test]
fn every_perft_case_passes() {
    let cases: Vec<_> = include_str!("cases/perft.jsonl").lines().collect();
    assert_eq!(cases.len(), 5);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let (board, queue) = (case["board"].as_str().unwrap(), case["queue"].as_str().unwrap());
        for (last, nodes) in case["nodes"].as_array().unwrap().iter().enumerate() {
            let output = fourfall(&["perft", "--queue", &queue[..=last], "--board", board]);
            assert_eq!(String::from_utf8_lossy(&output.stdout), format!("{nodes}\n"), "{line}");
        }
    }
}
