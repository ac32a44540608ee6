//! Submitting, listing and watching, and the operator's commands.

use std::fs;

use fourfall_bot::{Computer, Level};
use fourfall_engine::{Action, Input, Mode, Ranking, Recording, Replay, Script, Setup, Start};
use fourfall_net::fetch_blocking;
use fourfall_protocol::api::{Entry, NameStatus, PlayersBest, Receipt, file_to_post};
use fourfall_protocol::{Answer, Board, Call, Failure, HttpRequest, Token};
use serde_json::Value;

use crate::process::{Server, command};

const TOP_OUT_SCRIPT: &str = "drop*40";

fn played(start: Start, script: &str) -> Recording {
    let mut recording = Recording::new(start).unwrap();
    for (ms, input) in script.parse::<Script>().unwrap().timed(0) {
        match input {
            Some(input) => recording.input(ms, input),
            None => recording.advance(ms),
        };
    }
    recording
}

fn start(mode: Mode, seed: u64) -> Start {
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    Start::new(setup, 0)
}

pub(crate) fn marathon(seed: u64) -> Recording {
    played(start(Mode::MARATHON, seed), TOP_OUT_SCRIPT)
}

/// Two games of `grade` that end at the lowest grade. The second lasts longer, to a higher level.
pub(crate) fn short_and_long_grade(seed: u64) -> [Recording; 2] {
    let scripts = ["+down 600000ms", "+down +left 3000ms -left +right 3000ms -right 600000ms"];
    let games = scripts.map(|script| played(start(Mode::GRADE, seed), script));
    let [short, long] = games.each_ref().map(Recording::game);
    assert!(short.grade() == long.grade() && short.time() < long.time());
    assert!(short.stats().level < long.stats().level);
    games
}

/// A name's token follows from its first letter, whatever its case.
pub(crate) fn submission(name: &str, game: &Recording) -> Call {
    let token = Token::from_random([name.as_bytes()[0].to_ascii_lowercase(); 16]);
    Call::Submit { replay: game.replay().to_bytes(), name: name.parse().unwrap(), token }
}

impl Server {
    pub(crate) fn call(&self, call: &Call) -> Result<Answer, Failure> {
        call.answer(fetch_blocking(call.request(&self.url)))
    }

    pub(crate) fn submit(&self, name: &str, game: &Recording) -> Result<Receipt, Failure> {
        self.call(&submission(name, game)).map(|answer| match answer {
            Answer::Submitted(receipt) => receipt,
            other => panic!("{other:?}"),
        })
    }

