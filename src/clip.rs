//! `fourfall clip`.

use std::ffi::OsStr;

use anyhow::{Context, Result, anyhow, bail};
use fourfall_app::{BadStretch, ClipSource, Ms, Stretch};
use fourfall_clip::Encoder;
use fourfall_engine::Seat;
use fourfall_platform::{export_picture, is_match_file, read_settings};
use fourfall_words::import::{differences, refusal};

use crate::cli;
use crate::console::warn;
use crate::files::open_replay;
use crate::matches::{self, bad_usage};
use crate::progress::Progress;

pub(crate) fn run(args: &cli::Clip) -> Result<()> {
    let out = &args.out;
    let is_gif = match out.extension().and_then(OsStr::to_str).map(str::to_lowercase).as_deref() {
        Some("gif") => true,
        Some("png") => false,
        _ => return Err(bad_usage(format!("{out:?} must end in .gif or .png"))),
    };
    if args.to.is_some_and(|to| args.from.unwrap_or(0) >= to) && is_gif {
        return Err(bad_usage("--to must be later than --from".into()));
    }
    let source = if is_match_file(&args.file) { round_of_match(args)? } else { replay(args)? };
    let end = source.end_ms();
    let starts_too_late = || {
        bad_usage(format!("the game ends at {} seconds; use an earlier --from", end as f64 / 1e3))
    };
    if args.from.is_some_and(|from| from > end) {
        return Err(starts_too_late());
    }
    let to = args.to.map(|to| to.min(end));
    let storyboard = if is_gif {
        let stretch = Stretch::new(args.from.unwrap_or(0), to.unwrap_or(end));
        let stretch = stretch.map_err(|why| match why {
            BadStretch::Empty => starts_too_late(),
            BadStretch::TooLong => too_long(end),
        })?;
        source.gif(stretch, &read_settings())
    } else {
        source.png(to.or(args.from).unwrap_or(end), &read_settings())
    };
    if out.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        bail!("cannot write {out:?}: there is no such folder");
    }
    let mut progress = Progress::start();
    let bytes = Encoder::new(storyboard).run(|done| progress.set(done.into()));
    export_picture(out, &bytes).with_context(|| format!("cannot write {out:?}"))
}

fn too_long(end: Ms) -> anyhow::Error {
    let (most, seconds) = (Stretch::MOST_MINUTES, end.div_ceil(1_000));
    bad_usage(format!(
        "a clip lasts at most {most} minutes; choose from the game's {seconds} seconds with --from and --to"
    ))
}

fn replay(args: &cli::Clip) -> Result<ClipSource> {
    let playback = open_replay(&args.file)?;
    matches::refuse_choice(&args.within)?;
    Ok(ClipSource::of_replay(playback, Seat::First))
}

/// With no `--round`, the first that can be played. `--player` is shown first.
fn round_of_match(args: &cli::Clip) -> Result<ClipSource> {
    let imported = matches::open(&args.file)?;
    let rounds = matches::chosen_rounds(&imported, &args.within)?;
    let playable = rounds.clone().find(|&index| imported.rounds[index].simulations().is_ok());
    let index = playable.unwrap_or(rounds.start);
    let (round, number) = (&imported.rounds[index], index + 1);
    let refused = |why| anyhow!(refusal(number, &why));
    for (side, checked) in round.sides.iter().zip(round.check().map_err(refused)?) {
        if let Some(problem) = differences(number, &side.name, &checked.differences) {
            warn(&problem);
        }
    }
    let player = args.within.player.as_deref().unwrap_or(imported.names()[0]);
    ClipSource::of_round(round, number, round.side_of(player).unwrap_or(0)).map_err(refused)
}
