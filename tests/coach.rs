//! `review` and `fumen`, through the real binary.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// The exit code, and standard output or else standard error.
fn fourfall(folder: &Path, args: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    let output = command.args(args).current_dir(folder).output().unwrap();
    let text = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(text).unwrap())
}

#[test]
fn review_names_the_piece_that_covered_a_hole() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| fourfall(folder.path(), &line.split(' ').collect::<Vec<_>>());
    run("sim --mode minimal --board ...JJJJJJJ --queue SO --inputs drop --save game");
    let sentence = "Covered a hole; the S fitted flat two columns left";
    let expected =
        format!("Pieces 1, quads 0, mistakes 1, finesse 100%\n  0:00  Piece 1    {sentence}\n");
    assert_eq!(run("review game"), (0, expected));
    let findings: Value = serde_json::from_str(&run("review game --json").1).unwrap();
    assert_eq!([&findings[0]["piece"], &findings[0]["text"]], [&json!(1), &json!(sentence)]);

    run("sim --mode cascade --inputs down --save classic");
    for (line, cause) in
        [("review classic", "needs the standard field"), ("review game --second", "has one player")]
    {
        let (code, message) = run(line);
        assert!(code == 1 && message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_board_goes_through_a_fumen_and_a_bad_one_gets_one_line() {
    let run = |args: &[&str]| fourfall(Path::new("."), args);
    let (_, fumen) = run(&["fumen", "encode", "--board", "tt......../XXXXXXXXXX"]);
    let (code, decoded) = run(&["fumen", "decode", &format!("https://example.org/?{fumen}")]);
    let expected = json!({"pages": 1, "board": ["TT........", "XXXXXXXXXX"]});
    assert_eq!((code, serde_json::from_str::<Value>(&decoded).unwrap()), (0, expected));

    assert_eq!(run(&["fumen", "decode", "try", fumen.trim(), "for", "size"]), (0, decoded));

    for (args, expected_code, cause) in [
        (&["fumen", "decode", &fumen[..9]][..], 1, "cut short on page 1"),
        (&["fumen", "encode", "--board", "XX"], 2, "row 1 has 2 cells"),
        (&["fumen"], 2, "decode, encode"),
    ] {
        let (code, message) = run(args);
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
        assert_eq!(code, expected_code);
    }
}
