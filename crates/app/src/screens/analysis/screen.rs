//! The analysis screen: its pages, buttons and keys.

use std::time::Duration;

use fourfall_coach::{Habit, Moment, Position};
use fourfall_words::analysis::{downfall_text, moment_text, moment_title, verdict_text};
use fourfall_words::figures::whole_seconds;
use fourfall_words::{capitalised, tr};

use super::figures::{self, Table, percent};
use super::graph::Curve;
use super::habits::{self, OpenDrill};
use super::placement::{Placement, PlayLine};
use super::retry::{self, Question};
use super::rounds::{OpenRound, PlayedRound, Rounds, downfall};
use super::sides::{Side, grade};
use crate::clock::Wake;
use crate::command::{Close, Command, CommandType};
use crate::input::{Key, Nav, PadButton};
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::screen_help;
use crate::screens::practice;
use crate::services::Services;
use crate::terms::{Explain, Term};
use crate::view::{
    AnalysisPage, AnalysisView, Button, Grade, KeyHint, MomentRow, ScreenView, Seek, Transport,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum AnalysisCommand {
    Page(AnalysisPage),
    GoTo(u32),
    StepPiece(i8),
    StepMoment(i8),
    RetryMistakes,
    TryMove,
    Practise,
    SwapSides,
}

impl CommandType for AnalysisCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::StepPiece(_) | Self::StepMoment(_))
    }
}

pub(crate) struct AnalysisScreen {
    rounds: Rounds,
    /// One or two. The first is in view.
    sides: Vec<Side>,
    page: AnalysisPage,
    placement: Placement,
    /// Until the player moves, the screen goes to the worst mistake once that is known.
    has_moved: bool,
    /// These three are of this many judgements and finished sides, and are made again when there are more.
    known: Option<usize>,
    curve: Curve,
    figures: Table,
    habits: Vec<Habit>,
}

impl AnalysisScreen {
    /// It opens at the round with this index, if there is one.
    pub(crate) fn new(
        rounds: Vec<PlayedRound>,
        index: usize,
        piece: Option<u32>,
        services: &mut Services,
    ) -> Option<Self> {
        let mut sides = Side::analyse_all(&rounds.get(index)?.sides, services);
        let mut screen = Self {
            rounds: Rounds::new(rounds, index),
            placement: Placement::new(&mut sides, piece.unwrap_or(1)),
            sides,
            page: AnalysisPage::Game,
            has_moved: piece.is_some(),
            known: None,
            curve: Curve::default(),
            figures: Table::new(),
            habits: Vec::new(),
        };
        screen.take_news();
        Some(screen)
    }

    pub(crate) fn at_match_page(mut self) -> Self {
        if self.rounds.is_match() {
            self.page = AnalysisPage::Match;
        }
        self
    }

    fn show_round(&mut self, index: usize, services: &mut Services) {
        self.rounds.index = index;
        self.sides = Side::analyse_all(&self.rounds.current().sides, services);
        self.placement = Placement::new(&mut self.sides, 1);
        (self.known, self.has_moved) = (None, false);
        self.habits.clear();
        self.take_news();
    }

