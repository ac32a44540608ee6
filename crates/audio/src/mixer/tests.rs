use super::*;
use crate::testing::*;

fn with_music() -> Mixer {
    playing(in_danger(mood(Track::Daybreak, 4)))
}

fn alone(effect: Effect) -> Vec<Frame> {
    alone_in(Mood::default().track, effect)
}

fn alone_in(track: Track, effect: Effect) -> Vec<Frame> {
    let mut mixer = Mixer::new(RATE);
    mixer.set_mood(mood(track, 0));
    mixer.play(effect);
    render_until_silent(&mut mixer)
}

fn render_until_silent(mixer: &mut Mixer) -> Vec<Frame> {
    let mut sound = Vec::new();
    while !mixer.is_silent() {
        sound.push(mixer.next_frame());
    }
    sound
}

/// 1 for the same wave at any level, 0 for unrelated ones.
fn correlation(a: &[Frame], b: &[Frame]) -> f32 {
    let dot = |a: &[Frame], b: &[Frame]| a.iter().zip(b).map(|(a, b)| a[0] * b[0]).sum::<f32>();
    dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt()
}

#[test]
fn effects_are_short_audible_and_end_softly() {
    for track in Track::ALL {
        for effect in every_effect() {
            let sound = alone_in(track, effect);
            assert!(sound.len() < frames(2_000), "{effect:?} in {track:?}");
            assert!((0.05..EFFECTS_CEILING).contains(&peak(&sound)), "{effect:?} in {track:?}");
            assert!(peak(&[sound[0], sound[sound.len() - 1]]) < 1e-3, "{effect:?} in {track:?}");
        }
    }
}

#[test]
fn effects_grow_with_what_was_done() {
    use Effect::*;
    let ladders: [&[Effect]; 4] = [
        &[Lock, Clear(1), Clear(2), Clear(3), Clear(4), AllClear],
        &[Star(1), Star(2), Star(3)],
        &[Combo(1), Combo(5), Combo(10)],
        &[Attack, KnockOut],
    ];
    for track in Track::ALL {
        for ladder in ladders {
            let energies: Vec<_> = ladder.iter().map(|&it| energy(&alone_in(track, it))).collect();
            assert!(energies.is_sorted_by(|low, high| low < high), "{ladder:?} in {track:?}");
        }
    }
}

#[test]
fn the_effects_differ() {
    let sounds: Vec<_> = every_effect().into_iter().map(|effect| (effect, alone(effect))).collect();
    for (index, (a, first)) in sounds.iter().enumerate() {
        for (b, second) in &sounds[..index] {
            assert!(correlation(first, second) < 0.7, "{a:?} is like {b:?}");
        }
    }
}

#[test]
fn counts_out_of_range_sound_as_the_nearest() {
    assert_eq!(alone(Effect::Clear(0)), alone(Effect::Clear(1)));
    assert_eq!(alone(Effect::Clear(255)), alone(Effect::Clear(4)));
    assert_eq!(alone(Effect::Combo(0)), alone(Effect::Combo(1)));
    assert_eq!(alone(Effect::Combo(255)), alone(Effect::Combo(10)));
    assert_eq!(alone(Effect::Star(0)), alone(Effect::Star(1)));
    assert_eq!(alone(Effect::Star(255)), alone(Effect::Star(3)));
}

#[test]
fn the_combo_rises() {
    let cycles = |count| {
        let sound = alone(Effect::Combo(count));
        sound.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
    };
    let ladder: Vec<_> = (1..=10).map(cycles).collect();
    assert!(ladder.is_sorted_by(|low, high| low < high), "{ladder:?}");
}

#[test]
fn fifty_effects_at_once_neither_clip_nor_pass_the_volume() {
    for (music, effects) in [(100, 100), (255, 255), (50, 50), (0, 30), (30, 0), (1, 1), (0, 0)] {
        let mut mixer = with_music();
        mixer.set_volumes(music, effects);
        let mut sound = Vec::new();
        for _ in 0..4 {
            for effect in every_effect().into_iter().cycle().take(50) {
                mixer.play(effect);
            }
            sound.extend(render(&mut mixer, 150));
        }
        let ceiling = MUSIC_CEILING * loudness(music) + EFFECTS_CEILING * loudness(effects);
        assert!(ceiling < 1.0 && ceiling <= f32::from(music.max(effects)) / 100.0);
        assert!((ceiling / 4.0..=ceiling).contains(&peak(&sound)), "at {music} and {effects}");
    }
}

