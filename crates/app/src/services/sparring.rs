//! The computer as the player has set it, or as it is matched to them.

use std::cmp::Reverse;
use std::ops::Add;

use fourfall_bot::{Form, Level, Partner};
use fourfall_engine::{Family, Rules};

use super::state::Services;
use crate::library::GameRequest;
use crate::records::Opponent;
use crate::settings::{RECENT_ROUNDS, Sparring};

/// A player who has no games yet: half a piece a second, and hardly any attack.
const NEWCOMER: Form = Form { pieces: 30, attack: 3, ms: 60_000 };
/// Of games alone, only the speed is known. They are taken to send a row for this many pieces.
const PIECES_PER_ROW_ALONE: u64 = 5;

impl Services {
    pub(crate) fn chosen_computer(&self, rules: &Rules) -> Opponent {
        match self.choices.partner() {
            Some(partner) => Opponent::Computer(partner),
            None => Opponent::Matched(self.matched_partner(rules)),
        }
    }

    /// For the bots of a room, which play at their level's usual speed.
    pub(crate) fn chosen_bot_level(&self) -> Level {
        let matched = || self.matched_partner(self.choices.match_rules().rules());
        self.choices.partner().unwrap_or_else(matched).level
    }

    pub(crate) fn matched_partner(&self, rules: &Rules) -> Partner {
        Partner::matching(self.recent_form(), self.choices.training.sparring.steps, rules.attack())
    }

    /// Imported matches are read only once something needs them.
    pub(crate) fn list_matches_once(&mut self) {
        if !std::mem::replace(&mut self.imports.has_been_listed, true) {
            self.ask_library(GameRequest::ListMatches);
        }
    }

    /// A round of the player's has ended, offline or online.
    pub(crate) fn note_round(&mut self, form: Form) {
        let unix_ms = self.unix_ms();
        self.choices.training.sparring.add_round(unix_ms, form);
        self.store_choices();
    }

    pub(crate) fn note_matched_result(&mut self, has_won: bool) {
        self.choices.training.sparring.step(has_won);
        self.store_choices();
    }

    /// Over the latest rounds here and imported matches or, with none, the latest games alone.
    fn recent_form(&self) -> Form {
        let Sparring { rounds, .. } = &self.choices.training.sparring;
        let mut games = rounds.clone();
        for summary in &self.imports.matches {
            let own = self.own_side(summary.names.each_ref().map(String::as_str));
            games.extend(own.map(|side| {
                let (pieces, attack) = (summary.pieces[side], summary.attack[side]);
                (summary.unix_ms, Form { pieces, attack, ms: summary.ms })
            }));
        }
        tiny_sort::stable::sort_by_key(&mut games, |&(unix_ms, _)| Reverse(unix_ms));
        let of_rounds = total(games.into_iter().map(|(_, form)| form));
        of_rounds.or_else(|| total(self.games_alone())).unwrap_or(NEWCOMER)
    }

    /// The newest first.
    fn games_alone(&self) -> impl Iterator<Item = Form> {
        let games = self
            .records
            .history(None)
            .rev()
            .filter(|it| it.category.mode.family() == Family::Modern);
        games.map(|record| {
            let pieces = u64::from(record.outcome.pieces);
            Form { pieces, attack: pieces / PIECES_PER_ROW_ALONE, ms: record.outcome.time_ms }
        })
    }
}

/// Of the first few. A game that was thrown away at once says nothing of its player.
fn total(games: impl Iterator<Item = Form>) -> Option<Form> {
    games.filter(Sparring::is_telling).take(RECENT_ROUNDS).reduce(Form::add)
}