    fn pages(&self) -> &'static [AnalysisPage] {
        use AnalysisPage::{Figures, Game, Habits, Match};
        if self.rounds.is_match() {
            &[Game, Figures, Habits, Match]
        } else {
            &[Game, Figures, Habits]
        }
    }

    fn progress(&self) -> Option<f32> {
        self.sides.iter().filter_map(|side| side.work.get().progress()).reduce(f32::min)
    }

    fn take_news(&mut self) {
        let pieces: u32 = self.sides.iter().map(|side| side.game.pieces).sum();
        let judged: usize =
            self.sides.iter().map(|side| side.work.get().analysis.judgements.len()).sum();
        // This reads the whole game, so a long one is read a hundred times at most.
        let known = if self.progress().is_none() {
            usize::MAX
        } else {
            judged / (1 + pieces as usize / 100)
        };
        if self.known.replace(known) == Some(known) {
            return;
        }
        self.curve = Curve::of(&self.sides);
        self.figures = figures::table(&[&self.sides]);
        if self.sides[0].work.get().progress().is_some() {
            return;
        }
        self.habits = self.sides[0].work.get().analysis.habits();
        let worst = self.sides[0].work.get().analysis.findings().first().map(|it| it.piece);
        if !self.has_moved
            && let Some(piece) = worst
        {
            self.go_to(piece);
        }
    }

    fn go_to(&mut self, piece: u32) {
        self.has_moved = true;
        if piece != self.placement.piece {
            self.placement = Placement::new(&mut self.sides, piece);
        }
    }

    fn end_ms(&self) -> u64 {
        self.sides.iter().map(|side| side.game.end_ms).max().unwrap_or(0)
    }

    /// Among those that have been judged, the piece that locked nearest to this time.
    fn piece_near(&self, ms: u64) -> u32 {
        let work = self.sides[0].work.get();
        work.analysis.judgements.iter().min_by_key(|it| it.ms.abs_diff(ms)).map_or(1, |it| it.piece)
    }

    /// It goes round.
    fn moment_beside(&self, step: i8) -> Option<u32> {
        let pieces: Vec<_> = self.sides[0].work.get().moments.iter().map(|it| it.piece).collect();
        let present = self.placement.piece;
        let found = match step {
            ..0 => pieces.iter().rfind(|&&piece| piece < present).or(pieces.last()),
            _ => pieces.iter().find(|&&piece| piece > present).or(pieces.first()),
        };
        found.copied()
    }

    fn mistakes(&self) -> Vec<u32> {
        let work = self.sides[0].work.get();
        work.moments.iter().filter(|it| it.verdict.is_mistake()).map(|it| it.piece).collect()
    }

    fn retry(&mut self, pieces: Vec<u32>, services: &mut Services) -> Transition {
        let side = &mut self.sides[0];
        let work = side.work.get();
        let question = |piece| {
            let (before, judgement) = (side.game.at_piece(piece), work.analysis.at(piece));
            let better = judgement.and_then(|it| it.finding.as_ref()).map(|it| it.better);
            Question { ms: judgement.map_or(before.ms, |it| it.ms), before, better }
        };
        let questions = pieces.into_iter().map(question).collect();
        match retry::new(questions, services) {
            Some(screen) => Transition::open(screen),
            None => {
                services.notify(tr!(analysis_no_mistakes));
                Transition::Stay
            }
        }
    }

    fn swap_sides(&mut self) {
        self.sides.reverse();
        self.rounds.swap_sides();
        let piece = self.piece_near(self.placement.before.ms);
        self.placement = Placement::new(&mut self.sides, piece);
        (self.known, self.has_moved) = (None, true);
        self.habits.clear();
        self.take_news();
    }

    fn buttons(&self) -> Vec<Button> {
        use AnalysisCommand::{Practise, RetryMistakes, SwapSides, TryMove};
        let mut buttons = vec![
            Button {
                focused: true,
                ..Button::new(tr!(analysis_retry), RetryMistakes).key(tr!(key_enter))
            },
            Button::new(tr!(analysis_try), TryMove).key("M"),
            Button::new(tr!(imports_practise), Practise).key("T"),
        ];
        if self.sides.len() > 1 {
            buttons.push(Button::new(tr!(replay_swap), SwapSides).key("S"));
        }
        buttons.push(Button::back());
        buttons
    }

    fn steps() -> [Button; 4] {
        use AnalysisCommand::{StepMoment, StepPiece};
        [
            Button::new(tr!(analysis_previous_moment), StepMoment(-1)).key("↑"),
            Button::new(tr!(analysis_previous_piece), StepPiece(-1)).key("←"),
            Button::new(tr!(analysis_next_piece), StepPiece(1)).key("→"),
            Button::new(tr!(analysis_next_moment), StepMoment(1)).key("↓"),
        ]
    }

    fn headline(&self) -> String {
        let (side, time) = (&self.sides[0], whole_seconds(Duration::from_millis(self.end_ms())));
        match side.has_won {
            _ if self.page == AnalysisPage::Match => self.rounds.score(),
            Some(true) => tr!(analysis_won, time = time),
            Some(false) => tr!(analysis_lost, time = time),
            None if self.progress().is_some() => tr!(analysis_working).into(),
            None => tr!(analysis_accurate, share = percent(side.work.get().analysis.accuracy())),
        }
    }

    fn tabs(&self) -> Vec<Button> {
        let tab = |&page: &AnalysisPage| {
            let label = match page {
                AnalysisPage::Game => tr!(analysis_tab_game),
                AnalysisPage::Figures => tr!(analysis_tab_figures),
                AnalysisPage::Habits => tr!(analysis_tab_habits),
                AnalysisPage::Match => tr!(analysis_tab_match),
            };
            Button { lit: page == self.page, ..Button::new(label, AnalysisCommand::Page(page)) }
        };
        self.pages().iter().map(tab).collect()
    }

    /// The last row of a round says what ended it.
    fn moment_rows(&self) -> Vec<MomentRow> {
        let side = &self.sides[0];
        let mut rows: Vec<_> =
            side.work.get().moments.iter().map(|it| self.moment_row(it)).collect();
        if let Some((name, downfall)) = downfall(&self.sides) {
            rows.push(MomentRow {
                time: whole_seconds(Duration::from_millis(self.end_ms())),
                title: capitalised(&downfall_text(downfall)),
                detail: tr!(analysis_ended_it, name = name),
                grade: if side.has_won == Some(true) { Grade::Good } else { Grade::Bad },
                chosen: false,
                command: Transport::seek(1.0),
            });
        }
        rows
    }

    fn moment_row(&self, moment: &Moment) -> MomentRow {
        let work = self.sides[0].work.get();
        let detail = match (moment.finding(), work.analysis.at(moment.piece)) {
            (Some(finding), Some(judgement)) => {
                verdict_text(moment.verdict, judgement.scale.loss(finding.cost))
            }
            _ => moment_text(moment),
        };
        MomentRow {
            time: whole_seconds(Duration::from_millis(moment.ms)),
            title: moment_title(moment),
            detail,
            grade: grade(moment.verdict),
            chosen: moment.piece == self.placement.piece,
            command: AnalysisCommand::GoTo(moment.piece).command(),
        }
    }
}

