use crate::frame::Frame;
use crate::song::Song;
use crate::testing::*;
use crate::{Effect, Mixer, Mood, Music, Track, tracks};

/// Within every track's first beat, and after its first step.
const CHANGE_MS: usize = 300;

fn bar_frames(track: Track) -> usize {
    Song::new(mood(track, 0), RATE).bar_frames()
}

/// One bar and a second, with a change of mood early in the bar.
fn changing(from: Mood, to: Mood) -> Vec<Frame> {
    let mut mixer = playing(from);
    let mut sound = render(&mut mixer, CHANGE_MS);
    mixer.set_mood(to);
    sound.extend(render_frames(&mut mixer, bar_frames(from.track) + frames(1_000 - CHANGE_MS)));
    sound
}

fn first_difference(a: &[Frame], b: &[Frame]) -> usize {
    a.iter().zip(b).position(|(a, b)| a != b).expect("they should differ")
}

#[test]
fn layers_join_and_leave_after_the_bar_line_without_a_click() {
    for track in Track::ALL {
        let (least, most) = (mood(track, 0), mood(track, 4));
        for (from, to) in [(least, most), (most, least), (in_danger(least), least)] {
            let (steady, changed) = (changing(from, from), changing(from, to));
            let start = first_difference(&steady, &changed);
            assert!(start >= bar_frames(track), "{from:?} to {to:?}");
            let layers = &difference(&steady, &changed)[start..start + frames(20)];
            assert!(peak(&layers[..1]) < peak(layers) / 10.0, "{from:?} to {to:?}");
            assert!(!clicks_at(&changed, bar_frames(track)), "{from:?} to {to:?}");
        }
    }
}

#[test]
fn danger_comes_in_on_the_next_beat_without_a_click() {
    for track in Track::ALL {
        let calm = mood(track, 0);
        let (steady, changed) = (changing(calm, calm), changing(calm, in_danger(calm)));
        let beat = bar_frames(track) / tracks::score(track).beats_per_bar;
        let start = first_difference(&steady, &changed);
        assert!((beat..beat + frames(5)).contains(&start), "{track:?}");
        assert!(!clicks_at(&changed, beat), "{track:?}");
    }
}

#[test]
fn a_track_hands_over_at_the_bar_line_and_fades_out_under_the_next() {
    for (from, to) in Track::ALL.into_iter().zip(Track::ALL.into_iter().rev()) {
        let (from, to, join) = (mood(from, 0), mood(to, 0), bar_frames(from));
        let changed = changing(from, to);
        assert!(first_difference(&changing(from, from), &changed) >= join, "{from:?}");
        assert!(!clicks_at(&changed, join), "{from:?}");

        let tail = difference(&changed[join..], &render(&mut playing(to), 1_000));
        let end = tail.iter().rposition(|&frame| frame != [0.0; 2]).unwrap();
        assert!((frames(50)..=frames(500)).contains(&end), "{from:?}");
        assert!(peak(&tail[end - 10..]) < 1e-3, "{from:?}");
    }
}

#[test]
fn while_the_music_is_silent_the_track_changes_at_once() {
    let next = mood(Track::Gallop, 2);
    for silence in [Music::Stopped, Music::Paused] {
        let mut mixer = playing(mood(Track::Drift, 0));
        render(&mut mixer, 500);
        mixer.set_music(silence);
        render(&mut mixer, 25);
        mixer.set_mood(next);
        mixer.set_music(Music::Playing);
        assert_eq!(render(&mut mixer, 300), render(&mut playing(next), 300));
    }
}

#[test]
fn a_track_chosen_just_after_the_start_does_not_wait_for_a_bar() {
    let next = mood(Track::Gallop, 0);
    let mut mixer = playing(mood(Track::Drift, 0));
    render(&mut mixer, 50);
    mixer.set_mood(next);
    let late = frames(500);
    assert_eq!(render(&mut mixer, 800)[late..], render(&mut playing(next), 800)[late..]);
}

#[test]
fn a_repeated_mood_or_one_taken_back_in_time_changes_nothing() {
    let steady = mood(Track::Overdrive, 4);
    let mut mixer = playing(steady);
    let mut sound = render(&mut mixer, CHANGE_MS);
    for mood in [mood(Track::Drift, 0), steady, steady, mood(Track::Overdrive, 255)] {
        mixer.set_mood(mood);
        sound.extend(render(&mut mixer, 700));
    }
    assert_eq!(sound, render(&mut playing(steady), CHANGE_MS + 4 * 700));
}

#[test]
fn effects_keep_to_the_track_that_is_heard_until_it_hands_over() {
    let (old, new) = (mood(Track::Overdrive, 0), mood(Track::Clockwork, 0));
    let effect_after = |ms| {
        let [with, without] = [true, false].map(|has_effect| {
            let mut mixer = playing(old);
            render(&mut mixer, CHANGE_MS);
            mixer.set_mood(new);
            render(&mut mixer, ms);
            if has_effect {
                mixer.play(Effect::Go);
            }
            render(&mut mixer, 200)
        });
        difference(&with, &without)
    };
    for (ms, mood) in [(100, old), (2_000, new)] {
        let mut stopped = Mixer::new(RATE);
        stopped.set_mood(mood);
        stopped.play(Effect::Go);
        assert!(peak(&difference(&effect_after(ms), &render(&mut stopped, 200))) < 1e-5);
    }
}
