//! The screen of one round, during it and after it.

use fourfall_engine::{Seat, Setup, Verdict};
use fourfall_words::{sanitized, tr};

use super::round::{Round, SecondSeat};
use super::series::{Opponent, Series};
use crate::clock::Wake;
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, KeyMap};
use crate::play::{Playable, Presentation, Session, Winner};
use crate::request::{ProgramRequest, Request};
use crate::rule_set::RuleSet;
use crate::screen::{Description, Event, Help, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::playing::{
    WatchReplay, key_in_play, key_mode_after, key_on_buttons, needs_in_play, watch, watch_button,
};
use crate::screens::parts::{Focus, game_help};
use crate::screens::pause::PauseDialog;
use crate::screens::question::Question;
use crate::services::Services;
use crate::settings::Achievement;
use crate::view::{Button, DuelView, PlayView, ScreenView};

/// The most characters shown of the name that a program gives itself.
const LONGEST_NAME: usize = 20;

/// Gives up the match and starts a new one, without asking.
#[derive(Debug, PartialEq)]
struct RestartMatch;

impl CommandType for RestartMatch {}

pub(crate) struct VersusScreen {
    /// It counts this round once that has been kept.
    series: Series,
    session: Session<Round>,
    is_kept: bool,
    is_program_running: bool,
    focus: Focus,
}

impl VersusScreen {
    /// The first round of a match with the options that are chosen on the home screen.
    pub(crate) fn new(opponent: Opponent, services: &mut Services) -> Self {
        Self::with_rules(opponent, services.chosen_rules(), None, services)
    }

    /// `seed` is that of the first round, unless it is to be random.
    pub(crate) fn with_rules(
        opponent: Opponent,
        rules: RuleSet,
        seed: Option<u64>,
        services: &mut Services,
    ) -> Self {
        let mut setup = services.new_setup(&rules);
        setup.seed = seed.unwrap_or(setup.seed);
        let series =
            Series { opponent, rules, first_to: services.choices.first_to(), wins: [0; 2] };
        Self::with_setup(series, &setup, services)
    }

    fn next_round(series: Series, services: &mut Services) -> Self {
        let setup = services.new_setup(&series.rules);
        Self::with_setup(series, &setup, services)
    }

    fn with_setup(series: Series, setup: &Setup, services: &mut Services) -> Self {
        services.store_choices();
        let mut is_program_running = false;
        if let Opponent::Program(command) = &series.opponent {
            services.requests.push(Request::Program(ProgramRequest::Start(command.clone())));
            is_program_running = true;
        }
        let round = Round::new(&series.opponent, setup, services);
        let session = Session::new(round, setup);
        Self { series, session, is_kept: false, is_program_running, focus: Focus::default() }
    }

    /// The next round or, if the match is won or is being given up, the first of a new one.
    fn play_on(&mut self, services: &mut Services) -> Transition {
        // The next round starts the program afresh.
        self.stop_program(services);
        let mut series = self.series.clone();
        if series.winner().is_some() || !self.is_over() {
            series.wins = [0; 2];
        }
        Transition::replace(Self::next_round(series, services))
    }

    fn is_over(&self) -> bool {
        self.session.playable.is_over()
    }

    fn keep_round(&mut self, verdict: Verdict, services: &mut Services) {
        self.is_kept = true;
        services.keep_round(&self.session.playable.games.replay());
        if let Some(seat) = verdict.winner {
            self.series.wins[seat as usize] += 1;
        }
        if let Opponent::Computer(level) = self.series.opponent
            && self.series.winner() == Some(Seat::First)
        {
            services.achieve(Achievement::Beaten(level));
        }
    }

    fn stop_program(&mut self, services: &mut Services) {
        if self.is_program_running {
            self.is_program_running = false;
            services.requests.push(Request::Program(ProgramRequest::Stop));
        }
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        let legend = services.legend();
        let is_won = self.series.winner().is_some();
        vec![
            legend.button(
                if is_won { tr!(button_rematch) } else { tr!(button_next_round) },
                Control::Restart,
            ),
            watch_button(&legend),
            Button::new(tr!(button_menu), Close).key(tr!(key_escape)),
        ]
    }

    fn plays(&self, services: &Services) -> [PlayView<'_>; 2] {
        let round = &self.session.playable;
        let first = self.session.view(services);
        let game = round.game(Seat::Second);
        let mut second =
            round.second_presentation.view(game, &services.settings, first.pause.clone());
        self.session.show_stage(&mut second, services.now);
        let mut plays = [first, second];
        if round.is_between_people() {
            // Each player's keys stand under their own well, so the strip has only the pause.
            for (play, seat) in plays.iter_mut().zip(Seat::BOTH) {
                let keys = services.input.keys.moves_of(seat, Seat::First);
                play.own_keys = services.legend_of(&keys).moves(game.rules());
            }
            plays[0].hints =
                Vec::from_iter(services.legend().shortcut(Control::Pause, tr!(hint_pause)));
        }
        plays
    }
}

impl Screen for VersusScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let round = &self.session.playable;
        let names = Seat::BOTH.map(|seat| round.games.name(seat));
        let mut view = DuelView::new(names, &round.second_presentation, self.plays(services));
        if let SecondSeat::Program(program) = &round.second_seat
            && let Some(name) = program.name()
        {
            view.sides[1].name = sanitized(name, LONGEST_NAME);
        }
        view.set_score(self.series.wins, self.series.first_to);
        view.is_even = round.is_between_people();
        if let Some(verdict) = round.games.verdict() {
            let is_you = verdict.winner == Some(Seat::First) && !round.is_between_people();
            view.show_verdict(verdict, Seat::First);
            view.message = Some(match &round.fault {
                Some(fault) => fourfall_words::bot::fault(fault),
                None => view.outcome(verdict, if is_you { Winner::You } else { Winner::Named }),
            });
            view.buttons = self.focus.mark(self.buttons(services));
        }
        Description::Screen(ScreenView::Duel(Box::new(view)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        if self.is_over() {
            key_on_buttons(press, &self.buttons(services), &mut self.focus, &services.legend())
        } else {
            key_in_play(press)
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(Control::Restart) if self.is_over() => self.play_on(services),
            Some(Control::Restart) => Transition::open(Question::new(
                tr!(restart_question),
                tr!(restart_consequence),
                RestartMatch,
            )),
            Some(Control::Pause) if !self.is_over() => {
                Transition::open(PauseDialog::new(&self.session))
            }
            Some(Control::Colour) => {
                self.session.presentation.colouring.swap();
                Transition::Stay
            }
            _ if command.get() == Some(&RestartMatch) => self.play_on(services),
            _ if command.get() == Some(&WatchReplay) => watch(self.session.playable.games.replay()),
            _ => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        let (question, consequence) = if !self.is_over() {
            (tr!(quit_game_question), tr!(quit_game_not_kept))
        } else if self.series.winner().is_none() {
            (tr!(quit_match_question), tr!(quit_match_consequence))
        } else {
            return None;
        };
        Some(Loss {
            question,
            consequence: Some(consequence),
            is_permanent: true,
            alternative: None,
        })
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(game_help(
            &self.series.rules,
            &self.keys(services),
            self.session.game().rules(),
            services,
        ))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        let rules = self.session.game().rules();
        if self.session.playable.is_between_people() {
            services.two_player_keys(self.series.rules.base(), rules)
        } else {
            services.game_keys(self.series.rules.base(), rules, &[])
        }
    }

    fn needs(&self, services: &Services) -> Needs {
        let mut needs = needs_in_play(&self.session);
        if let Some(end) = self.session.over_since() {
            needs.key_mode = key_mode_after(end, services.now);
        }
        if needs.key_mode == KeyMode::Ignored {
            needs.wake = Wake::EveryFrame;
        }
        needs
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.session.presentation)
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.session.tick(services);
        if let Some(program) = self.session.playable.program() {
            let lines = program.take_lines().into_iter();
            services
                .requests
                .extend(lines.map(|line| Request::Program(ProgramRequest::Send(line))));
        }
        if let Some(verdict) = self.session.playable.games.verdict()
            && !self.is_kept
        {
            self.keep_round(verdict, services);
            self.stop_program(services);
        }
        Transition::Stay
    }

    fn shown(&mut self, services: &mut Services) {
        self.session.resume(services);
    }

    fn covered(&mut self, _: &mut Services) {
        self.session.pause();
    }

    fn closing(&mut self, services: &mut Services) {
        self.stop_program(services);
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        if let Event::ProgramOutput(output) = event
            && let Some(program) = self.session.playable.program()
        {
            match output {
                Ok(line) => program.receive(line),
                Err(why) => program.hang_up(why.clone()),
            }
        }
        PauseDialog::for_event(event, &mut self.session).map_or(Transition::Stay, Transition::open)
    }

    fn back(&mut self, _: &mut Services) -> Transition {
        if self.is_over() {
            Transition::Close
        } else {
            Transition::open(PauseDialog::new(&self.session))
        }
    }
}