    pub(crate) fn list(&self, board: Board, bests: bool) -> Vec<Entry> {
        match self.call(&Call::List { board, bests }) {
            Ok(Answer::List(entries)) => entries,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn top(&self, mode: Mode) -> Vec<Entry> {
        self.list(Board::Mode { mode, goal: None }, false)
    }

    fn bests(&self) -> Vec<Entry> {
        self.list(Board::Mode { mode: Mode::MARATHON, goal: None }, true)
    }

    pub(crate) fn get(&self, path: &str) -> (u16, String) {
        let response = fetch_blocking(HttpRequest::get(format!("{}{path}", self.url))).unwrap();
        (response.status, String::from_utf8(response.body).unwrap())
    }

    #[track_caller]
    fn assert_refuses(&self, game: &Recording, expected: &str) {
        let refusal = self.submit("Ben", game).unwrap_err();
        assert!(
            matches!(&refusal, Failure::Refused(why) if why.to_string().contains(expected)),
            "{refusal:?}"
        );
    }

    /// The exit code, and all that it printed.
    fn run_command(&self, args: &[&str]) -> (Option<i32>, String) {
        let output = command(&self.folder, args).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }
}

#[test]
fn games_are_ranked_by_what_the_server_finds_and_anyone_can_watch_them() {
    let server = Server::start(&[]);
    assert_eq!((server.get("healthz").0, server.get("api/v1/boards/zen").1), (200, "[]".into()));
    let games: Vec<_> = (0..6).map(marathon).collect();
    let mut scores = Vec::new();
    for (game, name) in games.iter().zip(["Ada", "Ben"].iter().cycle()) {
        let receipt = server.submit(name, game).unwrap();
        let score = game.game().stats().score;
        let above = scores.iter().filter(|&&earlier| earlier >= score).count() as u32;
        assert_eq!((receipt.entry.score, receipt.rank), (score, Some(above + 1)));
        scores.push(score);
    }
    scores.sort_by(|a, b| b.cmp(a));
    assert_ne!(scores[0], scores[5]);

    let listed: Vec<Value> = serde_json::from_str(&server.get("api/v1/boards/Marathon").1).unwrap();
    assert_eq!(
        listed.iter().map(|entry| entry["score"].as_i64().unwrap()).collect::<Vec<_>>(),
        scores
    );
    let top = server.top(Mode::MARATHON);
    let runner_up = top.iter().find(|entry| entry.name != top[0].name).unwrap();
    assert_eq!(server.bests(), [top[0].clone(), runner_up.clone()]);
    let Ok(Answer::Watch(playback)) = server.call(&Call::Watch { id: top[0].id }) else { panic!() };
    assert_eq!(*playback.replay(), games[top[0].id as usize - 1].replay());
}

#[test]
fn a_receipt_gives_the_place_among_players_that_the_board_then_shows() {
    let server = Server::start(&[]);
    for (seed, name) in (0..).zip(["Ada", "Ada", "Ada", "Ben", "Ada", "Cy", "Ben", "Ben"]) {
        let receipt = server.submit(name, &marathon(seed)).unwrap();
        let bests = server.bests();
        let index = bests.iter().position(|entry| entry.name.as_str() == name).unwrap();
        let shown = PlayersBest { id: bests[index].id, rank: Some(index as u32 + 1) };
        assert_eq!(receipt.best, Some(shown));
    }
}

#[test]
fn at_the_same_grade_the_higher_level_ranks_first() {
    let server = Server::start(&[]);
    let [short, long] = short_and_long_grade(1);
    server.submit("Ada", &short).unwrap();
    assert_eq!(server.submit("Ben", &long).unwrap().rank, Some(1));
}

#[test]
fn a_name_is_checked_against_every_token_and_is_not_claimed_by_that() {
    let server = Server::start(&[]);
    let check = |name: &str, tokens: &[u8]| {
        let tokens = tokens.iter().map(|&byte| Token::from_random([byte; 16])).collect();
        match server.call(&Call::CheckName { name: name.parse().unwrap(), tokens }) {
            Ok(Answer::Name(status)) => status,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(check("Ada", b"x"), NameStatus::Free);
    server.submit("Ada", &marathon(1)).unwrap();
    assert_eq!([check("ADA", b""), check("Ada", b"x")], [NameStatus::Taken, NameStatus::Taken]);
    assert_eq!(check("ada", b"xa"), NameStatus::Yours { name: "Ada".parse().unwrap() });
    assert_eq!(server.get("api/v1/names?name=Ben"), (200, r#"{"status":"free"}"#.into()));
    assert_eq!(server.get("api/v1/names?name=%1B").0, 400);
}

#[test]
fn every_mode_takes_its_finished_games() {
    let server = Server::start(&[]);
    for mode in Mode::solo().filter(|mode| mode.ranking() != Ranking::Time) {
        let mut game = played(start(mode, 1), "drop*5 3600000ms");
        game.input(3_600_000, Input::Stop);
        let entry = server.submit("Ada", &game).unwrap_or_else(|why| panic!("{mode}: {why}")).entry;
        assert_eq!(entry.grade.is_some(), mode == Mode::GRADE);
        assert_eq!(server.top(mode), [entry]);
    }
}

#[test]
fn a_variant_that_is_a_race_takes_a_game_that_reached_its_goal() {
    let server = Server::start(&[]);
    let mut game = Recording::new(start(Mode::INVISIBLE, 1)).unwrap();
    let mut computer = Computer::new(Level::new(5).unwrap(), 0);
    for ms in (0..600_000).step_by(50) {
        while let Some((at, input)) = computer.next(game.game(), ms) {
            game.input(at, input);
        }
        game.advance(ms);
    }
    let receipt = server.submit("Ada", &game).unwrap();
    assert_eq!(
        (&*receipt.board, server.top(Mode::INVISIBLE)),
        ("invisible 40", vec![receipt.entry])
    );
    server.assert_refuses(&played(start(Mode::BIG, 1), TOP_OUT_SCRIPT), "unfinished");
    assert_eq!([server.top(Mode::BIG), server.top(Mode::SPRINT)], [[], []]);
}

#[test]
fn survival_ranks_the_longest_time_first() {
    let server = Server::start(&[]);
    for (name, wait) in [("Ada", 2_000), ("Ben", 3_000), ("Cy", 1_000)] {
        server
            .submit(name, &played(start(Mode::SURVIVAL, 1), &format!("{wait}ms drop*40")))
            .unwrap();
    }
    let times: Vec<_> = server.top(Mode::SURVIVAL).iter().map(|entry| entry.time_ms).collect();
    assert_eq!(times, [3_000, 2_000, 1_000]);
}

#[test]
fn a_sheets_rules_choose_its_board_and_its_name_does_not() {
    let server = Server::start(&[]);
    let game_of = |sheet: &str| {
        played(Start::new(Setup::of_sheet(&sheet.parse().unwrap()), 0), TOP_OUT_SCRIPT)
    };
    server.assert_refuses(&game_of("name = 'marathon'\nbase = 'marathon'\nhold = false"), "custom");
    server.assert_refuses(&game_of("base = 'league'"), "opponent");
    let own = game_of("name = 'Mine'\nbase = 'ultra'\nbackfire = 100\ntime_limit = '3:00'");
    assert_eq!(server.submit("Ada", &own).unwrap().board, "backfire");
}

#[test]
fn a_game_counts_once_in_both_formats() {
    let server = Server::start(&[]);
    let mut assisted = Recording::new(start(Mode::MARATHON, 1)).unwrap();
    assisted.input(0, Input::Assisted);
    for _ in 0..40 {
        assisted.input(0, Input::Press(Action::HardDrop));
    }
    let [grade, _] = short_and_long_grade(1);
    for game in [assisted, grade] {
        let Call::Submit { replay, name, token } = submission("Ada", &game) else { panic!() };
        let oldest = file_to_post(&Replay::from_bytes(&replay).unwrap());
        assert_eq!([replay[8], oldest[8]], [2, 1]);
        server.submit("Ada", &game).unwrap();
        assert!(
            server.call(&Call::Submit { replay: oldest, name, token }).unwrap_err().is_duplicate()
        );
    }
}

#[test]
fn a_game_that_is_not_ranked_is_refused_with_the_reason_and_claims_no_name() {
    let server = Server::start(&[]);
    let changed = |change: fn(&mut Setup)| {
        let mut setup = Setup::new(Mode::MARATHON);
        change(&mut setup);
        played(Start::new(setup, 0), TOP_OUT_SCRIPT)
    };
    let mut unfinished = played(start(Mode::MARATHON, 1), "drop");
    server.assert_refuses(&unfinished, "unfinished");
    unfinished.input(5, Input::Stop);
    server.assert_refuses(&unfinished, "unfinished");
    server.assert_refuses(&played(start(Mode::SPRINT, 1), TOP_OUT_SCRIPT), "unfinished");
    server.assert_refuses(&played(start(Mode::VERSUS, 1), TOP_OUT_SCRIPT), "opponent");
    server.assert_refuses(&changed(|setup| setup.options = "lock=step".parse().unwrap()), "custom");
    server.assert_refuses(
        &changed(|setup| setup.queue = setup.mode.parse_queue("I").unwrap()),
        "set-up",
    );
    let mut idle = played(start(Mode::ZEN, 1), "90000000ms");
    idle.input(90_000_000, Input::Stop);
    server.assert_refuses(&idle, "24 hours");

    let Call::Submit { replay, name, .. } = submission("Ben", &marathon(1)) else { panic!() };
    let other = Call::Submit { replay, name, token: Token::from_random([9; 16]) };
    assert_eq!(server.top(Mode::MARATHON), []);
    server.call(&other).unwrap();
}

#[test]
fn a_file_that_states_another_score_is_refused() {
    let server = Server::start(&[]);
    let Call::Submit { mut replay, name, token } = submission("Ada", &marathon(1)) else {
        panic!()
    };
    // A score is a zigzag varint, here of two bytes.
    let zigzag = marathon(1).game().stats().score * 2;
    let stated = [zigzag as u8 | 0x80, (zigzag >> 7) as u8];
    let at = replay.windows(2).position(|bytes| bytes == stated).unwrap();
    replay[at + 1] += 10;
    replay.truncate(replay.len() - 4);
    replay.extend(crc32fast::hash(&replay).to_le_bytes());
    for (replay, expected) in [(replay, "do not give"), (b"{\"score\":9}".into(), "other kind")] {
        let call = Call::Submit { replay, name: name.clone(), token: token.clone() };
        assert!(server.call(&call).unwrap_err().to_string().contains(expected));
    }
}

#[test]
fn a_copy_is_a_duplicate_whatever_its_date_handling_or_idle_keys() {
    let server = Server::start(&[]);
    server.submit("Ada", &marathon(1)).unwrap();
    let mut disguise = start(Mode::MARATHON, 1);
    disguise.unix_ms = 99;
    disguise.setup.handling.das = 77;
    server.assert_refuses(&marathon(1), "duplicate");
    server.assert_refuses(&played(disguise, "left right drop*40"), "duplicate");
    server.submit("Ben", &played(start(Mode::MARATHON, 1), "left drop*40")).unwrap();
}

#[test]
fn a_name_is_its_owners_in_every_spelling_and_the_token_is_not_stored() {
    let server = Server::start(&[]);
    server.submit("Zoe\u{308} K", &marathon(1)).unwrap();
    for name in ["Zoë K", " ZOË  k", "Ｚoë K", "Zo\u{200d}ë K"] {
        let replay = marathon(2).replay().to_bytes();
        let token = Token::from_random([9; 16]);
        let call = Call::Submit { replay, name: name.parse().unwrap(), token };
        assert!(matches!(server.call(&call), Err(Failure::NameTaken(_))), "{name}");
    }
    assert_eq!(server.submit("zoë k", &marathon(2)).unwrap().entry.name.as_str(), "Zoë K");

    let token = Token::from_random([b'z'; 16]);
    for file in fs::read_dir(server.folder.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!text.contains(token.as_str()) && !text.contains(&"z".repeat(16)));
    }
}

#[test]
fn a_name_stays_text_and_a_call_without_a_plain_name_or_a_token_is_refused() {
    let server = Server::start(&[]);
    for (seed, name) in (0..).zip(["<script>x</script>", "'); DROP TABLE x;--", r#"a","level":"\"#])
    {
        let id = server.submit(name, &marathon(seed)).unwrap().entry.id;
        assert!(server.top(Mode::MARATHON).iter().any(|e| e.id == id && e.name.as_str() == name));
        assert_eq!(server.logged("entry added")[seed as usize]["name"], name);
    }
    let good = submission("Ada", &marathon(9)).request(&server.url);
    let escaping = HttpRequest { url: format!("{}%1B%5B2J", good.url), ..good.clone() };
    assert_eq!(fetch_blocking(escaping).unwrap().status, 400);
    assert_eq!(fetch_blocking(HttpRequest { headers: Vec::new(), ..good }).unwrap().status, 401);
    assert!(!fs::read(server.file("log")).unwrap().contains(&0x1b));
}

#[test]
fn the_daily_game_keeps_its_seed_and_has_its_own_board() {
    let first = Server::start(&[]);
    let today = |server: &Server| match server.call(&Call::Daily) {
        Ok(Answer::Daily(daily)) => daily,
        other => panic!("{other:?}"),
    };
    let daily = today(&first);
    let folder = first.folder.clone();
    drop(first);
    let server = Server::start_in(folder, &[]);
    let again = today(&server);
    assert_eq!(again.seed == daily.seed, again.day == daily.day);

    let mut start = daily.start(0).unwrap();
    let receipt = server.submit("Ada", &played(start.clone(), TOP_OUT_SCRIPT)).unwrap();
    assert_eq!(server.list(Board::Daily { day: Some(daily.day) }, false), [receipt.entry]);
    assert_eq!(server.top(start.setup.mode), []);
    start.setup.seed += 1;
    server.assert_refuses(&played(start, TOP_OUT_SCRIPT), "not a daily game of this server");
}

#[test]
fn a_bad_call_is_told_what_is_wrong() {
    let server = Server::start(&[]);
    for (path, status, expected) in [
        ("boards/tetris", 404, "marathon"),
        ("boards/sprint?goal=41", 400, "1000"),
        ("boards/sprint?goal=x", 400, "goal"),
        ("boards/daily?day=2026-02-30", 400, "2026-12-25"),
        ("entries/7/replay", 404, "no entry 7"),
        ("entries/x/replay", 400, "x"),
        ("nothing", 404, "no such call"),
    ] {
        let (got, body) = server.get(&format!("api/v1/{path}"));
        let problem: Value = serde_json::from_str(&body).unwrap();
        assert!(got == status && problem["message"].as_str().unwrap().contains(expected), "{body}");
    }
}

#[test]
fn the_operator_removes_an_entry_or_a_name_and_backs_up_while_it_runs() {
    let server = Server::start(&[]);
    let games = [1, 2, 3].map(marathon);
    for (name, game) in ["Ada", "Ada", "Ben"].iter().zip(&games) {
        server.submit(name, game).unwrap();
    }
    let all = server.top(Mode::MARATHON);
    assert_eq!(server.run_command(&["backup", "copy.db"]).0, Some(0));

    let adas: Vec<_> = all.iter().filter(|entry| entry.name.as_str() == "Ada").collect();
    assert_eq!(server.run_command(&["remove-entry", &adas[0].id.to_string()]).0, Some(0));
    assert!(server.bests().contains(adas[1]) && !server.top(Mode::MARATHON).contains(adas[0]));
    server.call(&Call::Watch { id: adas[0].id }).unwrap_err();
    server.assert_refuses(&games[adas[0].id as usize - 1], "duplicate");

    assert_eq!(server.run_command(&["remove-name", " BEN "]).0, Some(0));
    assert_eq!(server.top(Mode::MARATHON), [adas[1].clone()]);
    for (args, code, expected) in [
        (&["remove-entry", "99"][..], 1, "no entry 99"),
        (&["remove-name", "Ben"], 1, "nobody"),
        (&["remove-name", "\x1b[2J"], 2, "control"),
        (&["remove-entry", "1", "--db", "typo.db"], 1, "no database"),
        (&["backup", "copy.db"], 1, "exists"),
    ] {
        let (got, output) = server.run_command(args);
        assert!(got == Some(code) && output.contains(expected), "{args:?}: {output}");
        assert!(!output.trim_end().contains(char::is_control), "{output:?}");
    }
    let restored = Server::start_in(server.folder.clone(), &["--db", "copy.db"]);
    assert_eq!(restored.top(Mode::MARATHON), all);
}
