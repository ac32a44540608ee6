//! Colours that stay apart, and text that can be read.

use fourfall_engine::Mode;

use super::*;

type Matrix = [[f32; 3]; 3];

/// Full protanopia, deuteranopia and tritanopia in linear RGB (Machado, Oliveira and Fernandes, 2009).
const DICHROMACIES: [Matrix; 3] = [
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];
const NORMAL: Matrix = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// To XYZ, with each row divided by that of the D65 white.
const XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];

fn times(matrix: &Matrix, vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f32>().clamp(0.0, 1.0))
}

fn linear(colour: Rgb) -> [f32; 3] {
    let channels = colour.0.map(|channel| f32::from(channel) / 255.0);
    channels.map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

fn lab(colour: Rgb, sight: &Matrix) -> [f32; 3] {
    let curve = |t: f32| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 };
    let [x, y, z] = times(&XYZ, times(sight, linear(colour))).map(curve);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The least CIE76 difference between any two. About 2.3 is just noticeable.
fn closest_pair(colours: &[Rgb], sight: &Matrix) -> f32 {
    let labs: Vec<_> = colours.iter().map(|&colour| lab(colour, sight)).collect();
    let distance =
        |a: &[f32; 3], b: &[f32; 3]| (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f32>().sqrt();
    let pairs = (0..labs.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.map(|(i, j)| distance(&labs[i], &labs[j])).fold(f32::MAX, f32::min)
}

fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|colour| times(&XYZ, linear(colour))[1] + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn colour_blind_palettes_keep_all_seven_pieces_apart() {
    for palette in [Palette::RedGreen, Palette::BlueYellow] {
        for sight in DICHROMACIES.iter().chain([&NORMAL]) {
            for well in [theme::DARK.well, theme::LIGHT.well] {
                let closest =
                    closest_pair(&[&palette.colours(well).unwrap()[..], &[well]].concat(), sight);
                assert!(closest >= 20.0, "{palette:?} comes within {closest} under {sight:?}");
            }
        }
    }
    let standard = closest_pair(&theme::DARK.pieces, &DICHROMACIES[1]);
    assert!(standard < 20.0, "the measure cannot tell the standard colours from these");
}

#[test]
fn text_meets_a_contrast_of_4_5_in_every_theme_and_mode() {
    for choice in [ThemeChoice::Dark, ThemeChoice::Light, ThemeChoice::HighContrast] {
        for &mode in Mode::ALL {
            let appearance = Appearance { theme: choice, ..Appearance::default() };
            let theme = Style::new(Look::of(mode), appearance, Colouring::Usual).theme;
            let mut pairs = vec![(theme.on_accent, theme.accent)];
            for surface in [theme.ground, theme.glow, theme.well, theme.card, theme.raised] {
                pairs.extend([theme.text, theme.dim, theme.accent].map(|ink| (ink, surface)));
            }
            for (ink, surface) in pairs {
                let ratio = contrast(ink, surface);
                assert!(ratio >= 4.5, "{choice:?} {mode}: {ink:?} on {surface:?} is {ratio}");
            }
        }
    }
}

#[test]
fn text_meets_a_contrast_of_4_5_on_all_scenery() {
    for choice in [ThemeChoice::Dark, ThemeChoice::Light] {
        let appearance = Appearance { theme: choice, ..Appearance::default() };
        let theme = Style::of_menus(appearance).over_scenery().theme;
        for scenery in SCENERY.map(|scenery| scenery.under(&theme)) {
            for surface in scenery.sky.into_iter().chain(scenery.land).chain([scenery.light]) {
                for ink in [theme.text, theme.dim, theme.accent] {
                    let (name, ratio) = ((scenery.name)(), contrast(ink, surface));
                    assert!(ratio >= 4.5, "{choice:?} {name}: {ink:?} on {surface:?} is {ratio}");
                }
            }
        }
    }
}

#[test]
fn the_classics_keep_their_own_looks() {
    let appearance = Appearance { skin: Skin::Neon, ..Appearance::default() };
    let style = |mode| Style::new(Look::of(mode), appearance, Colouring::Usual);
    assert_eq!(style(Mode::SPRINT).blocks, Blocks::Neon);
    for mode in [Mode::CASCADE, Mode::ARCADE, Mode::PASTEL, Mode::MINIMAL, Mode::MONO] {
        let Style { blocks, celebration, has_scenery, .. } = style(mode);
        assert_eq!(
            (blocks, celebration, has_scenery),
            (Look::of(mode).blocks, Celebration::Off, false)
        );
    }
}
