//! The placement that is in view, with the best lines there and their playing out.

use fourfall_coach::{Finding, Judge, Judgement, Suggestion};
use fourfall_search::{Answer, Job};
use fourfall_transcript::Snapshot;
use fourfall_words::analysis::{
    loss_text, moment_text, suggestion_text, verdict_name, verdict_text,
};
use fourfall_words::coach::finding_text;
use fourfall_words::tr;

use super::sides::{Side, grade};
use crate::clock::Ms;
use crate::command::CommandType;
use crate::play::still_scene;
use crate::services::{Services, Ticket};
use crate::view::{Grade, LineRow, Overlay, PlacementView, Scene};

const MS_PER_MOVE: Ms = 900;

/// Plays out the line with this index or, if that one is being played, stops.
#[derive(Debug, PartialEq)]
pub(super) struct PlayLine(pub(super) usize);

impl CommandType for PlayLine {}

pub(super) struct Placement {
    /// From 1.
    pub(super) piece: u32,
    pub(super) before: Snapshot,
    rival: Option<Snapshot>,
    search: Option<Ticket>,
    /// `None` until they have been searched for.
    lines: Option<Vec<Suggestion>>,
    playing: Option<Playing>,
}

struct Playing {
    line: usize,
    moves_made: usize,
    game: Snapshot,
    next_at: Ms,
}

/// What was played, what was better, and the cells that the remark is about.
pub(crate) fn overlays_of(Finding { played, better, highlight, .. }: &Finding) -> Vec<Overlay> {
    let mut overlays: Vec<_> = highlight.iter().map(|&(x, y)| Overlay::Flag(x, y)).collect();
    overlays.push(Overlay::Played(played.piece, played.cells));
    if better != played {
        overlays.push(Overlay::Target(better.piece, better.cells));
    }
    overlays
}

impl Placement {
    /// Of the first side.
    pub(super) fn new(sides: &mut [Side], piece: u32) -> Self {
        let piece = piece.clamp(1, sides[0].game.pieces.max(1));
        let before = sides[0].game.at_piece(piece);
        let rival = sides.get_mut(1).map(|rival| rival.game.at_time(before.ms));
        Self { piece, before, rival, search: None, lines: None, playing: None }
    }

    pub(super) fn tick(&mut self, side: &Side, services: &mut Services) {
        if let Some(Answer::Ruling(ruling)) = Ticket::take_answer(&mut self.search) {
            self.lines = Some(ruling.lines);
        } else if self.lines.is_none() && self.search.is_none() {
            let judge = side
                .work
                .get()
                .analysis
                .at(self.piece)
                .and_then(|it| Judge::new(&self.before, it.played, it.ms));
            self.search = judge.map(|judge| services.searches.start(Job::Ruling(Box::new(judge))));
        }
        if let Some(Playing { line, moves_made, next_at, .. }) = self.playing
            && services.now >= next_at
        {
            self.show_line(line, moves_made + 1, services.now);
        }
    }

    fn line(&self, index: usize) -> Option<&Suggestion> {
        self.lines.as_ref()?.get(index)
    }

    /// Past the line's last move, it is back at the placement.
    fn show_line(&mut self, line: usize, moves_made: usize, now: Ms) {
        let game = self
            .line(line)
            .filter(|it| moves_made <= it.moves.len())
            .map(|it| it.played_out(&self.before, moves_made));
        self.playing =
            game.map(|game| Playing { line, moves_made, game, next_at: now + MS_PER_MOVE });
    }

    pub(super) fn play_line(&mut self, line: usize, now: Ms) {
        if self.playing.take().is_none_or(|playing| playing.line != line) {
            self.show_line(line, 0, now);
        }
    }

    /// After the last line, there is none.
    pub(super) fn next_line(&self) -> PlayLine {
        PlayLine(self.playing.as_ref().map_or(0, |playing| playing.line + 1))
    }

    pub(super) fn next_move_at(&self) -> Option<Ms> {
        self.playing.as_ref().map(|playing| playing.next_at)
    }

    fn overlays(&self, judgement: Option<&Judgement>) -> Vec<Overlay> {
        if let Some(playing) = &self.playing {
            let next = self.line(playing.line).and_then(|line| line.moves.get(playing.moves_made));
            return Vec::from_iter(next.map(|it| Overlay::Target(it.piece, it.cells)));
        }
        match judgement {
            Some(Judgement { finding: Some(finding), .. }) => overlays_of(finding),
            Some(Judgement { played, .. }) => vec![Overlay::Played(played.piece, played.cells)],
            None => Vec::new(),
        }
    }

    pub(super) fn view(&self, side: &Side, services: &Services) -> PlacementView<'_> {
        let work = side.work.get();
        let judgement = work.analysis.at(self.piece);
        let game = self.playing.as_ref().map_or(&self.before, |playing| &playing.game);
        let scene_of = |game| still_scene(game, side.game.mode, &services.settings);
        let moment = work.moments.iter().find(|moment| moment.piece == self.piece);
        let text = match (moment, judgement) {
            (Some(moment), _) => moment_text(moment),
            (_, Some(Judgement { finding: Some(finding), .. })) => finding_text(finding),
            _ => String::new(),
        };
        let row = |(index, line): (usize, &Suggestion)| LineRow {
            text: suggestion_text(line),
            difference: match line.difference.tenths {
                0 => "=".into(),
                _ if line.is_better => tr!(analysis_gain, loss = loss_text(line.difference)),
                _ => tr!(analysis_less, loss = loss_text(line.difference)),
            },
            chosen: self.playing.as_ref().is_some_and(|playing| playing.line == index),
            command: PlayLine(index).command(),
        };
        PlacementView {
            scene: Scene {
                shows_piece: false,
                overlays: self.overlays(judgement),
                ..scene_of(game)
            },
            queue: game
                .falling
                .map(|it| it.tile)
                .into_iter()
                .chain(game.previews.iter().copied())
                .collect(),
            held: game.held,
            rival: self.rival.as_ref().map(scene_of),
            place: tr!(analysis_place, number = self.piece, of = side.game.pieces.max(1)),
            verdict: judgement.map_or_else(String::new, verdict_of),
            grade: judgement.map_or(Grade::Good, |it| grade(it.verdict)),
            text,
            lines: self.lines.iter().flatten().enumerate().map(row).collect(),
        }
    }
}

/// A small loss is noise in the search, and is left out.
fn verdict_of(judgement: &Judgement) -> String {
    match judgement.finding {
        Some(_) => verdict_text(judgement.verdict, judgement.loss()),
        None => verdict_name(judgement.verdict).into(),
    }
}
