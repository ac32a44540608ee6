//! A terminal's modest celebration: lit walls, a few sparks, and a tinted sky.

use fourfall_app::{Burst, Celebration, Cheer, Colours, Rgb, Scene, SceneryView, scatter};
use fourfall_engine::Piece;
use ratatui::layout::{Position, Rect};

use crate::canvas::Canvas;
use crate::colours::true_colour;

/// The sparks move this many times in all, which keeps the output small.
const STEPS: f32 = 10.0;

/// The colour of a well's walls, if it is not the usual one.
pub(crate) fn wall_light(scene: &Scene<'_>) -> Option<Rgb> {
    let theme = &scene.style.theme;
    let light = |&(cheer, age): &(Cheer, f32)| match cheer {
        Cheer::Clear(burst) if burst.is_lit && burst.power >= Burst::BIG && age < 0.6 => {
            Some(if burst.is_spin { theme.piece(Piece::T) } else { theme.accent })
        }
        Cheer::AllClear | Cheer::NewLevel => Some(theme.accent),
        Cheer::KnockOut => Some(theme.danger()),
        _ => None,
    };
    scene.cheers.iter().find_map(light).or((scene.danger >= 0.5).then(|| theme.danger()))
}

/// Call this last. A spark shows only on the bare ground, so it hides no block or word.
pub(crate) fn sparks(c: &mut Canvas<'_>, scene: &Scene<'_>, frame: Rect) {
    if scene.hidden {
        return;
    }
    let share = if scene.style.celebration == Celebration::Full { 3 } else { 1 };
    let rows = f32::from(scene.game.rules().visible_rows());
    for &(cheer, age) in &scene.cheers {
        let age = (age * STEPS).floor() / STEPS;
        match cheer {
            Cheer::Clear(burst) => {
                let Some(row) = burst.rows.iter().next_back() else { continue };
                let y = f32::from(frame.bottom())
                    - 1.0
                    - (f32::from(row) + 0.5) / rows * f32::from(frame.height);
                for spark in
                    (0..share * u32::from(burst.power)).map(|it| burst.seed.wrapping_add(it))
                {
                    let flown =
                        (4.0 + 3.0 * f32::from(burst.power)) * scatter(spark, 1) * age.sqrt();
                    let x = if spark % 2 == 0 {
                        f32::from(frame.left()) - 1.0 - flown
                    } else {
                        f32::from(frame.right()) + flown
                    };
                    put(c, spark, [x, y + flown * (0.1 - 0.4 * scatter(spark, 2))], age);
                }
            }
            Cheer::AllClear | Cheer::KnockOut => confetti(c, 20 * share, age),
            _ => {}
        }
    }
}

pub(crate) fn confetti(c: &mut Canvas<'_>, count: u32, age: f32) {
    let (area, age) = (c.buffer.area, (age * 2.0 * STEPS).floor() / (2.0 * STEPS));
    for spark in 0..count {
        let fallen = age * (0.8 + scatter(spark, 1)) - 0.4 * scatter(spark, 2);
        put(
            c,
            spark,
            [scatter(spark, 3) * f32::from(area.width), fallen * f32::from(area.height)],
            age,
        );
    }
}

fn put(c: &mut Canvas<'_>, spark: u32, [x, y]: [f32; 2], age: f32) {
    let ground = true_colour(c.theme.ground);
    // The space between two words is not bare.
    let is_bare = |x: f32| {
        let cell = c.buffer.cell(Position::new(x as u16, y as u16));
        cell.is_some_and(|cell| cell.symbol() == " " && cell.bg == ground)
    };
    if x >= 1.0 && y >= 0.0 && [x - 1.0, x, x + 1.0].into_iter().all(is_bare) {
        let colour = c.style.confetti(scatter(spark, 0));
        let sign = ['*', '+', '.'][((age * 3.0) as usize).min(2)];
        c.buffer[(x as u16, y as u16)].set_char(sign).set_fg(true_colour(colour));
    }
}

/// Call this after all else. It gives the bare ground the colours of the scenery's sky and land.
pub(crate) fn tint_ground(c: &mut Canvas<'_>, view: Option<&SceneryView>) {
    let Some(SceneryView { current, .. }) = view.filter(|_| c.depth == Colours::True) else {
        return;
    };
    let (ground, area) = (true_colour(c.theme.ground), c.buffer.area);
    let [top, middle, horizon] = current.sky;
    for at in area.positions() {
        let down = f32::from(at.y) / f32::from(area.height);
        let ridge = 0.8 + 0.04 * (f32::from(at.x) / 9.0).sin();
        let colour = true_colour(match down {
            _ if down > ridge => current.land[1],
            ..0.5 => top.mix(middle, down / 0.5),
            _ => middle.mix(horizon, (down - 0.5) / 0.4),
        });
        let cell = &mut c.buffer[at];
        for ink in [&mut cell.fg, &mut cell.bg] {
            if *ink == ground {
                *ink = colour;
            }
        }
    }
}
