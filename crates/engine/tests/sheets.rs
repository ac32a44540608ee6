//! Reading and writing rule sheets, and the replays that carry them.

use fourfall_engine::{
    Action, Input, Mode, Playback, Recording, Replay, Setup, Sheet, SheetFault, Start,
};

fn read(text: &str) -> Sheet {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Sheet>().unwrap_err().to_string()
}

#[test]
fn a_modes_whole_sheet_gives_that_mode_on_any_base() {
    for mode in Mode::every() {
        let whole = Sheet::of(mode).to_string();
        for base in Mode::every() {
            let moved = whole.replace(&format!("base = \"{mode}\""), &format!("base = \"{base}\""));
            assert_eq!(Setup::of_sheet(&read(&moved)), Setup::new(mode), "{mode} on {base}");
        }
    }
}

#[test]
fn a_level_or_goal_that_a_mode_offers_is_still_that_mode() {
    let setup = Setup::of_sheet(&read("base = 'sprint'\ngoal_lines = 100"));
    assert_eq!((setup.mode, setup.options.goal, setup.sheet()), (Mode::SPRINT, Some(100), None));
    let setup = Setup::of_sheet(&read("base = 'marathon'\nstart_level = 20"));
    assert_eq!((setup.options.level, setup.sheet()), (Some(20), None));

    for other in ["base = 'sprint'\ngoal_lines = 39", "base = 'marathon'\nstart_level = 21"] {
        assert!(Setup::of_sheet(&read(other)).rules().unwrap().is_custom(), "{other}");
    }
}

#[test]
fn a_sheet_as_people_save_it_reads_as_a_clean_one() {
    let clean = read("name = \"Dash\"\nbase = \"sprint\"\nhold = false\ntime_limit = \"2:00\"\n");
    for messy in [
        "\u{feff}name = \"Dash\"\r\nbase = \"sprint\"\r\nhold = false\r\ntime_limit = \"120s\"\r\n",
        "NAME = \"Dash\"\nBase = \"SPRINT\"\nHOLD = FALSE\nTime-Limit = \"2M\"",
        "time_limit = 2:00 # minutes\n\n  hold=off\nbase = sprint\nname = Dash  \n",
        "name = “Dash”\nbase\u{a0}=\u{a0}'sprint'\nhold = \"no\"\ntime_limit = 120 s",
        "name = 'Dash'\rbase = 'sprint'\rhold = false\rtime_limit = '1m 60s'\r",
        "name = 'Dash'\nbase = 'sprint'\nhold = false\n\"time limit\" = 0:02:00.0",
    ] {
        assert_eq!(read(messy), clean, "{messy:?}");
    }
    let board = read("base = 'zen'\nwidth = 4\nboard = 'T.../XX.X'");
    for rows in ["\"\"\"\r\n  t...\r\n  xx.x\r\n\"\"\"", "['T...', 'XX.X',]"] {
        assert_eq!(read(&format!("base = 'zen'\nwidth = 4\nboard = {rows}")), board);
    }
}

#[test]
fn a_wrong_value_gets_its_line_and_what_is_allowed() {
    for (line, message) in [
        ("width = 21", "width is '21'; use 4 to 20"),
        ("height = 3", "height is '3'; use 4 to 40"),
        ("height = 99999999999999999999", "height is '99999999999999999999'; use 4 to 40"),
        ("previews = -1", "previews is '-1'; use 0 to 6"),
        ("hold = 'maybe'", "hold is 'maybe'; use true or false"),
        ("spins = 's'", "spins is 's'; use none, t or all"),
        ("time_limit = 120", "time_limit is '120'; use off or a time from 1s to 24:00:00"),
        ("time_limit = 1:75", "time_limit is '1:75'; use off or a time from 1s to 24:00:00"),
        ("garbage_start = 19", "garbage_start is '19'; use off or 1 to 18"),
        ("queue = 'TIX'", "queue is 'TIX'; use 0 to 10000 of the letters IOTSZJL"),
        ("line_attack = []", "line_attack is ''; use a list of 1 to 16 numbers from 0 to 99"),
        ("fade_time = '2s'", "fade_time does nothing while blocks is 'visible'"),
        ("base = 'zen'", "base is set a second time"),
        ("width", "it is not of the form key = value; check its quotes and brackets"),
        ("name = 'open", "it is not of the form key = value; check its quotes and brackets"),
        ("width =", "it is not of the form key = value; check its quotes and brackets"),
        ("[well]", "a sheet has no sections or tables; write each key on a line of its own"),
    ] {
        let text = format!("base = 'marathon'\r\n# A comment\r\n{line}\r\nghost = true\r\n");
        assert_eq!(refusal(&text), format!("line 3: {message}"));
    }
    assert!(refusal("base = 'sprnt'").starts_with("line 1: base is 'sprnt'; use marathon, sprint"));
    assert_eq!(refusal(""), "it names no base; add a line such as base = \"marathon\"");
}

