//! `fourfall clip`: its pictures are decoded, and their cells are compared with the rules.

mod command;

use std::fs;
use std::io::Cursor;
use std::path::Path;

use command::{FORMAT_1, fourfall, json};
use tempfile::{TempDir, tempdir};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

type Rgb = [u8; 3];

/// The dark theme's.
const WELL: Rgb = [0x0b, 0x0d, 0x14];
const I: Rgb = [0x6f, 0xc7, 0xc1];
const O: Rgb = [0xe8, 0xc8, 0x72];
const GARBAGE: Rgb = [0x5a, 0x5f, 0x73];

#[derive(Clone, PartialEq)]
struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    fn of_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut buffer).unwrap().width as usize;
        Self { width, pixels: buffer.as_chunks().0.to_vec() }
    }

    /// The lowest rows of its one well, top first. `?` is any other colour.
    fn rows(&self, [columns, rows]: [usize; 2], count: usize) -> Vec<String> {
        let inside = || (0..self.pixels.len()).filter(|&place| self.pixels[place] == WELL);
        let left = inside().map(|place| place % self.width).min().unwrap();
        let width = inside().map(|place| place % self.width).max().unwrap() + 1 - left;
        let [top, bottom] = [inside().min(), inside().max()].map(|it| it.unwrap() / self.width);
        // The same padding lies on every side of the cells.
        let cell = (bottom + 1 - top - width) / (rows - columns);
        let padding = (width - columns * cell) / 2;
        let letter = |x: usize, y: usize| {
            // Between a block's edge and its stud.
            let down = bottom - padding - y * cell - cell / 5;
            match self.pixels[down * self.width + left + padding + x * cell + cell / 2] {
                WELL => '.',
                I => 'I',
                O => 'O',
                GARBAGE => 'X',
                _ => '?',
            }
        };
        (0..count).rev().map(|y| (0..columns).map(|x| letter(x, y)).collect()).collect()
    }
}

/// Tells `see` each frame as a viewer shows it, with its start and end in milliseconds. Returns
/// the length.
fn play_gif(bytes: &[u8], mut see: impl FnMut(&Picture, std::ops::Range<u32>)) -> u32 {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let palette: Vec<Rgb> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let width = usize::from(decoder.width());
    let mut picture =
        Picture { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let mut ms = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers would slow this frame down");
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (usize::from(frame.left)..).zip(row) {
                if Some(index) != frame.transparent {
                    picture.pixels[y * width + x] = palette[usize::from(index)];
                }
            }
        }
        see(&picture, ms..ms + 10 * u32::from(frame.delay));
        ms += 10 * u32::from(frame.delay);
    }
    ms
}

/// A folder with `game.ffr`, which `sim` has played with these arguments.
fn home_with_game(args: &[&str]) -> TempDir {
    let home = tempdir().unwrap();
    json(home.path(), &[&["sim", "--save=game.ffr"], args].concat());
    home
}

/// An O lands at 1 s, and an I on top of it at 2 s. The game stops at 4 s.
fn two_drops() -> TempDir {
    let inputs = "--inputs=1000ms drop 1000ms drop 2000ms";
    home_with_game(&["--mode=sprint", "--queue=OIT", "--board=XX........", inputs])
}

