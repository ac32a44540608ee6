//! The arena's results.

use std::fmt;

use fourfall_bot::Fault;
use fourfall_engine::Game;

pub(super) const SEAT_NAMES: [char; 2] = ['A', 'B'];

pub(super) struct Tally {
    games: u32,
    sides: Vec<Side>,
}

#[derive(Default)]
struct Side {
    name: String,
    wins: u32,
    top_outs: u32,
    forfeits: u32,
    pieces: u64,
    attack: u64,
}

impl Tally {
    pub(super) fn new(names: Vec<String>) -> Self {
        let side = |name| Side { name, ..Side::default() };
        Self { games: 0, sides: names.into_iter().map(side).collect() }
    }

    /// Takes each side's game, and why it forfeited, if it did.
    pub(super) fn add(&mut self, games: &[&Game], faults: &[Option<Fault>]) {
        let mut lost = Vec::new();
        for ((side, game), fault) in self.sides.iter_mut().zip(games).zip(faults) {
            let forfeited = fault.is_some();
            side.top_outs += u32::from(game.ending().is_some());
            side.forfeits += u32::from(forfeited);
            side.pieces += u64::from(game.stats().pieces);
            side.attack += u64::from(game.stats().attack);
            lost.push(forfeited || game.ending().is_some());
        }
        match lost[..] {
            [false, true] => self.sides[0].wins += 1,
            [true, false] => self.sides[1].wins += 1,
            _ => {}
        }
        self.games += 1;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        for (seat, side) in SEAT_NAMES.iter().zip(&self.sides) {
            let Side { name, top_outs, forfeits, pieces, attack, .. } = side;
            let rate = *attack as f64 / (*pieces).max(1) as f64;
            lines.push(format!(
                "{seat} ({name}): {pieces} pieces, {rate:.3} attack a piece, {top_outs} top-outs, {forfeits} forfeits"
            ));
        }
        if let [Side { wins, .. }, Side { wins: losses, .. }] = self.sides[..] {
            let games = self.games;
            let draws = games - wins - losses;
            let rate = (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(games);
            let [rate, low, high] = with_interval(rate, games).map(|share| 100.0 * share);
            lines.push(format!("A won {wins}, lost {losses} and drew {draws} of {games}"));
            lines.push(format!(
                "A's win rate: {rate:.1}% (95% confidence: {low:.1}% to {high:.1}%)"
            ));
        }
        f.write_str(&lines.join("\n"))
    }
}

/// A rate, and the ends of Wilson's 95% interval round it.
fn with_interval(rate: f64, games: u32) -> [f64; 3] {
    let z_squared_per_game = 1.96f64.powi(2) / f64::from(games);
    let margin = (z_squared_per_game * (rate * (1.0 - rate) + z_squared_per_game / 4.0)).sqrt();
    let end = |margin: f64| {
        ((rate + z_squared_per_game / 2.0 + margin) / (1.0 + z_squared_per_game)).clamp(0.0, 1.0)
    };
    [rate, end(-margin), end(margin)]
}

#[cfg(test)]
mod tests {
    use super::with_interval;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |rate, games| with_interval(rate, games).map(|share| (share * 1e3).round());
        assert_eq!(rounded(0.5, 100), [500.0, 404.0, 596.0]);
        assert_eq!(rounded(1.0, 10), [1000.0, 722.0, 1000.0]);
    }
}