#[test]
fn a_misspelt_key_gets_the_nearest_right_one() {
    for (typed, meant) in [
        ("widht", "width"),
        ("preview", "previews"),
        ("Hieght", "height"),
        ("bsae", "base"),
        ("lines", "goal_lines"),
        ("timelimit", "time_limit"),
        ("ghost_piece", "ghost"),
    ] {
        let expected = format!("line 1: there is no key '{typed}'; did you mean {meant}?");
        assert_eq!(refusal(&format!("{typed} = 1")), expected);
    }
}

#[test]
fn keys_that_cannot_go_together_are_refused_at_the_line_that_broke_them() {
    for (text, message) in [
        ("base = 'pentomino'\nwidth = 4", "the well is too small for the I piece"),
        ("base = 'big'\nwidth = 9", "pieces of double size need an even width"),
        (
            "base = 'zen'\npieces = 'I'\nshapes = ['P=XX']",
            "P has a shape, but is not among the pieces",
        ),
        (
            "base = 'mono'\nlock = 'manual'",
            "no piece could ever lock; allow hard_drop, or change lock or gravity",
        ),
        (
            "base = 'sprint'\ntime_limit = '1m'\ngoal_time = '2m'",
            "a limit would end the game before its goal could be reached",
        ),
        ("base = 'retro'\ngravity = '1s'", "gravity does nothing while clock is 'retro'"),
    ] {
        assert_eq!(refusal(text), format!("line 2: {message}"));
    }
}

#[test]
fn the_fixed_keys_work_at_their_ends_on_every_base_whose_pieces_fit() {
    for base in Mode::every().filter(|&base| base != Mode::BIG && base != Mode::PENTOMINO) {
        for (width, height) in [(4, 4), (4, 40), (20, 4), (20, 40)] {
            let text = format!(
                "base = '{base}'\nwidth = {width}\nheight = {height}\nhold = true\npreviews = 6"
            );
            let recording = Recording::new(Start::new(Setup::of_sheet(&read(&text)), 0));
            let game = recording.unwrap().game().clone();
            assert_eq!((game.rules().width(), game.rules().visible_rows()), (width, height));
            assert!(game.falling().is_some(), "{text}");
        }
    }
}

#[test]
fn a_strangers_sheet_is_only_data() {
    let padded = |length: usize| format!("base = 'zen'\n#{}", "x".repeat(length - 14));
    assert!(padded(64 * 1024).parse::<Sheet>().is_ok());
    assert_eq!(padded(64 * 1024 + 1).parse::<Sheet>().unwrap_err().fault, SheetFault::TooLong);
    assert!(format!("base = {}", "[".repeat(60_000)).parse::<Sheet>().is_err());

    let named = read(
        r#"name = "a\u001b[2J\n\u202e\"\nbase = 'x\\"
base = "zen""#,
    );
    assert_eq!(named.name(), "a[2J\"base = 'x\\");
    assert_eq!(read(&named.to_string()), named);
}

fn record(setup: Setup, inputs: &[(u64, Input)]) -> Replay {
    let mut recording = Recording::new(Start::new(setup, 0)).unwrap();
    for &(ms, input) in inputs {
        recording.input(ms, input);
    }
    recording.replay()
}

const DROP: (u64, Input) = (100, Input::Press(Action::HardDrop));

