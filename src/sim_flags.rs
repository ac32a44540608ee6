//! What `sim`'s flags ask for beyond the engine's options, and what of it the mode ignores.
//!
//! The engine drops a choice that means nothing in a mode, so that one set of preferences serves
//! every mode. On a command line that would hide a mistake.

use fourfall_engine::{Action, Error, Input, Mode, Options, Rules, Script, Setup};

use crate::cli::Sim;

/// The options that a mode may ignore, each with two values that differ wherever it applies.
const CONTRASTS: [(&str, [&str; 2]); 6] = [
    ("previews", ["0", "1"]),
    ("lock", ["limited", "step"]),
    ("pieces", ["bag", "uniform"]),
    ("srs_plus", ["on", "off"]),
    ("standard_scores", ["on", "off"]),
    ("wall_kicks", ["on", "off"]),
];

/// The options, with `name` as `default` unless they set it.
fn with_default(options: &str, name: &str, default: &str) -> Result<Options, Error> {
    format!("{name}={default},{options}").parse()
}

/// Applies `--options` and `--level`, over the level and goal that a mode's own sheet has chosen.
pub(crate) fn apply_options(args: &Sim, setup: &mut Setup) -> Result<(), Error> {
    if setup.sheet().is_some() && args.options.is_some() {
        return Err(Error::Options("a sheet takes no --options; change the sheet itself".into()));
    }
    let text = args.options.as_deref().unwrap_or_default();
    let mut options: Options = text.parse()?;
    options.level = args.level.or(setup.options.level);
    options.goal = options.goal.or(setup.options.goal);
    setup.options = options;
    setup.bans_hold = bans_hold(text, setup.mode)?;
    Ok(())
}

/// Whether `hold=off` takes hold from a mode that has it. The engine's option can only add it.
fn bans_hold(options: &str, mode: Mode) -> Result<bool, Error> {
    Ok(mode.rules().allows(Action::Hold) && !with_default(options, "hold", "on")?.hold)
}

/// A sentence for each thing that was asked for and has no effect under these rules.
pub(crate) fn warnings(
    args: &Sim,
    script: &Script,
    mode: Mode,
    rules: &Rules,
) -> Result<Vec<String>, Error> {
    let options = args.options.as_deref().unwrap_or_default();
    let mut ignored = Vec::new();
    for (name, [one, other]) in CONTRASTS {
        let is_given = with_default(options, name, one)? == with_default(options, name, other)?;
        let rules_with = |value| with_default("", name, value)?.apply(mode);
        if is_given && rules_with(one)? == rules_with(other)? {
            ignored.push(name);
        }
    }
    if options.parse::<Options>()?.hold && !rules.allows(Action::Hold) {
        ignored.push("hold");
    }

    let mut warnings = Vec::new();
    for name in ignored {
        warnings.push(format!("{mode} has no choice of {name}, so that option is ignored"));
    }
    if args.handling.is_some() && !rules.uses_handling() {
        warnings.push(format!("{mode} has its own handling, so --handling is ignored"));
    }
    let presses_hold = |(_, input)| input == Some(Input::Press(Action::Hold));
    if bans_hold(options, mode)? && script.timed(0).any(presses_hold) {
        warnings.push("hold is off, so that input is ignored".to_owned());
    }
    Ok(warnings)
}
