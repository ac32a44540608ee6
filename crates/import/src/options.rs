//! A side's rules and handling. A file leaves out every option that has its default.

use std::ops::RangeInclusive;

use fourfall_engine::{Rules, Sheet};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::contents::Side;
use crate::error::Refusal;
use crate::spins::SpinRule;

/// The rules before this version were different.
const FIRST_VERSION: f64 = 19.0;
/// The soft drop factor that stands for instant.
pub(crate) const INSTANT_SOFT_DROP: f64 = 41.0;
/// In characters, of a value that a refusal quotes.
const LONGEST_VALUE: usize = 40;

/// Options that change the game, each with the one value that we play. Any option that is neither
/// here nor read below is taken to be about looks, and the check of the totals catches it if not.
const FIXED: &str = r#"boardwidth=10 boardheight=20 boardbuffer=20 are=0 lineclear_are=0
    kickset="SRS+" bagtype="7-bag" no_szo=false map="" inverted=false levels=false masterlevels=false
    allow_harddrop=true display_hold=true infinite_hold=false infinite_movement=false can_undo=false
    gravitymay20g=true stock=0 infinite_stock=false survivalmode="none" zenith=false void_holes=0
    combotable="multiplier" roundmode="down" b2bextras=false allclears=true allclear_charges=false
    usebombs=false shielded=0 garbageentry="instant" garbageholesize=1 garbagephase=0 garbagefavor=0
    garbagequeue=false garbagecapincrease=0 garbagecapmax=40 garbageabsolutecap=0 garbageattackcap=0
    garbagetargetbonus="none" passthrough="zero" receivemultiplier=1 cancelmultiplier=1
    messiness_change=1 messiness_inner=0 messiness_nosame=false messiness_center=false
    messiness_timeout=0 room_handling=false"#;

/// A number that grows once a frame has been passed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Growing {
    pub(crate) value: f64,
    per_second: f64,
    after_frame: f64,
}

impl Growing {
    pub(crate) fn end_frame(&mut self, frame: u32) {
        if f64::from(frame) + 1.0 > self.after_frame {
            self.value += self.per_second / 60.0;
        }
    }
}

/// Times are in frames, and gravity in rows a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(crate) seed: i64,
    pub(crate) handling: FileHandling,
    pub(crate) gravity: Growing,
    pub(crate) lock_time: f64,
    pub(crate) lock_resets: u32,
    pub(crate) has_half_turn: bool,
    pub(crate) has_clutch: bool,
    pub(crate) has_lock_out: bool,
    pub(crate) spins: SpinRule,
    pub(crate) multiplier: Growing,
    pub(crate) is_chaining: bool,
    pub(crate) is_charging: bool,
    pub(crate) surge_from: u32,
    pub(crate) surge_base: u32,
    pub(crate) all_clear_rows: u32,
    pub(crate) all_clear_back_to_back: u32,
    pub(crate) has_garbage_bonus: bool,
    pub(crate) opener_pieces: u32,
    pub(crate) garbage_delay: u32,
    pub(crate) garbage_cap: u32,
}

/// The names are the file's.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct FileHandling {
    pub(crate) das: f64,
    pub(crate) arr: f64,
    /// The cut of DAS after a turn or a spawn.
    #[serde(default)]
    pub(crate) dcd: f64,
    /// The soft drop factor.
    pub(crate) sdf: f64,
    /// Hard drops are ignored just after a piece has locked by itself.
    #[serde(default)]
    pub(crate) safelock: bool,
    /// A change of direction starts DAS again.
    #[serde(default)]
    pub(crate) cancel: bool,
    /// An instant soft drop comes before a shift.
    #[serde(default)]
    pub(crate) may20g: bool,
    #[serde(default)]
    pub(crate) irs: Buffering,
    #[serde(default)]
    pub(crate) ihs: Buffering,
}

/// Whether a turn or a hold can apply as a piece spawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Buffering {
    Off,
    /// If it was pressed between pieces. There is no time between pieces in a match.
    #[default]
    Tap,
    /// If its key is down.
    Hold,
}

