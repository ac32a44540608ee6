//! `fourfall analyse`.

use anyhow::Result;
use fourfall_coach::{Analysis, Habit, Judgement, Moment, Unit, Verdict};
use fourfall_platform::is_match_file;
use fourfall_tui::padded;
use fourfall_words::analysis::{
    habit_text, habit_title, loss_text, moment_text, moment_title, verdict_name,
};
use fourfall_words::tr;
use serde::Serialize;

use crate::review::{MoveJson, move_json};
use crate::reviewed::{MatchSide, Reviewed, analyse_all, line_at};
use crate::{cli, matches};

#[derive(Serialize)]
struct AnalysisJson {
    #[serde(flatten)]
    whose: Option<MatchSide>,
    accuracy: u32,
    placements: Vec<PlacementJson>,
    moments: Vec<MomentJson>,
    habits: Vec<HabitJson>,
}

#[derive(Serialize)]
struct PlacementJson {
    piece: u32,
    time_ms: u64,
    verdict: &'static str,
    loss: f64,
    unit: &'static str,
    attack: u32,
    garbage: u32,
    played: MoveJson,
    better: Option<MoveJson>,
}

#[derive(Serialize)]
struct MomentJson {
    piece: u32,
    time_ms: u64,
    verdict: &'static str,
    title: String,
    text: String,
}

#[derive(Serialize)]
struct HabitJson {
    name: &'static str,
    text: String,
}

pub(crate) fn run(mut args: cli::Review) -> Result<String> {
    // The JSON is one object, so it is of one side.
    if args.json && is_match_file(&args.file) {
        let imported = matches::open(&args.file)?;
        let playable = imported.rounds.iter().position(|round| round.simulations().is_ok());
        args.within.round.get_or_insert(playable.unwrap_or(0) as u32 + 1);
        args.within.player.get_or_insert_with(|| imported.names()[usize::from(args.second)].into());
    }
    let games = analyse_all(&args)?;
    match games.first() {
        Some(game) if args.json => Ok(serde_json::to_string(&json(game))?),
        _ => Ok(games
            .iter()
            .map(|game| game.headed(text(&game.analysis)))
            .collect::<Vec<_>>()
            .join("\n\n")),
    }
}

fn verdict_id(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Book => "book",
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}

fn placement_json(judgement: &Judgement) -> PlacementJson {
    let loss = judgement.loss();
    PlacementJson {
        piece: judgement.piece,
        time_ms: judgement.ms,
        verdict: verdict_id(judgement.verdict),
        loss: f64::from(loss.tenths) / 10.0,
        unit: match loss.unit {
            Unit::Rows => "rows",
            Unit::Points => "points",
            Unit::Seconds => "seconds",
            Unit::Pieces => "pieces",
        },
        attack: judgement.result.attack,
        garbage: judgement.result.risen,
        played: move_json(judgement.played),
        better: judgement.finding.as_ref().map(|finding| move_json(finding.better)),
    }
}

fn habit_sentences(analysis: &Analysis, habit: Habit) -> String {
    let text = habit_text(habit, analysis.loss(habit.cost));
    tr!(command_habit, title = habit_title(habit.kind), text = text)
}

fn json(Reviewed { whose, analysis, .. }: &Reviewed) -> AnalysisJson {
    let moment = |moment: &Moment| MomentJson {
        piece: moment.piece,
        time_ms: moment.ms,
        verdict: verdict_id(moment.verdict),
        title: moment_title(moment),
        text: moment_text(moment),
    };
    let habit =
        |habit: Habit| HabitJson { name: habit.kind.id(), text: habit_sentences(analysis, habit) };
    AnalysisJson {
        whose: whose.clone(),
        accuracy: analysis.accuracy(),
        placements: analysis.judgements.iter().map(placement_json).collect(),
        moments: analysis.moments().iter().map(moment).collect(),
        habits: analysis.habits().into_iter().map(habit).collect(),
    }
}

fn text(analysis: &Analysis) -> String {
    let count = |verdict| analysis.count(|it| it.verdict == verdict);
    let mut lines = vec![tr!(
        command_analysis_totals,
        accuracy = analysis.accuracy(),
        pieces = analysis.judgements.len(),
        inaccuracies = count(Verdict::Inaccuracy),
        mistakes = count(Verdict::Mistake),
        blunders = count(Verdict::Blunder),
    )];
    for moment in analysis.moments() {
        let loss = moment.finding().and_then(|it| Some(analysis.at(it.piece)?.scale.loss(it.cost)));
        let mut text = moment_text(&moment);
        if let Some(loss) = loss {
            text = tr!(command_loss, text = text, loss = loss_text(loss));
        }
        let text = format!("{} {text}", padded(verdict_name(moment.verdict), 10));
        lines.push(line_at(moment.ms, moment.piece, &text));
    }
    lines.extend(analysis.habits().into_iter().map(|habit| habit_sentences(analysis, habit)));
    lines.join("\n")
}
