//! `fourfall pc`, against worked cases from solution-finder.

#[expect(dead_code, reason = "other tests use the rest")]
mod command;

use command::{fourfall, json};
use fourfall_coach::Fumen;
use serde_json::{Value, json};

const OPENER: &str = "XXXX....XX/XXXX...XXX/XXXX..XXXX/XXXX...XXX";

fn pc(args: &[&str]) -> (Option<i32>, String) {
    let output = fourfall(tempfile::tempdir().unwrap().path(), &[&["pc"], args].concat());
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_worked_case_is_exact() {
    let home = tempfile::tempdir().unwrap();
    for line in include_str!("cases/perfect-clears.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (text, height) = (|key| case[key].as_str().unwrap(), case["height"].to_string());
        let mut args = vec![
            "pc",
            "--json",
            "--board",
            text("board"),
            "--height",
            &height,
            "--queue",
            text("queue"),
        ];
        args.extend((case["hold"] == false).then_some("--no-hold"));
        assert_eq!(
            json(home.path(), &args),
            json!({"solvable": case["solvable"], "of": case["of"]}),
            "{line}"
        );
    }
}

#[test]
fn a_board_and_a_pattern_read_the_same_however_they_are_pasted() {
    let fumen = format!("https://example.org/?{}", Fumen::encode_rows(OPENER).unwrap());
    for board in [OPENER, &fumen, &OPENER.replace('.', "_").replace('/', "\r\n")] {
        for pattern in ["*p4", " *P4 ", "'[IOTSZJL]p4'", "*!"] {
            assert_eq!(
                pc(&["--board", board, "--height=4", "--queue", pattern]).1,
                "61.19% (514 of 840)\n"
            );
        }
    }
}

#[test]
fn each_solution_of_one_queue_is_a_fumen_that_ends_in_an_empty_well() {
    let (_, text) = pc(&["--board", "XXXXXX..../XXXXXX....", "--queue", "OOSZSZS"]);
    assert!(text.starts_with("100.00% (1 of 1) at --height 2\n\nSolution 1: v115@"), "{text}");
    assert!(
        text.contains("  XXXXXXOOOO\n")
            && text.contains("  O (6,0) (6,1) (7,0) (7,1)")
            && !text.contains("Solution 2"),
        "{text}"
    );

    let (_, text) = pc(&["--queue", "IOTSZJLIOTS", "--solutions=3"]);
    let fumens: Vec<_> = text.lines().filter(|line| line.starts_with("Solution")).collect();
    assert!(fumens.len() == 3 && text.contains("There are more"), "{text}");
    for fumen in fumens {
        let last = Fumen::decode(fumen).unwrap().pages()[9].clone();
        let (mut board, piece) = (last.board(), last.piece().unwrap());
        piece.cells.iter().for_each(|&(x, y)| board.fill(x, y, None));
        board.remove_full_rows();
        assert_eq!(board.stack_height(), 0);
    }
    assert_eq!(pc(&["--board", OPENER, "--queue", "OOOO"]).1, "0.00% (0 of 1) at --height 4\n");
}

#[test]
fn what_cannot_be_searched_is_refused_at_once_with_its_cause() {
    for (args, cause) in [
        (["--height=3", "--queue=*p7"], "30 empty cells"),
        (["--height=4", "--queue=*p7"], "it has 7 pieces, and --height 4 takes 10"),
        (["--height=4", "--queue=*p7,*p4"], "would take too long"),
        (["--height=8", "--queue=*p7"], "would take too long"),
        (["--height=0", "--queue=I"], "use 1 to 12"),
        (["--height=2", "--queue=*p8"], "from 1 to 7"),
        (["--height=2", "--queue=[IO"], "never closed"),
        (["--height=2", "--queue=IOQ"], "'Q'"),
    ] {
        let (code, text) = pc(&args);
        assert!(code == Some(2) && text.contains(cause), "{args:?}: {text}");
    }
}