impl Options {
    pub(crate) fn of(side: &Side) -> Result<Self, Refusal> {
        check_fixed(side)?;
        let switch = |name, default| read::<bool>(side, name, Some(default));
        let count =
            |name, default, most| number(side, name, default, 0.0..=most).map(|it| it as u32);
        let growing = |value, per_second, after_frame| {
            Ok(Growing {
                value,
                per_second: number(side, per_second, 0.0, 0.0..=100.0)?,
                after_frame: number(side, after_frame, 0.0, 0.0..=f64::MAX)?,
            })
        };
        let gravity = number(side, "g", 0.02, 0.0..=1_000.0)?;
        let multiplier = number(side, "garbagemultiplier", 1.0, 0.0..=100.0)?;
        let options = Self {
            seed: read(side, "seed", None)?,
            handling: handling(side)?,
            gravity: growing(gravity, "gincrease", "gmargin")?,
            lock_time: number(side, "locktime", 30.0, 0.0..=f64::MAX)?,
            lock_resets: count("lockresets", 15.0, 30.0)?,
            has_half_turn: switch("allow180", false)?,
            has_clutch: switch("clutch", true)?,
            has_lock_out: !switch("nolockout", false)?,
            spins: read(side, "spinbonuses", Some(SpinRule::T))?,
            multiplier: growing(multiplier, "garbageincrease", "garbagemargin")?,
            is_chaining: switch("b2bchaining", false)?,
            is_charging: switch("b2bcharging", false)?,
            surge_from: count("b2bcharge_at", 4.0, 98.0)?,
            surge_base: count("b2bcharge_base", 0.0, 98.0)?,
            all_clear_rows: count("allclear_garbage", 10.0, 99.0)?,
            all_clear_back_to_back: count("allclear_b2b", 0.0, 99.0)?,
            has_garbage_bonus: switch("garbagespecialbonus", false)?,
            opener_pieces: count("openerphase", 0.0, 100.0)?,
            garbage_delay: count("garbagespeed", 20.0, 1e6)?,
            garbage_cap: count("garbagecap", 8.0, 40.0)?,
        };
        if options.all_clear_back_to_back > 0 {
            for (name, default) in [("allclear_b2b_sends", false), ("allclear_b2b_dupes", true)] {
                if switch(name, default)? == default {
                    return Err(Refusal::Option { name: name.into(), value: default.to_string() });
                }
            }
        }
        Ok(options)
    }

    /// The nearest rules of our own, for the coach and for drawing.
    pub(crate) fn nearest_rules(&self) -> Rules {
        let attack = match (self.is_charging, self.is_chaining) {
            (true, _) => format!(
                "surge_from = {}\nsurge_rows = {}",
                self.surge_from.max(1),
                self.surge_base + 1
            ),
            (false, true) => "attack = chaining".into(),
            (false, false) => "surge_from = 99".into(),
        };
        let or_off = |count: u32| if count == 0 { "off".into() } else { count.to_string() };
        let text = format!(
            "base = league\n{attack}\nspins = {}\nhalf_turn = {}\nclutch = {}\n\
             all_clear_attack = {}\ngarbage_bonus = {}\nopener_pieces = {}",
            self.spins.nearest_word(),
            self.has_half_turn,
            self.has_clutch,
            self.all_clear_rows,
            or_off(self.has_garbage_bonus.into()),
            or_off(self.opener_pieces),
        );
        *text.parse::<Sheet>().expect("every value has been held to its key's range").rules()
    }
}

fn refuse(side: &Side, name: &str) -> Refusal {
    let value = side.option(name).unwrap_or("null").trim_matches('"');
    Refusal::Option { name: name.into(), value: value.chars().take(LONGEST_VALUE).collect() }
}

fn read<T: DeserializeOwned>(side: &Side, name: &str, default: Option<T>) -> Result<T, Refusal> {
    let value = match side.option(name) {
        Some(json) => serde_json::from_str(json).ok(),
        None => default,
    };
    value.ok_or_else(|| refuse(side, name))
}

fn number(
    side: &Side,
    name: &str,
    default: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, Refusal> {
    let value = read(side, name, Some(default))?;
    if range.contains(&value) { Ok(value) } else { Err(refuse(side, name)) }
}

fn check_fixed(side: &Side) -> Result<(), Refusal> {
    number(side, "version", FIRST_VERSION, FIRST_VERSION..=f64::MAX)?;
    let pairs = FIXED.split_whitespace().filter_map(|pair| pair.split_once('='));
    for (name, played) in pairs.chain([("garbageblocking", "\"combo blocking\"")]) {
        let is_same = |given: &str| match (given.parse::<f64>(), played.parse::<f64>()) {
            (Ok(given), Ok(played)) => given == played,
            _ => given == played,
        };
        if !side.option(name).is_none_or(is_same) {
            return Err(refuse(side, name));
        }
    }
    Ok(())
}

pub(crate) fn handling(side: &Side) -> Result<FileHandling, Refusal> {
    let handling: FileHandling = read(side, "handling", None)?;
    let times = [handling.das, handling.arr, handling.dcd];
    let is_in_range = times.iter().all(|frames| (0.0..=60.0).contains(frames))
        && (0.0..=INSTANT_SOFT_DROP).contains(&handling.sdf);
    if is_in_range { Ok(handling) } else { Err(refuse(side, "handling")) }
}
