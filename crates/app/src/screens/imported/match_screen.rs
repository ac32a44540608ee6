//! One match: its rounds, each with how well it could be played, and what can be done with it.

use std::sync::Arc;
use std::time::Duration;

use fourfall_import::{ImportedMatch, Round, Summary};
use fourfall_words::figures::whole_seconds;
use fourfall_words::import::{differences, player_name, refusal};
use fourfall_words::tr;

use super::analysed::played_rounds;
use super::handling::HandlingDialog;
use super::round_screen::RoundScreen;
use super::text::title_and_score;
use super::who::WhoDialog;
use crate::command::{Command, CommandType};
use crate::library::GameRequest;
use crate::screen::{Description, Event, KeyPress, Loss, Screen, Transition};
use crate::screens::analysis::AnalysisScreen;
use crate::screens::parts::plain_list::{key_in_list, list_hints};
use crate::screens::question::Question;
use crate::services::Services;
use crate::view::{FocusRow, ListRow, ListView, RowValue, ScreenView};

/// A row of the list. As a command, it opens that row.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Round(usize),
    Analyse,
    /// With the player's place among the match's names.
    Handling(usize),
    You,
    AskToDelete,
}

impl CommandType for Row {}

#[derive(Debug, PartialEq)]
struct Delete;

impl CommandType for Delete {}

struct RoundText {
    result: String,
    /// Why it is refused or inexact.
    problem: Option<String>,
}

pub(crate) struct MatchScreen {
    imported: Arc<ImportedMatch>,
    summary: Summary,
    rounds: Vec<RoundText>,
    focused: usize,
}

fn round_text(number: usize, round: &Round) -> RoundText {
    let checked = match round.check() {
        Ok(checked) => checked,
        Err(why) => {
            let result = tr!(imports_round_refused).into();
            return RoundText { result, problem: Some(refusal(number, &why)) };
        }
    };
    let time = whole_seconds(Duration::from_millis(round.end_ms()));
    let mut result = match round.sides.iter().find(|side| side.won) {
        Some(winner) => tr!(imports_round_won, name = player_name(&winner.name), time = time),
        None => tr!(round_drawn).into(),
    };
    let mut sides = round.sides.iter().zip(&checked);
    let problem = sides.find_map(|(side, it)| differences(number, &side.name, &it.differences));
    if problem.is_some() {
        result = tr!(imports_round_inexact, result = result);
    }
    RoundText { result, problem }
}

impl MatchScreen {
    pub(crate) fn new(imported: Arc<ImportedMatch>) -> Self {
        let rounds =
            (1..).zip(&imported.rounds).map(|(number, it)| round_text(number, it)).collect();
        Self { summary: imported.summary(), imported, rounds, focused: 0 }
    }

    /// Of the first round that is refused or inexact.
    pub(crate) fn problem(&self) -> Option<String> {
        self.rounds.iter().find_map(|round| round.problem.clone())
    }

    fn row_kinds(&self, services: &Services) -> Vec<Row> {
        let mut rows: Vec<_> = (0..self.rounds.len()).map(Row::Round).collect();
        rows.push(Row::Analyse);
        match services.own_side(self.imported.names()) {
            Some(own) => rows.push(Row::Handling(own)),
            None => rows.extend([0, 1].map(Row::Handling)),
        }
        rows.extend([Row::You, Row::AskToDelete]);
        rows
    }

