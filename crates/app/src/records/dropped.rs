//! The games that Restart has dropped. They can be had back until the program ends.

use fourfall_engine::Recording;

use crate::rule_set::RuleSet;

/// More than one, since a hand that has not noticed the restart may play on and restart again.
const MOST_GAMES: usize = 5;

/// Oldest first.
#[derive(Default)]
pub(crate) struct DroppedGames(Vec<Recording>);

impl DroppedGames {
    pub(crate) fn add(&mut self, game: Recording) {
        if self.0.len() == MOST_GAMES {
            self.0.remove(0);
        }
        self.0.push(game);
    }

    pub(crate) fn has(&self, rules: &RuleSet) -> bool {
        self.newest_of(rules).is_some()
    }

    pub(crate) fn take_newest(&mut self, rules: &RuleSet) -> Option<Recording> {
        Some(self.0.remove(self.newest_of(rules)?))
    }

    fn newest_of(&self, rules: &RuleSet) -> Option<usize> {
        self.0.iter().rposition(|game| RuleSet::of_setup(&game.start().setup) == *rules)
    }
}