#[test]
fn volume_zero_silences_what_is_already_sounding() {
    let mut mixer = with_music();
    mixer.play(Effect::Finished);
    render(&mut mixer, 200);
    mixer.set_volumes(0, 0);
    render(&mut mixer, 30);
    assert_eq!(peak(&render(&mut mixer, 500)), 0.0);
}

#[test]
fn a_held_key_ticks_and_never_buzzes() {
    for effect in [Effect::Move, Effect::Bump, Effect::Turn] {
        for every_ms in [1, 16, 30, 50] {
            let mut mixer = Mixer::new(RATE);
            let mut sound = Vec::new();
            while sound.len() < frames(1_000) {
                mixer.play(effect);
                sound.extend(render(&mut mixer, every_ms));
            }
            let silent: Vec<_> = sound.chunks(frames(5)).map(|part| peak(part) == 0.0).collect();
            let ticks = silent.windows(2).filter(|pair| *pair == [false, true]).count();
            assert!((8..=13).contains(&ticks), "{ticks} of {effect:?} every {every_ms} ms");
            assert!(peak(&sound[frames(200)..]) < peak(&alone(effect)));
        }
    }
}

#[test]
fn many_moves_in_one_instant_sound_as_one() {
    let mut mixer = Mixer::new(RATE);
    for _ in 0..9 {
        mixer.play(Effect::Move);
    }
    assert!(render(&mut mixer, 200).starts_with(&alone(Effect::Move)));
}

#[test]
fn pause_silences_the_music_and_keeps_its_place() {
    let unbroken = render(&mut with_music(), 1_000);
    let mut mixer = with_music();
    render(&mut mixer, 500);
    mixer.set_music(Music::Paused);
    render(&mut mixer, 25);
    assert!(mixer.is_silent());
    assert_eq!(peak(&render(&mut mixer, 300)), 0.0);

    mixer.set_music(Music::Playing);
    render(&mut mixer, 25);
    assert_eq!(render(&mut mixer, 450), unbroken[frames(550)..]);
}

#[test]
fn a_stop_starts_over_even_if_playing_follows_at_once() {
    let mut mixer = with_music();
    let opening = render(&mut mixer, 500);
    mixer.set_music(Music::Stopped);
    mixer.set_music(Music::Playing);
    render(&mut mixer, 25);
    assert_eq!(render(&mut mixer, 500), opening);
}

#[test]
fn no_change_clicks() {
    let changes: [fn(&mut Mixer); 4] = [
        |mixer| mixer.set_music(Music::Paused),
        |mixer| mixer.set_music(Music::Stopped),
        |mixer| mixer.set_volumes(10, 100),
        |mixer| mixer.set_volumes(100, 0),
    ];
    let sounding = || {
        let mut mixer = with_music();
        mixer.play(Effect::Finished);
        render(&mut mixer, 130);
        mixer
    };
    let unchanged = render(&mut sounding(), 1);
    for change in changes {
        let mut mixer = sounding();
        change(&mut mixer);
        assert!(peak(&difference(&render(&mut mixer, 1), &unchanged)) < peak(&unchanged) / 10.0);
    }

    let mut mixer = with_music();
    render(&mut mixer, 130);
    mixer.set_music(Music::Paused);
    render(&mut mixer, 100);
    mixer.set_music(Music::Playing);
    let resumed = render(&mut mixer, 50);
    assert!(peak(&resumed[..frames(1)]) < peak(&resumed) / 10.0);
}

#[test]
fn an_effect_plays_in_full_again_when_no_frames_were_asked_for_in_the_silence() {
    let mut mixer = Mixer::new(RATE);
    let mut play = || {
        mixer.play(Effect::Move);
        peak(&render_until_silent(&mut mixer))
    };
    let (first, second) = (play(), play());
    assert!(first > 0.0 && second > 0.8 * first, "{first} and then {second}");
}
