//! Choosing and saving clips and pictures.

use fourfall_app::library::open_file;
use fourfall_app::{GameRequest, Key, KeyEvent, KeyState, PadButton, Reply, Request};
use fourfall_engine::Mode;
use fourfall_search::{Answer, SearchReply, SearchRequest};

use crate::Player;

/// It lasts 40.472 seconds.
const ROUND: &[u8] = include_bytes!("../../../../tests/cases/bots.ffr");

fn watching() -> Player {
    let mut player = Player::new();
    player.app.reply(0, Reply::Game(open_file("bots.ffr", Ok(ROUND.into()))));
    player
}

impl Player {
    /// Each one's file name, and its bytes.
    fn pictures(&self) -> Vec<(String, &[u8])> {
        let mut pictures = Vec::new();
        for request in &self.requests {
            if let Request::Game(GameRequest::ExportPicture { name, suffix, bytes }) = request {
                pictures.push((format!("{name}{suffix}"), &bytes[..]));
            }
        }
        pictures
    }

    fn tap_pad(&mut self, button: PadButton) -> &mut Self {
        for state in [KeyState::Pressed, KeyState::Released] {
            self.send(Key::Pad(button), state);
        }
        self
    }
}

#[test]
fn a_clip_is_the_ten_seconds_up_to_the_playhead_until_its_ends_are_moved() {
    let mut player = watching();
    assert_eq!(player.keys("Space C").duel().heading, "Clip 0:00.00–0:10.00");
    assert_eq!(player.keys("Escape Down Down C").duel().heading, "Clip 0:10.00–0:20.00");
    assert_eq!(player.keys("Right*3 Up").duel().heading, "Clip 0:11.50–0:20.50");
    assert_eq!(player.keys("Home End").duel().heading, "Clip 0:00.00–0:40.47");
}

#[test]
fn the_preview_plays_the_stretch_and_stops_at_its_end() {
    let mut player = watching();
    let shown_ms = |player: &Player| player.duel().sides[0].play.scene.game.time().as_millis();
    assert_eq!(shown_ms(player.keys("Space Down Down C Space 1000ms")), 11_000);
    assert_eq!(shown_ms(player.keys("12000ms")), 20_000);
}

#[test]
fn a_pad_saves_a_gif_and_a_png() {
    let mut player = watching();
    player.keys("Space").tap_pad(PadButton::Start);
    for _ in 0..18 {
        player.tap_pad(PadButton::Right);
    }
    player.tap_pad(PadButton::South).tap_pad(PadButton::West);
    let [(gif_name, gif), (png_name, png)] = &player.pictures()[..] else { panic!("not two") };
    assert_eq!([gif_name, png_name], ["fourfall-Versus.gif", "fourfall-Versus.png"]);
    assert!(gif.starts_with(b"GIF89a") && png.starts_with(b"\x89PNG"));
    assert_eq!(player.duel().heading, "Clip 0:09.00–0:10.00");
}

#[test]
fn saving_shows_its_progress_and_can_be_cancelled() {
    let mut player = watching();
    player.keys("C");
    let press = |player: &mut Player, key| {
        player.app.key(0, KeyEvent::new(key, KeyState::Pressed));
        let mut requests = player.app.take_requests().into_iter();
        requests.find_map(|it| if let Request::Search(search) = it { Some(search) } else { None })
    };
    let Some(SearchRequest::Start(id, _)) = press(&mut player, Key::Enter) else {
        panic!("no job")
    };
    player.app.reply(0, Reply::Search(SearchReply { id, answer: Answer::Painted { percent: 40 } }));
    assert_eq!(player.app.view().dialog.unwrap().paragraphs, ["40% painted"]);

    assert_eq!(press(&mut player, Key::Escape), Some(SearchRequest::Cancel(id)));
    player.app.reply(0, Reply::Search(SearchReply { id, answer: Answer::Picture(vec![1]) }));
    assert!(player.keys("100ms").pictures().is_empty());
}

#[test]
fn the_end_of_a_game_saves_as_a_wide_card() {
    let mut player = Player::playing(Mode::SPRINT, None);
    while player.at() != "results" {
        player.keys("Space 100ms");
    }
    player.keys("1000ms").click("Watch replay").keys("End C S");
    let [(name, png)] = &player.pictures()[..] else { panic!("not one picture") };
    assert_eq!(name, "fourfall-Sprint-40-lines.png");
    // A PNG's header has its width and height here.
    assert_eq!(png[16..24], [1_600_u32.to_be_bytes(), 840_u32.to_be_bytes()].concat());
}

#[test]
fn practice_saves_its_position() {
    let mut player = Player::new();
    player.app.practise(None);
    player.keys("100ms Space Tab").click("Save picture");
    assert_eq!(player.pictures()[0].0, "fourfall-Practice.png");
}