impl Screen for AnalysisScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let side = &self.sides[0];
        let work = side.work.get();
        let cursor_ms =
            work.analysis.at(self.placement.piece).map_or(self.placement.before.ms, |it| it.ms);
        let turned = |ms| tr!(analysis_turned, time = whole_seconds(Duration::from_millis(ms)));
        let detail = if side.name.is_empty() { tr!(analysis_title) } else { &side.name };
        let mut view = AnalysisView {
            heading: tr!(results_heading, title = &self.rounds.current().title, detail = detail),
            headline: self.headline(),
            note: self.curve.turned_at.map(turned),
            progress: self.progress(),
            tabs: self.tabs(),
            page: self.page,
            graph: self.curve.view(side, self.end_ms(), cursor_ms),
            names: self.sides.iter().map(|side| side.name.clone()).collect(),
            figures: self.figures.clone(),
            explain: Explain(Some(Term::Accuracy)).command(),
            moments_title: tr!(analysis_moments),
            moments: self.moment_rows(),
            moment_in_view: work.moments.partition_point(|it| it.piece < self.placement.piece),
            habits: habits::rows(side, &self.habits, services),
            no_habits: if work.progress().is_some() {
                tr!(analysis_working)
            } else {
                tr!(analysis_no_habits)
            },
            placement: self.placement.view(side, services),
            steps: Self::steps(),
            buttons: self.buttons(),
            hints: vec![
                KeyHint::new("← →", tr!(hint_piece_by_piece)),
                KeyHint::new("↑ ↓", tr!(hint_moment)),
                KeyHint::new("L", tr!(hint_line)).on_click(self.placement.next_line()),
                KeyHint::new(tr!(key_tab), tr!(hint_page)),
            ],
        };
        if self.page == AnalysisPage::Match {
            (view.note, view.progress) = (None, self.rounds.progress());
            view.figures.clone_from(&self.rounds.figures);
            (view.moments_title, view.moments) = (tr!(analysis_rounds), self.rounds.rows());
            view.moment_in_view = self.rounds.index;
            view.hints[1] = KeyHint::new("↑ ↓", tr!(hint_round));
        }
        Description::Screen(ScreenView::Analysis(Box::new(view)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        if let Some(index) = press.digit().and_then(|digit| digit.checked_sub(1)) {
            let rows = habits::rows(&self.sides[0], &self.habits, services);
            return rows.into_iter().nth(index as usize).map(|row| row.drill.command);
        }
        let command = match (press.key(), press.typed()) {
            (Key::Home, _) => return Some(Transport::seek(0.0)),
            (Key::End, _) => return Some(Transport::seek(1.0)),
            (Key::Pad(PadButton::West), _) | (_, Some('l')) => {
                return Some(self.placement.next_line().command());
            }
            (Key::Pad(PadButton::North), _) | (_, Some('m')) => AnalysisCommand::TryMove,
            (_, Some('t')) => AnalysisCommand::Practise,
            (_, Some('s')) => AnalysisCommand::SwapSides,
            _ => match press.nav()? {
                Nav::Back => return Some(Close.command()),
                Nav::Accept => AnalysisCommand::RetryMistakes,
                nav @ (Nav::Left | Nav::Right) => AnalysisCommand::StepPiece(nav.step()),
                nav @ (Nav::Up | Nav::Down) if self.page == AnalysisPage::Match => {
                    let index = nav.cycle(self.rounds.index, self.rounds.all.len());
                    return Some(OpenRound(index).command());
                }
                nav @ (Nav::Up | Nav::Down) => AnalysisCommand::StepMoment(nav.step()),
                nav @ (Nav::Next | Nav::Previous) => AnalysisCommand::Page(
                    self.pages()[nav.cycle(self.page as usize, self.pages().len())],
                ),
                Nav::More | Nav::Less | Nav::Erase => return None,
            },
        };
        Some(command.command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&Seek { thousandths }) = command.get() {
            self.go_to(self.piece_near(self.end_ms() * u64::from(thousandths) / 1_000));
        } else if let Some(&PlayLine(line)) = command.get() {
            (self.page, self.has_moved) = (AnalysisPage::Game, true);
            self.placement.play_line(line, services.now);
        } else if let Some(&OpenRound(index)) = command.get() {
            if index == self.rounds.index {
                self.page = AnalysisPage::Game;
            } else {
                self.show_round(index, services);
            }
        } else if let Some(drill) = command.get::<OpenDrill>() {
            return drill.open(services);
        } else {
            let Some(&command) = command.get::<AnalysisCommand>() else { return Transition::Pass };
            let piece = self.placement.piece;
            match command {
                AnalysisCommand::Page(page) => self.page = page,
                AnalysisCommand::GoTo(piece) => self.go_to(piece),
                AnalysisCommand::StepPiece(step) => {
                    self.go_to(piece.saturating_add_signed(step.into()));
                }
                AnalysisCommand::StepMoment(step) => {
                    self.go_to(self.moment_beside(step).unwrap_or(piece));
                }
                AnalysisCommand::SwapSides if self.sides.len() > 1 => self.swap_sides(),
                AnalysisCommand::SwapSides => {}
                AnalysisCommand::RetryMistakes => return self.retry(self.mistakes(), services),
                AnalysisCommand::TryMove => return self.retry(vec![piece], services),
                AnalysisCommand::Practise => {
                    let position = Position::of_snapshot(&self.placement.before);
                    return Transition::open(practice::from_position(&position, services));
                }
            }
        }
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let keys = vec![
            KeyHint::new("← →", tr!(help_key_piece_by_piece)),
            KeyHint::new("↑ ↓", tr!(help_key_moment)),
            KeyHint::new("L", tr!(help_key_line)),
        ];
        Some(screen_help(tr!(analysis_title), tr!(analysis_help), self.buttons(), keys, services))
    }

    fn needs(&self, _: &Services) -> Needs {
        Needs { wake: Wake::by(self.placement.next_move_at()), ..Needs::default() }
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        for side in &mut self.sides {
            side.update(services);
        }
        if self.page == AnalysisPage::Match {
            self.rounds.analyse_more(services);
        }
        self.take_news();
        self.placement.tick(&self.sides[0], services);
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        if matches!(event, Event::ReplayOpening) { Transition::Close } else { Transition::Stay }
    }
}