    fn rows(&self, services: &Services) -> Vec<ListRow> {
        let kinds = self.row_kinds(services);
        let names = self.imported.names();
        let open = || RowValue::Accented(tr!(hint_open).into());
        let row = |(index, &row): (usize, &Row)| {
            let (label, value) = match row {
                Row::Round(round) => (
                    tr!(imports_round, round = round + 1),
                    RowValue::Plain(self.rounds[round].result.clone()),
                ),
                Row::Handling(side) => {
                    (tr!(imports_handling, name = player_name(names[side])), open())
                }
                Row::You => {
                    let own = services.own_side(names).map(|side| player_name(names[side]));
                    (
                        tr!(imports_you).into(),
                        RowValue::Accented(own.unwrap_or(tr!(imports_you_nobody).into())),
                    )
                }
                Row::Analyse => (tr!(imports_analyse).into(), open()),
                Row::AskToDelete => (tr!(imports_delete).into(), open()),
            };
            let focused = index == self.focused.min(kinds.len() - 1);
            ListRow { label, value, focused, command: row.command() }
        };
        kinds.iter().enumerate().map(row).collect()
    }

    /// A player can change their handling between rounds, so this is that of the last.
    fn offer_handling(&self, name: &str, services: &mut Services) -> Transition {
        let mut rounds = self.imported.rounds.iter().enumerate().rev();
        let Some((index, side)) =
            rounds.find_map(|(index, it)| Some((index, &it.sides[it.side_of(name)?])))
        else {
            return Transition::Stay;
        };
        match side.handling() {
            Ok(carried) => Transition::open(HandlingDialog::new(name, carried)),
            Err(why) => {
                services.notify(refusal(index + 1, &why));
                Transition::Stay
            }
        }
    }

    fn open(&self, row: Row, services: &mut Services) -> Transition {
        match row {
            Row::Round(index) => match RoundScreen::new(&self.imported, index, None, services) {
                Ok(screen) => Transition::open(screen),
                Err(why) => {
                    services.notify(refusal(index + 1, &why));
                    Transition::Stay
                }
            },
            Row::Analyse => {
                let names = self.imported.names();
                let player = names[services.own_side(names).unwrap_or(0)];
                let rounds = played_rounds(&self.imported, player, services);
                match AnalysisScreen::new(rounds, 0, None, services) {
                    Some(screen) => Transition::open(screen.at_match_page()),
                    None => {
                        services.notify(self.problem().unwrap_or_default());
                        Transition::Stay
                    }
                }
            }
            Row::Handling(side) => self.offer_handling(self.imported.names()[side], services),
            Row::You => Transition::open(WhoDialog::new(self.imported.names())),
            Row::AskToDelete => {
                let text =
                    tr!(imports_delete_text, game = title_and_score(&self.summary, services).0);
                Transition::open(Question::new(tr!(imports_delete_question), &text, Delete))
            }
        }
    }
}

impl Screen for MatchScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let rows = self.rows(services);
        let (title, score) = title_and_score(&self.summary, services);
        let about = match rows.iter().find(|row| row.focused).and_then(|row| row.command.get()) {
            Some(&Row::Round(index)) => {
                self.rounds[index].problem.as_deref().unwrap_or(tr!(imports_round_exact))
            }
            Some(Row::Handling(_)) => tr!(imports_handling_help),
            Some(Row::Analyse) => tr!(imports_analyse_help),
            Some(Row::You) => tr!(imports_you_help),
            _ => tr!(imports_match_help),
        };
        Description::Screen(ScreenView::List(ListView {
            help: tr!(imports_match_about, game = title, score = score, about = about),
            hints: list_hints(),
            ..ListView::new(tr!(imports_match_title), rows)
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        key_in_list(press, &self.rows(services))
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&FocusRow(index)) = command.get() {
            self.focused = index;
            Transition::Stay
        } else if let Some(&row) = command.get::<Row>() {
            self.focused = self.row_kinds(services).iter().position(|&it| it == row).unwrap_or(0);
            self.open(row, services)
        } else if command.get() == Some(&Delete) {
            services.ask_library(GameRequest::DeleteMatch(self.summary.id.clone()));
            Transition::Close
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn shown(&mut self, services: &mut Services) {
        if let Some(round) = services.imports.watched_round.take() {
            self.focused = round;
        }
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        if matches!(event, Event::ReplayOpening) { Transition::Close } else { Transition::Stay }
    }
}
