//! The choices that are worth advising, beside the one that was played.

use std::cmp::Reverse;

use fourfall_bot::Placement;
use fourfall_engine::Spin;

use super::line::{Line, ROW_COST};
use super::situation::{LEAST_SLOT_LINES, Situation};
use super::{beam, bot_line};
use crate::aim::Aim;
use crate::moves::{is_supported, is_tucked};

const BEAM_CHOICES: usize = 6;
const BEAM_WIDTH: usize = 10;
const BOT_CHOICES: usize = 3;
// The bot's nodes: to rank all choices, for a first look after each, and for a second.
const RANKING_NODES: u32 = 8_000;
const FIRST_NODES: u32 = 5_000;
const SECOND_NODES: u32 = 24_000;
/// A placement that seems to lose this much gets the second look, and so do the best two others.
const WORTH_SECOND_LOOK: i32 = 24;

// What a choice must gain to be advised before a plainer one.
const TUCK_DIFFICULTY: i32 = 16;
const OVERHANG_DIFFICULTY: i32 = 16;
const HOLD_DIFFICULTY: i32 = 4;
/// The search mends a hole, or makes up for a wasted T, better than a person does. A person pays this
/// many times its loss...
const SURCHARGE_FACTOR: i32 = 4;
/// ...but at most this much more for those, and this much for a needless burn.
const FLAW_SURCHARGE: i32 = 60;
const BURN_SURCHARGE: i32 = 25;

/// Multiplies the size of every search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Effort {
    pub const USUAL: Self = Self(1);
}

pub(crate) struct Comparison {
    /// Best first. It is empty only if the piece has nowhere to go.
    pub(crate) advice: Vec<Line>,
    pub(crate) played: Option<Line>,
}

impl Comparison {
    pub(crate) fn new(situation: &Situation, played: Option<Placement>, effort: Effort) -> Self {
        let Effort(times) = effort;
        if !matches!(situation.aim, Aim::Attack | Aim::Dig) {
            let choices = shortlist(situation, beam::choices(situation), BEAM_CHOICES);
            let follow = |choice| beam::follow(situation, choice, BEAM_WIDTH * times as usize);
            return Self::of_choices(situation, &choices, played, follow);
        }
        let ranked = bot_line::choices(situation, RANKING_NODES * times);
        let choices = shortlist(situation, ranked, BOT_CHOICES);
        let follow_by = |nodes| move |choice| bot_line::follow(situation, choice, nodes * times);
        let first = Self::of_choices(situation, &choices, played, follow_by(FIRST_NODES));
        if played.is_some() && first.cost(situation) < WORTH_SECOND_LOOK {
            return first;
        }
        let best: Vec<_> = first.advice.iter().take(2).map(Line::first).collect();
        Self::of_choices(situation, &best, played, follow_by(SECOND_NODES))
    }

    fn of_choices(
        situation: &Situation,
        choices: &[Placement],
        played: Option<Placement>,
        follow: impl Fn(Placement) -> Line,
    ) -> Self {
        let played = played.map(&follow);
        let mut advice = Vec::new();
        for &choice in choices {
            let mut line = match &played {
                Some(played) if played.first() == choice => played.clone(),
                _ => follow(choice),
            };
            if situation.aim == Aim::Attack {
                line.value -= ROW_COST * bot_line::unseen_attack(situation, &line);
            }
            advice.push(line);
        }
        advice.sort_by_cached_key(|line| {
            let gain = played.as_ref().map_or(line.value, |it| gain_over(situation, line, it));
            Reverse(gain - difficulty(situation, line.first()))
        });
        Self { advice, played }
    }

    /// What the played placement loses against the best advice.
    pub(crate) fn cost(&self, situation: &Situation) -> i32 {
        self.advice.first().map_or(0, |best| self.gain_of(situation, best).max(0))
    }

    /// How much better a line is than the played one.
    pub(crate) fn gain_of(&self, situation: &Situation, line: &Line) -> i32 {
        self.played.as_ref().map_or(0, |played| gain_over(situation, line, played))
    }
}

fn gain_over(situation: &Situation, line: &Line, played: &Line) -> i32 {
    let gain = line.value - played.value;
    if gain <= 0 {
        return gain;
    }
    (gain * SURCHARGE_FACTOR).min(gain + most_surcharge(situation, line.first(), played.first()))
}

fn most_surcharge(situation: &Situation, better: Placement, played: Placement) -> i32 {
    let lines = |placement| situation.board.clone().place(placement);
    let is_big_clear =
        |it: Placement| lines(it) == 4 || (lines(it) >= LEAST_SLOT_LINES && it.spin == Spin::Full);
    let for_big_clears = situation.aim.rewards_big_clears();
    let wastes_piece =
        better.piece == played.piece && is_big_clear(better) && !is_big_clear(played);
    if situation.holes_made(played) > situation.holes_made(better)
        || (for_big_clears && wastes_piece)
    {
        FLAW_SURCHARGE
    } else if lines(better) == 0 && situation.is_needless_burn(played) {
        BURN_SURCHARGE
    } else {
        0
    }
}

/// The best `count` that suit the player, and the best that is easy to play if none of those is.
fn shortlist(situation: &Situation, mut ranked: Vec<Placement>, count: usize) -> Vec<Placement> {
    if ranked.iter().any(|&choice| suits_player(situation, choice)) {
        ranked.retain(|&choice| suits_player(situation, choice));
    }
    let is_easy = |&choice: &Placement| difficulty(situation, choice) <= HOLD_DIFFICULTY;
    let easy = ranked.iter().position(is_easy).filter(|&index| index >= count).map(|it| ranked[it]);
    ranked.truncate(count);
    ranked.extend(easy);
    ranked
}

/// A player who has made no spin is not told to build one, or to tuck a piece over empty cells.
fn suits_player(situation: &Situation, choice: Placement) -> bool {
    let mut after = situation.board;
    if situation.has_spun || after.place(choice) > 0 {
        return true;
    }
    if is_tucked(&situation.board, choice) {
        after.holes() < situation.board.holes() && is_supported(&situation.board, choice)
    } else {
        situation.aim != Aim::Attack || after.holes() <= situation.board.holes()
    }
}

fn difficulty(situation: &Situation, choice: Placement) -> i32 {
    let mut after = situation.board;
    let clears = after.place(choice) > 0;
    let mut difficulty = 0;
    if !clears && is_tucked(&situation.board, choice) {
        difficulty += TUCK_DIFFICULTY;
    }
    // Digging cannot be done without overhangs.
    if situation.aim != Aim::Dig && after.holes() > situation.board.holes() {
        difficulty += OVERHANG_DIFFICULTY;
    }
    if situation.to_move(choice).via_hold {
        difficulty += HOLD_DIFFICULTY;
    }
    difficulty
}
