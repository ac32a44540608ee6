//! Real matches between the levels, at 60 frames a second of the game clock.

use anyhow::Result;
use fourfall_bot::{Computer, Form, Level, Partner};
use fourfall_engine::{Match, Player, Seat, Setup};

use crate::rules::RulesName;

const FRAME_MS: u64 = 16;
/// About as long as a round between people lasts.
const SHORT_ROUND_MS: u64 = 45_000;

#[derive(clap::Args)]
pub(crate) struct Ladder {
    #[arg(long, value_enum, default_value_t = RulesName::Versus)]
    rules: RulesName,
    /// For each pair
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 2_000_000)]
    seed: u64,
}

impl Ladder {
    fn setups(&self) -> Result<Vec<Setup>> {
        (self.seed..).take(self.games as usize).map(|seed| self.rules.setup(seed)).collect()
    }
}

pub(crate) fn run(args: &Ladder) -> Result<()> {
    for pair in Level::ALL.windows(2) {
        let mut wins = 0;
        for setup in args.setups()? {
            wins += u32::from(has_won(&play([pair[1].into(), pair[0].into()], &setup, u64::MAX)?));
        }
        println!("{} beat {} in {wins} of {}", pair[1].id(), pair[0].id(), args.games);
    }
    Ok(())
}

/// Each level meets itself in short rounds.
pub(crate) fn pace(args: &Ladder) -> Result<()> {
    for level in Level::ALL {
        let (partner, mut form) = (Partner::from(level), Form::default());
        let setups = args.setups()?;
        for setup in &setups {
            let round = play([partner; 2], setup, SHORT_ROUND_MS)?;
            for seat in Seat::BOTH {
                form = form + Form::of(round.game(seat));
            }
        }
        println!(
            "{}: {:.2} pieces a second (shown as {:.2}), {:.1} attack a minute (shown as {}), {} in 100 pieces",
            level.id(),
            form.pieces as f64 * 1e3 / form.ms as f64,
            f64::from(partner.speed) / 100.0,
            form.attack as f64 * 6e4 / form.ms as f64,
            partner.attack_per_minute(setups[0].rules()?.attack()),
            100 * form.attack / form.pieces,
        );
    }
    Ok(())
}

/// Partners of unusual speeds stand in for players, and each meets the one that is matched to it.
pub(crate) fn matching(args: &Ladder) -> Result<()> {
    for (number, speed) in [(2, 100), (3, 60), (4, 180), (5, 130), (6, 90)] {
        let player = Partner { level: Level::ALL[number - 1], speed };
        let (mut form, mut steps, mut wins) = (Form { pieces: 6, attack: 1, ms: 10_000 }, 0, 0);
        for setup in args.setups()? {
            let partner = Partner::matching(form, steps, setup.rules()?.attack());
            let round = play([player, partner], &setup, u64::MAX)?;
            form = form + Form::of(round.game(Seat::First));
            wins += u32::from(has_won(&round));
            steps += if has_won(&round) { 1 } else { -1 };
        }
        println!(
            "{} at {speed}: won {wins} of {}, and ended at step {steps}",
            player.level.id(),
            args.games
        );
    }
    Ok(())
}

fn has_won(round: &Match) -> bool {
    round.verdict().is_some_and(|verdict| verdict.winner == Some(Seat::First))
}

fn play(partners: [Partner; 2], setup: &Setup, most_ms: u64) -> Result<Match> {
    let players = partners.map(|it| Player::new(it.level.id(), it.handling()));
    let mut round = Match::new(setup, players, 0)?;
    let mut computers =
        [Computer::new(partners[0], setup.seed), Computer::new(partners[1], !setup.seed)];
    while round.verdict().is_none() && round.ms() < most_ms {
        let until_ms = round.ms() + FRAME_MS;
        // One clock serves both sides, so their inputs must be given in the order of their times.
        let mut ask = |side: usize, round: &Match| {
            let input = computers[side].next(round.game(Seat::BOTH[side]), until_ms);
            input.map(|(ms, input)| (ms, side, input))
        };
        let mut due = [ask(0, &round), ask(1, &round)];
        while let Some((ms, side, input)) = due.into_iter().flatten().min_by_key(|it| it.0) {
            round.input(Seat::BOTH[side], ms, input);
            let next = ask(side, &round);
            due[side] = if round.verdict().is_none() { next } else { None };
        }
        round.advance(until_ms);
    }
    Ok(round)
}
