//! How the player's speed, accuracy, attack and finesse have changed, and their wins against each opponent.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fourfall_words::figures::ago;
use fourfall_words::import::player_name;
use fourfall_words::names::{is_you, side_names};
use fourfall_words::tr;

use crate::command::{Close, Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::records::RoundResult;
use crate::screen::{Description, Help, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::game_list::page_stepper;
use crate::screens::parts::{Focus, screen_help};
use crate::services::Services;
use crate::settings::GameSummary;
use crate::view::{
    Button, DataSeries, KeyHint, Plot, Readout, RecordRow, RecordsView, ScreenView, Stepper,
};

/// The figures are means of this many games: the latest, and those before them.
const GAMES_IN_MEAN: usize = 10;

#[derive(Clone, Copy)]
enum Measure {
    Accuracy,
    Speed,
    Attack,
    Finesse,
}

impl Measure {
    const ALL: [Self; 4] = [Self::Accuracy, Self::Speed, Self::Attack, Self::Finesse];

    fn label(self) -> &'static str {
        match self {
            Self::Accuracy => tr!(analysis_accuracy),
            Self::Speed => tr!(figure_pieces_per_second),
            Self::Attack => tr!(figure_attack_per_minute),
            Self::Finesse => tr!(figure_finesse),
        }
    }

    /// In hundredths. A game with no attack at all is taken to be of a mode that has none.
    fn of(self, game: &GameSummary) -> Option<i64> {
        let hundredths = match self {
            Self::Accuracy => 100 * u64::from(game.accuracy),
            Self::Speed => (u64::from(game.pieces) * 100_000).checked_div(game.ms)?,
            Self::Attack if game.attack == 0 => return None,
            Self::Attack => (u64::from(game.attack) * 6_000_000).checked_div(game.ms)?,
            Self::Finesse => 100 * u64::from(game.finesse?),
        };
        Some(hundredths.min(u32::MAX.into()) as i64)
    }

    fn text(self, hundredths: i64) -> String {
        match self {
            Self::Accuracy | Self::Finesse => {
                tr!(analysis_percent, share = (hundredths + 50) / 100)
            }
            Self::Speed => format!("{:.2}", hundredths as f64 / 100.0),
            Self::Attack => format!("{:.1}", hundredths as f64 / 100.0),
        }
    }

    /// Each with when its game was played.
    fn values(self, games: &[GameSummary]) -> Vec<(u64, i64)> {
        games.iter().filter_map(|game| Some((game.unix_ms, self.of(game)?))).collect()
    }

    fn readout(self, games: &[GameSummary]) -> Readout {
        let values = self.values(games);
        let mut means = values.rchunks(GAMES_IN_MEAN).map(|games| self.text(mean(games)));
        let value = match (means.next(), means.next()) {
            (Some(latest), Some(earlier)) => format!("{earlier} → {latest}"),
            (latest, _) => latest.unwrap_or_else(|| "–".into()),
        };
        Readout::new(self.label(), value)
    }

    fn plot(self, games: &[GameSummary], unix_ms: u64) -> Option<Plot> {
        let values = self.values(games);
        values.get(1)?;
        let each: Vec<_> = (0..).zip(values.iter().map(|&(_, value)| value)).collect();
        let running =
            |end: usize| (end as i64, mean(&values[(end + 1).saturating_sub(GAMES_IN_MEAN)..=end]));
        let means: Vec<_> = (0..values.len()).map(running).collect();
        let series = [
            DataSeries::new(tr!(trends_mean), &means),
            DataSeries::new(tr!(plot_each_game), &each),
        ];
        Some(Plot::new(
            self.label(),
            &series,
            |index| ago(values[index as usize].0, unix_ms),
            |value| self.text(value),
        ))
    }
}

fn mean(values: &[(u64, i64)]) -> i64 {
    values.iter().map(|&(_, value)| value).sum::<i64>() / values.len().max(1) as i64
}

#[derive(Default)]
struct Rivalry {
    wins: u32,
    losses: u32,
    last_unix_ms: u64,
}

/// In rounds, here and in imported matches. The latest opponent comes first.
fn rivalries(services: &Services) -> Vec<(String, Rivalry)> {
    let mut all = BTreeMap::<String, Rivalry>::new();
    let mut add = |name: &str, wins, losses, unix_ms: u64| {
        let rivalry = all.entry(player_name(name)).or_default();
        rivalry.wins += wins;
        rivalry.losses += losses;
        rivalry.last_unix_ms = unix_ms.max(rivalry.last_unix_ms);
    };
    let is_own =
        |name: &str| is_you(name) || services.online.name().is_some_and(|own| own.as_str() == name);
    for record in services.records.history(None) {
        match &record.round {
            Some(RoundResult::Won { winner, loser }) if is_own(winner) => {
                add(side_names([winner, loser])[1], 1, 0, record.unix_ms);
            }
            Some(RoundResult::Won { winner, loser }) if is_own(loser) => {
                add(side_names([winner, loser])[0], 0, 1, record.unix_ms);
            }
            _ => {}
        }
    }
    for summary in &services.imports.matches {
        if let Some(own) = services.own_side(summary.names.each_ref().map(String::as_str)) {
            add(&summary.names[1 - own], summary.wins[own], summary.wins[1 - own], summary.unix_ms);
        }
    }
    let mut all = Vec::from_iter(all);
    tiny_sort::stable::sort_by_key(&mut all, |(_, rivalry)| Reverse(rivalry.last_unix_ms));
    all
}

#[derive(Debug, PartialEq)]
enum TrendsCommand {
    StepMeasure(i8),
    Page(usize),
}

impl CommandType for TrendsCommand {
    fn expects_second_click(&self) -> bool {
        true
    }
}

#[derive(Default)]
pub(super) struct TrendsScreen {
    measure: usize,
    page: usize,
}

impl TrendsScreen {
    pub(super) fn new(services: &mut Services) -> Self {
        services.list_matches_once();
        Self::default()
    }

    fn view(&self, services: &Services) -> RecordsView {
        let (games, measure) =
            (services.choices.training.history.games(), Measure::ALL[self.measure]);
        let rivalries = rivalries(services);
        let pages = rivalries.len().div_ceil(RecordsView::PAGE).max(1);
        let page = self.page.min(pages - 1);
        let row = |(name, rivalry): (String, Rivalry)| RecordRow {
            name,
            result: tr!(imports_score, first = rivalry.wins, second = rivalry.losses),
            when: ago(rivalry.last_unix_ms, services.unix_ms()),
            highlighted: rivalry.wins > rivalry.losses,
            focused: false,
            command: TrendsCommand::Page(page).command(),
        };
        RecordsView {
            title: tr!(trends_title).into(),
            category: Stepper {
                less: Some(TrendsCommand::StepMeasure(-1).command()),
                more: Some(TrendsCommand::StepMeasure(1).command()),
                ..Stepper::new(tr!(trends_measure), measure.label())
            },
            tabs: vec![Button {
                lit: true,
                ..Button::new(tr!(trends_rivals), TrendsCommand::Page(0))
            }],
            rows: rivalries
                .into_iter()
                .skip(page * RecordsView::PAGE)
                .take(RecordsView::PAGE)
                .map(row)
                .collect(),
            blank: tr!(trends_no_rivals).into(),
            page: page_stepper(page, pages, |page| TrendsCommand::Page(page).command()),
            totals: Measure::ALL.map(|measure| measure.readout(games)).into(),
            plot: measure.plot(games, services.unix_ms()),
            buttons: Focus::default().mark(vec![Button::back()]),
            hints: vec![
                KeyHint::new("← →", tr!(hint_measure)),
                KeyHint::new("+ −", tr!(hint_page)),
            ],
        }
    }
}

impl Screen for TrendsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Screen(ScreenView::Records(self.view(services)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back | Nav::Accept => Some(Close.command()),
            nav @ (Nav::Left | Nav::Right) => {
                Some(TrendsCommand::StepMeasure(nav.step()).command())
            }
            Nav::Less | Nav::Up => self.view(services).page.less,
            Nav::More | Nav::Down => self.view(services).page.more,
            Nav::Next | Nav::Previous | Nav::Erase => None,
        }
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        match command.get() {
            Some(&TrendsCommand::StepMeasure(step)) => {
                self.measure = wrap_index(self.measure, step, Measure::ALL.len());
            }
            Some(&TrendsCommand::Page(page)) => self.page = page,
            None => return Transition::Pass,
        }
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(screen_help(
            tr!(trends_title),
            tr!(trends_help),
            vec![Button::back()],
            Vec::new(),
            services,
        ))
    }
}