fn clip(home: &Path, file: &str, out: &str, flags: &[&str]) -> Vec<u8> {
    let output = fourfall(home, &[&["clip", file, out], flags].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(home.join(out)).unwrap()
}

#[test]
fn a_gif_shows_each_piece_where_and_when_it_landed() {
    let home = two_drops();
    let gif = clip(home.path(), "game.ffr", "a.gif", &["--from=0.5", "--to=3"]);
    let mut seen = Vec::new();
    let length = play_gif(&gif, |picture, shown| {
        if [400, 1_400, 2_400].iter().any(|ms| shown.contains(ms)) {
            seen.push(picture.rows([10, 20], 3));
        }
    });
    assert_eq!(length, 2_500);
    // The ghost of the piece in play has another colour.
    assert_eq!(seen[0], ["..........", "....??....", "XX..??...."]);
    assert_eq!(seen[1], ["...????...", "....OO....", "XX..OO...."]);
    assert_eq!(seen[2], ["...IIII...", "....OO....", "XX..OO...."]);
}

#[test]
fn a_gif_that_reaches_the_end_stays_there_for_a_second() {
    let home = two_drops();
    let gif = clip(home.path(), "game.ffr", "a.GIF", &["--from=3", "--to=1:00"]);
    assert_eq!(play_gif(&gif, |_, _| {}), 2_000);
}

#[test]
fn a_png_shows_one_moment_of_a_sheet_with_its_own_size() {
    let sheet = tempdir().unwrap();
    let path = sheet.path().join("narrow.toml");
    fs::write(&path, "base = 'sprint'\nwidth = 4\nheight = 26\nghost = false").unwrap();
    let inputs = "--inputs=drop 1000ms drop 1000ms drop 1000ms";
    let home = home_with_game(&["--rules", path.to_str().unwrap(), "--queue=OIO", inputs]);
    // The I fills its row, which is cleared.
    let png = clip(home.path(), "game.ffr", "a.png", &["--to=1.95"]);
    assert_eq!(Picture::of_png(&png).rows([4, 26], 3), ["....", ".OO.", ".OO."]);
}

#[test]
fn a_picture_has_the_players_theme() {
    let home = two_drops();
    fs::write(home.path().join("settings.toml"), "[look]\ntheme = 'light'").unwrap();
    let picture = Picture::of_png(&clip(home.path(), "game.ffr", "a.png", &[]));
    let light_o = [0xdc, 0xae, 0x2a];
    assert!(picture.pixels.contains(&light_o) && !picture.pixels.contains(&WELL));
}

#[test]
fn every_mode_can_be_clipped() {
    let home = tempdir().unwrap();
    for entry in fs::read_dir(format!("{FORMAT_1}/replays")).unwrap() {
        let file = entry.unwrap().path();
        let gif = clip(home.path(), file.to_str().unwrap(), "a.gif", &["--to=0.3"]);
        assert!((300..=1_300).contains(&play_gif(&gif, |_, _| {})), "{file:?}");
    }
}

#[test]
fn ten_busy_seconds_of_two_wells_take_under_three_megabytes() {
    let (home, file) = (tempdir().unwrap(), format!("{CASES}/bots.ffr"));
    let gif = clip(home.path(), &file, "a.gif", &["--from=5", "--to=15"]);
    assert!(gif.len() < 3_000_000);
    let mut frames = 0;
    assert_eq!(play_gif(&gif, |_, _| frames += 1), 10_000);
    assert!(frames >= 300, "only {frames} frames");
}

#[test]
fn a_frantic_game_loses_frames_and_keeps_its_size_and_length() {
    let sheet = tempdir().unwrap();
    let path = sheet.path().join("narrow.toml");
    fs::write(&path, "base = 'ultra'\nwidth = 4\nclear_delay = 0").unwrap();
    // Each piece is an all clear.
    let (queue, inputs) = ("I".repeat(400), "drop 30ms ".repeat(400));
    let home = home_with_game(&[
        "--rules",
        path.to_str().unwrap(),
        "--queue",
        &queue,
        "--inputs",
        &inputs,
    ]);
    let gif = clip(home.path(), "game.ffr", "a.gif", &["--to=10"]);
    let mut frames = 0;
    assert_eq!(play_gif(&gif, |_, _| frames += 1), 10_000);
    assert!(gif.len() < 3_000_000 && frames < 300, "{} bytes in {frames} frames", gif.len());
}

#[test]
fn a_match_shows_its_first_player_first_unless_another_is_named() {
    let (home, file) = (tempdir().unwrap(), format!("{CASES}/match.ttrm"));
    let round = &json(home.path(), &["verify", &file, "--round=1"])["rounds"][0];
    let [first, second] = [0, 1].map(|side| {
        let name = round[side]["name"].as_str().unwrap();
        clip(home.path(), &file, "a.png", &["--round=1", "--player", name])
    });
    assert!(first != second && first == clip(home.path(), &file, "a.png", &[]));
}

#[test]
fn a_refusal_is_one_line_and_leaves_the_old_picture() {
    let home = home_with_game(&["--mode=zen", "--inputs=400000ms"]);
    fs::write(home.path().join("old.gif"), "old").unwrap();
    fs::write(home.path().join("junk.ffr"), "junk").unwrap();
    fs::copy(format!("{CASES}/match.ttrm"), home.path().join("match.ttrm")).unwrap();
    let cases = [
        ("game.ffr old.gif", 2, "at most 5 minutes"),
        ("game.ffr old.gif --from=5 --to=5", 2, "later than --from"),
        ("game.ffr old.gif --from=400", 2, "ends at 400 seconds"),
        ("game.ffr old.png --from=401", 2, "ends at 400 seconds"),
        ("game.ffr old.gif --from -1", 2, "in seconds"),
        ("game.ffr old.gif --to=NaN", 2, "in seconds"),
        ("game.ffr old.gif --round=1", 2, "TETR.IO"),
        ("game.ffr game.ffr", 2, ".gif or .png"),
        ("match.ttrm old.gif --round=99", 2, "no round 99"),
        ("match.ttrm old.gif --player=nobody", 2, "no player"),
        ("junk.ffr old.gif", 1, "cannot open"),
        ("missing.ffr old.gif", 1, "cannot open"),
        ("game.ffr missing/a.gif --to=1", 1, "cannot write"),
    ];
    for (args, code, cause) in cases {
        let words: Vec<_> = ["clip"].into_iter().chain(args.split(' ')).collect();
        let output = fourfall(home.path(), &words);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), errors.lines().count()), (Some(code), 1), "{args}");
        assert!(errors.contains(cause), "{args}: {errors}");
    }
    assert_eq!(fs::read(home.path().join("old.gif")).unwrap(), b"old");
}
