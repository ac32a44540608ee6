//! Stars and weather.

use egui::{Color32, Pos2, pos2, vec2};
use fourfall_app::{Scenery, Weather, scatter};

use crate::canvas::Canvas;
use crate::colours::faded;
use crate::paint::particles::Particles;

pub(super) fn behind_land(c: &Canvas<'_>, scenery: &Scenery, seconds: f32) {
    let mut particles = Particles::default();
    if scenery.weather == Weather::Aurora {
        aurora(c, scenery, seconds, &mut particles);
    }
    let stars = match scenery.weather {
        Weather::Stars | Weather::Aurora => 110,
        Weather::Fireflies | Weather::Lanterns => 40,
        Weather::Rain | Weather::Snow | Weather::Embers => 0,
    };
    for star in 0..stars {
        let height = scatter(star, 1);
        let at = pos2(scatter(star, 0) * c.window.width(), height * c.window.height() * 0.66);
        let twinkle = 0.75 + 0.25 * (seconds * (0.5 + scatter(star, 2)) + star as f32).sin();
        let colour = faded(scenery.bright, twinkle * (1.0 - 0.6 * height));
        particles.spot(at, 1.2 + 1.6 * scatter(star, 3).powi(3), colour);
    }
    particles.draw(c);
}

/// Two curtains, each brightest along its lower edge.
fn aurora(c: &Canvas<'_>, scenery: &Scenery, seconds: f32, particles: &mut Particles) {
    const STEPS: u8 = 64;
    let size = c.window.size();
    for curtain in [0.0, 1.0] {
        let hem = |step: u8| {
            let along = f32::from(step) / f32::from(STEPS);
            let phase = along * size.x / 190.0 + curtain * 2.4;
            let wave = (phase + seconds * 0.11).sin() + 0.45 * (2.3 * phase - seconds * 0.17).sin();
            let strength = 0.72 + 0.28 * (3.1 * phase + seconds * 0.3).sin();
            let at = pos2(along * size.x, size.y * (0.27 - 0.1 * curtain + 0.05 * wave));
            (at, faded(scenery.light, strength * (1.0 - 0.5 * curtain)))
        };
        for step in 0..STEPS {
            let ((left, left_ink), (right, right_ink)) = (hem(step), hem(step + 1));
            for reach in [vec2(0.0, -0.22 * size.y), vec2(0.0, 0.03 * size.y)] {
                let clear = Color32::TRANSPARENT;
                let corners = [left, right, right + reach, left + reach];
                particles.quad(corners, [left_ink, right_ink, clear, clear]);
            }
        }
    }
}

pub(super) fn before_land(c: &Canvas<'_>, scenery: &Scenery, seconds: f32) {
    // How many there are, how many windows they fall in a second, and how far they sway.
    let (count, speed, sway) = match scenery.weather {
        Weather::Stars | Weather::Aurora => return,
        Weather::Fireflies => (36, -0.004, 34.0),
        Weather::Rain => (90, 0.7, 0.0),
        Weather::Snow => (120, 0.05, 16.0),
        Weather::Lanterns => (26, -0.014, 12.0),
        Weather::Embers => (70, -0.06, 24.0),
    };
    let mut particles = Particles::default();
    for index in 0..count {
        let nearness = 0.4 + 0.6 * scatter(index, 4);
        let down = (scatter(index, 5) + seconds * speed * nearness).rem_euclid(1.0);
        let x = scatter(index, 6) * c.window.width() + (seconds * 0.5 + index as f32).sin() * sway;
        let at: Pos2 = pos2(x, down * (c.window.height() + 40.0) - 20.0);
        // It thins out over the line of keys.
        let shown = (10.0 * (0.95 - down)).clamp(0.0, 1.0);
        let ink = |strength: f32| faded(scenery.bright, strength * nearness * shown);
        match scenery.weather {
            Weather::Rain => particles.streak(at, at - vec2(0.0, 34.0 * nearness), 1.2, ink(0.25)),
            Weather::Snow => particles.spot(at, 4.0 * nearness, ink(0.9)),
            Weather::Embers => particles.spot(at, 4.0 * nearness, ink(1.3 * down)),
            Weather::Lanterns => {
                particles.spot(at, 22.0 * nearness, ink(0.25));
                particles.square(at, 6.0 * nearness, std::f32::consts::FRAC_PI_4, ink(0.8));
            }
            _ => {
                let pulse = down * (0.6 + 0.4 * (seconds * 0.9 + index as f32).sin());
                particles.spot(at, 13.0 * nearness, ink(0.25 * pulse));
                particles.spot(at, 3.5 * nearness, ink(1.5 * pulse));
            }
        }
    }
    particles.draw(c);
}
