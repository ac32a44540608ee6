//! Every setting but the key bindings, in the order of the screen and the file.

use fourfall_engine::Options;
use fourfall_words::{Language, tr};

use super::field::{AsNumber, Field};
use super::kind::{Kind, Unit};
use super::values::{Colours, Detail, Falling, Kicks, LockResets, Randomizer, TouchControls};
use super::word::WordSetting;
use crate::sound::Track;
use crate::style::{Celebration, Palette, Skin, ThemeChoice};

/// Each row is `table.name = field of Settings, kind, label's id, help's id;`.
macro_rules! fields {
    ($($table:ident.$name:ident = $($path:ident).+, $kind:expr, $label:ident, $help:ident;)*) => {
        &[$(Field {
            table: stringify!($table),
            name: stringify!($name),
            label: || tr!($label),
            help: || tr!($help),
            kind: $kind,
            get: |settings| settings.$($path).+.to_number(),
            set: |settings, number| settings.$($path).+ = AsNumber::from_number(number),
        }),*]
    };
}

/// One player's handling.
macro_rules! handling_fields {
    ($table:ident = $path:ident) => {
        fields! {
            $table.das = $path.das, Kind::Time, setting_das, setting_das_help;
            $table.arr = $path.arr, Kind::Time, setting_arr, setting_arr_help;
            $table.soft_drop = $path.soft_drop, Kind::SoftDrop,
                setting_soft_drop, setting_soft_drop_help;
            $table.das_cut = $path.das_cut, Kind::Time, setting_das_cut, setting_das_cut_help;
            $table.drop_guard = $path.drop_guard, Kind::Time,
                setting_drop_guard, setting_drop_guard_help;
            $table.buffer = $path.buffer, Kind::Switch, setting_buffer, setting_buffer_help;
            $table.resume_charged = $path.resume_charged, Kind::Switch,
                setting_resume_charged, setting_resume_charged_help;
        }
    };
}

pub(crate) fn fields() -> impl Iterator<Item = &'static Field> {
    HANDLING.iter().chain(OTHERS).chain(SECOND_HANDLING)
}

static HANDLING: &[Field] = handling_fields!(handling = handling);
static SECOND_HANDLING: &[Field] = handling_fields!(player2_handling = second_handling);

const PREVIEWS: Kind =
    Kind::Number { least: 0, most: Options::MOST_PREVIEWS as u32, step: 1, unit: Unit::None };
const COUNTDOWN: Kind = Kind::Number { least: 0, most: 5, step: 1, unit: Unit::Seconds };
const FRAME_CAP: Kind =
    Kind::Number { least: 30, most: 1000, step: 30, unit: Unit::FramesPerSecond };
const VOLUME: Kind = Kind::Number { least: 0, most: 100, step: 5, unit: Unit::Percent };
const SENSITIVITY: Kind = Kind::Number { least: 1, most: 10, step: 1, unit: Unit::None };

static OTHERS: &[Field] = fields! {
    game.detail = detail, Kind::Words(Detail::words), setting_detail, setting_detail_help;
    game.zen_detail = zen_detail, Kind::Words(Detail::words),
        setting_zen_detail, setting_zen_detail_help;
    game.lock = lock_resets, Kind::Words(LockResets::words), setting_lock, setting_lock_help;
    game.pieces = randomizer, Kind::Words(Randomizer::words), setting_pieces, setting_pieces_help;
    game.kicks = kicks, Kind::Words(Kicks::words), setting_kicks, setting_kicks_help;
    game.previews = previews, PREVIEWS, setting_previews, setting_previews_help;
    game.countdown = countdown, COUNTDOWN, setting_countdown, setting_countdown_help;
    game.ghost = ghost, Kind::Switch, setting_ghost, setting_ghost_help;
    game.classic_ghost = classic_ghost, Kind::Switch,
        setting_classic_ghost, setting_classic_ghost_help;
    game.grid = grid, Kind::Switch, setting_grid, setting_grid_help;
    game.classic_grid = classic_grid, Kind::Switch, setting_classic_grid, setting_classic_grid_help;
    game.stripes = stripes, Kind::Switch, setting_stripes, setting_stripes_help;
    game.falling = falling, Kind::Words(Falling::words), setting_falling, setting_falling_help;
    game.finesse = finesse, Kind::Switch, setting_finesse, setting_finesse_help;
    game.open_all = open_all, Kind::Switch, setting_open_all, setting_open_all_help;

    look.language = language, Kind::Words(Option::<Language>::words),
        setting_language, setting_language_help;
    look.theme = appearance.theme, Kind::Words(ThemeChoice::words),
        setting_theme, setting_theme_help;
    look.palette = appearance.palette, Kind::Words(Palette::words),
        setting_palette, setting_palette_help;
    look.marks = appearance.marks, Kind::Switch, setting_marks, setting_marks_help;
    look.monochrome = appearance.monochrome, Kind::Switch,
        setting_monochrome, setting_monochrome_help;
    look.reduced_motion = appearance.reduced_motion, Kind::Switch,
        setting_reduced_motion, setting_reduced_motion_help;
    look.celebration = appearance.celebration, Kind::Words(Celebration::words),
        setting_celebration, setting_celebration_help;
    look.scenery = appearance.scenery, Kind::Switch, setting_scenery, setting_scenery_help;
    look.skin = appearance.skin, Kind::Words(Skin::words), setting_skin, setting_skin_help;
    look.show_keys = show_keys, Kind::Switch, setting_show_keys, setting_show_keys_help;

    window.full_screen = display.full_screen, Kind::Switch,
        setting_full_screen, setting_full_screen_help;
    window.vsync = display.vsync, Kind::Switch, setting_vsync, setting_vsync_help;
    window.frame_cap = display.frame_cap, FRAME_CAP, setting_frame_cap, setting_frame_cap_help;

    terminal.colours = display.colours, Kind::Words(Colours::words),
        setting_colours, setting_colours_help;
    terminal.ascii = display.ascii, Kind::Switch, setting_ascii, setting_ascii_help;

    sound.music = music, Kind::Switch, setting_music, setting_music_help;
    sound.music_volume = music_volume, VOLUME, setting_music_volume, setting_music_volume_help;
    sound.track = track, Kind::Words(Option::<Track>::words), setting_track, setting_track_help;
    sound.effects = effects, Kind::Switch, setting_effects, setting_effects_help;
    sound.effects_volume = effects_volume, VOLUME,
        setting_effects_volume, setting_effects_volume_help;

    controls.classic_keys = classic_keys, Kind::Switch,
        setting_classic_keys, setting_classic_keys_help;
    controls.mouse = mouse, Kind::Switch, setting_mouse, setting_mouse_help;

    touch.controls = touch.controls, Kind::Words(TouchControls::words),
        setting_touch_controls, setting_touch_controls_help;
    touch.left_handed = touch.left_handed, Kind::Switch,
        setting_touch_left_handed, setting_touch_left_handed_help;
    touch.sensitivity = touch.sensitivity, SENSITIVITY,
        setting_touch_sensitivity, setting_touch_sensitivity_help;
};