fn format_of(bytes: &[u8]) -> u8 {
    bytes[8]
}

#[test]
fn a_replay_carries_its_whole_sheet_and_its_name_gives_it_no_mode() {
    let sheet = read("name = 'sprint'\nbase = 'sprint'\ngoal_lines = 1");
    let replay = record(Setup::of_sheet(&sheet), &[DROP]);
    let bytes = replay.to_bytes();
    assert!(String::from_utf8_lossy(&bytes).contains(&sheet.to_string()));

    let again = Playback::new(Replay::from_bytes(&bytes).unwrap()).unwrap();
    assert_eq!(again.replay().start().setup.sheet(), Some(&sheet));
    assert!(again.game().rules().is_custom());
    assert_eq!((format_of(&bytes), replay.to_format_1()), (2, None));
}

#[test]
fn a_replay_that_claims_a_new_mode_with_other_rules_is_a_custom_game() {
    let mut bytes = record(Setup::new(Mode::BIG), &[]).to_bytes();
    let at = bytes.windows(15).position(|text| text == b"goal_lines = 40").unwrap();
    bytes[at + 13] = b'1';
    let body = bytes.len() - 4;
    let checksum = crc32fast::hash(&bytes[..body]).to_le_bytes();
    bytes[body..].copy_from_slice(&checksum);
    assert!(Replay::from_bytes(&bytes).unwrap().start().setup.rules().unwrap().is_custom());
}

#[test]
fn a_game_is_format_1_unless_it_needs_more() {
    let plain = record(Setup::new(Mode::SPRINT), &[DROP]);
    assert_eq!(format_of(&plain.to_bytes()), 1);
    assert_eq!(record(Setup::new(Mode::INVISIBLE), &[DROP]).to_format_1(), None);

    let assisted = record(Setup::new(Mode::SPRINT), &[(50, Input::Assisted), DROP]);
    assert_eq!(format_of(&assisted.to_bytes()), 2);
    assert_eq!(Replay::from_bytes(&assisted.to_bytes()).unwrap(), assisted);
    assert_eq!(assisted.to_format_1(), Some(plain.to_bytes()));
}

/// The same bytes with rules revision 1, which follows the sheet.
fn as_first_revision(replay: &Replay) -> Result<Playback, fourfall_engine::Error> {
    let mut bytes = replay.to_bytes();
    let at = bytes.windows(7).position(|start| start == b"\x02\x05grade").unwrap();
    bytes[at] = 1;
    let body = bytes.len() - 4;
    let checksum = crc32fast::hash(&bytes[..body]).to_le_bytes();
    bytes[body..].copy_from_slice(&checksum);
    Playback::new(Replay::from_bytes(&bytes)?)
}

#[test]
fn an_old_grade_game_keeps_the_old_rule_and_a_new_one_is_format_1_only_if_that_is_the_same_game() {
    let mut setup = Setup::new(Mode::GRADE);
    setup.queue = Mode::GRADE.parse_queue("IO").unwrap();
    setup.board = Some(Mode::GRADE.parse_board("XXX....XXX").unwrap());
    let down = Input::Press(Action::SoftDrop);
    let with_key_in_the_clear = |action| {
        let clear = [
            (0, down),
            (400, Input::Release(Action::SoftDrop)),
            (400, Input::Charge(Action::Right)),
        ];
        let after = [(500, Input::Press(action)), (1_800, down), (2_300, Input::ReleaseAll)];
        record(setup.clone(), &[clear.as_slice(), &after].concat())
    };

    let changed = with_key_in_the_clear(Action::Left);
    let mut old = as_first_revision(&changed).unwrap();
    old.seek(2_300);
    assert_eq!(old.game().board().to_string(), "OO......../OO........");
    assert_eq!(format_of(&old.replay().to_bytes()), 1);
    assert_eq!(changed.to_format_1(), None);

    let same = with_key_in_the_clear(Action::Right);
    let posted = Replay::from_bytes(&same.to_format_1().unwrap()).unwrap();
    assert_eq!((format_of(&same.to_bytes()), posted.outcome()), (2, same.outcome()));
}
