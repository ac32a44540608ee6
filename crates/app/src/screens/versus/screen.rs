//! The screen of one round, during it and after it.

use fourfall_bot::{Computer, Form, Partner};
use fourfall_engine::{Match, Replay, Rules, Seat, Setup, Start};
use fourfall_journey::Stage;
use fourfall_words::names::side_names;
use fourfall_words::{sanitized, tr};

use super::program::{ask_for_program, can_run_programs};
use super::round::{Round, SecondSeat};
use crate::clock::{Ms, Wake};
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, KeyMap};
use crate::play::{Playable, Presentation, Session, Winner, is_knocking_out};
use crate::records::{GameId, Opponent, Series};
use crate::request::{ProgramRequest, Request};
use crate::rule_set::RuleSet;
use crate::screen::{Description, Event, Help, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis::{self, Analyse, analyse_button, asks_to_analyse};
use crate::screens::parts::playing::{
    WatchReplay, key_in_play, key_mode_after, key_on_buttons, needs_in_play, watch, watch_button,
};
use crate::screens::parts::saving::{Saveable, Saver};
use crate::screens::parts::{Focus, game_help};
use crate::screens::pause::PauseDialog;
use crate::screens::question::Question;
use crate::screens::results::StageResultsScreen;
use crate::services::{Services, StageResult};
use crate::settings::Achievement;
use crate::style::Colouring;
use crate::view::{Button, DuelView, PlayView, ScreenView};

/// The most characters shown of the name that a program gives itself.
const LONGEST_NAME: usize = 20;
/// How long both wells stay in view after a round of the journey, before its stars.
const STAGE_VERDICT_TIME: Ms = 1_600;

#[derive(Debug, PartialEq)]
enum MatchCommand {
    /// Gives up the match and starts a new one, without asking.
    Restart,
    GiveUp,
    AskForProgram,
}

impl CommandType for MatchCommand {}

/// The computer at the chosen level, or a friend if the computer cannot play by these rules.
pub(crate) fn opponent_for(rules: &Rules, services: &Services) -> Opponent {
    if Computer::can_play(rules) { services.chosen_computer(rules) } else { Opponent::Friend }
}

fn play_stage_again(last: &Start, _: Colouring, services: &mut Services) -> Transition {
    match last.setup.sheet().and_then(Stage::of_sheet) {
        Some(stage @ Stage { opponent: Some(rival), .. }) => {
            Transition::replace(VersusScreen::of_stage(stage, *rival, services))
        }
        _ => Transition::Stay,
    }
}

pub(crate) struct VersusScreen {
    session: Session<Round>,
    /// It is made and journalled as this round ends, so that an open match always has a journal.
    next_round: Option<Round>,
    /// Of the next round if there is one, and otherwise of this one.
    saver: Saver,
    /// The rounds that have ended since the match was started or continued.
    replays: Vec<(Replay, Seat)>,
    /// Once a round of the journey is over.
    stage: Option<StageResult>,
    is_kept: bool,
    opens_paused: bool,
    is_program_running: bool,
    focus: Focus,
}

impl VersusScreen {
    /// The first round of a match with the options that are chosen on the home screen.
    pub(crate) fn new(opponent: Opponent, services: &mut Services) -> Self {
        Self::with_rules(opponent, &services.chosen_rules(), None, services)
    }

    /// `seed` is that of the first round, unless it is to be random.
    pub(crate) fn with_rules(
        opponent: Opponent,
        rules: &RuleSet,
        seed: Option<u64>,
        services: &mut Services,
    ) -> Self {
        let mut setup = services.new_setup(rules);
        setup.seed = seed.unwrap_or(setup.seed);
        Self::first_round(Series::new(opponent, services.choices.first_to()), &setup, services)
    }

    /// One round against a stage's rival.
    pub(crate) fn of_stage(stage: &Stage, rival: Partner, services: &mut Services) -> Self {
        let setup = services.new_setup(&RuleSet::Sheet(stage.sheet()));
        Self::first_round(Series::new(Opponent::Computer(rival), 1), &setup, services)
    }

    /// For a match that the player comes back to. It opens paused.
    pub(crate) fn continued(
        id: GameId,
        games: Match,
        series: Series,
        services: &mut Services,
    ) -> Self {
        let round = Round::continued(id, games, series, services);
        Self { opens_paused: !round.is_over(), ..Self::with_round(round, Saver::default()) }
    }

    fn first_round(series: Series, setup: &Setup, services: &mut Services) -> Self {
        services.store_choices();
        Self::with_round(Round::new(series, setup, services), Saver::default())
    }

    fn with_round(round: Round, saver: Saver) -> Self {
        let setup = round.setup().clone();
        Self {
            session: Session::new(round, &setup),
            next_round: None,
            saver,
            replays: Vec::new(),
            stage: None,
            is_kept: false,
            opens_paused: false,
            is_program_running: false,
            focus: Focus::default(),
        }
    }

    /// The next round or, if the match is won or is being given up, the first of a new one.
    fn play_on(&mut self, services: &mut Services) -> Transition {
        // The next round starts the program afresh.
        self.stop_program(services);
        if let Some(round) = self.next_round.take() {
            let saver = std::mem::take(&mut self.saver);
            self.saver.abandon();
            let replays = std::mem::take(&mut self.replays);
            return Transition::replace(Self { replays, ..Self::with_round(round, saver) });
        }
        self.give_up(services);
        let round = &self.session.playable;
        let mut setup = services.new_setup(&RuleSet::of_setup(round.setup()));
        setup.options.level = round.setup().options.level;
        setup.options.goal = round.setup().options.goal;
        let series = Series::new(round.series.opponent, round.series.first_to);
        Transition::replace(Self::first_round(series, &setup, services))
    }

    fn is_over(&self) -> bool {
        self.session.playable.is_over()
    }

    /// The round that the saver journals.
    fn saved_round(&self) -> &Round {
        self.next_round.as_ref().unwrap_or(&self.session.playable)
    }

    fn saving(&mut self) -> (&mut Saver, &mut Round) {
        (&mut self.saver, self.next_round.as_mut().unwrap_or(&mut self.session.playable))
    }

    fn give_up(&mut self, services: &mut Services) {
        let (saver, round) = self.saving();
        if !saver.is_closed() {
            saver.discard(round, services);
        }
    }

    fn keep_round(&mut self, services: &mut Services) {
        self.is_kept = true;
        let round = &mut self.session.playable;
        self.replays.push((round.games.replay(), Seat::First));
        if !round.is_between_people() && self.session.presentation.stage.is_none() {
            services.note_round(Form::of(round.game(Seat::First)));
        }
        if let (Opponent::Matched(_), Some(winner)) =
            (round.series.opponent, round.games.verdict().and_then(|it| it.winner))
        {
            services.note_matched_result(winner == Seat::First);
        }
        let mut saver = std::mem::take(&mut self.saver);
        match (round.standing().winner(), round.series.opponent) {
            // This comes first, so that no crash finds the match between two journals.
            (None, _) => {
                self.saver.save_paused(self.next_round.insert(round.next(services)), services);
            }
            (Some(winner), opponent) => {
                self.saver.abandon();
                let is_rival =
                    |stage: &&Stage| stage.opponent.map(Opponent::Computer) == Some(opponent);
                if let Some(stage) = self.session.presentation.stage.filter(is_rival) {
                    let (game, origin) =
                        (round.game(Seat::First), round.games.start(Seat::First).origin);
                    self.stage =
                        Some(services.finish_stage(stage, game, winner == Seat::First, origin));
                } else if let (Seat::First, Opponent::Computer(partner)) = (winner, opponent)
                    && partner.speed >= Partner::from(partner.level).speed
                {
                    services.achieve(Achievement::Beaten(partner.level));
                }
            }
        }
        saver.keep(round, services);
    }

    /// Whether the opponent is a program that cannot be started, as after an import.
    fn lacks_program(&self, services: &Services) -> bool {
        self.session.playable.series.opponent == Opponent::Program
            && !self.is_over()
            && (!can_run_programs(services) || services.choices.program.is_empty())
    }

    /// The pause that a match opens with, or that it cannot leave.
    fn forced_pause(&mut self, services: &Services) -> Option<PauseDialog> {
        let opens_paused = std::mem::take(&mut self.opens_paused);
        let dialog = || PauseDialog::new(&self.session);
        if !self.lacks_program(services) {
            opens_paused.then(|| dialog().with_reason(tr!(pause_match_continued)))
        } else if can_run_programs(services) {
            let ask = Button::new(tr!(pause_type_program), MatchCommand::AskForProgram);
            Some(dialog().with_reason(tr!(pause_needs_program)).with_extra(Some(ask)))
        } else {
            Some(dialog().with_reason(tr!(pause_program_in_browser)))
        }
    }

    fn start_program(&mut self, services: &mut Services) {
        if !self.is_program_running && self.session.playable.program().is_some() {
            self.is_program_running = true;
            let command = services.choices.program.clone();
            services.requests.push(Request::Program(ProgramRequest::Start(command)));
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
        let is_covered = fourfall_coach::unknown_rule(self.session.game().rules()).is_none();
        let is_won = self.session.playable.standing().winner().is_some();
        let mut buttons = vec![
            legend.button(
                if is_won { tr!(button_rematch) } else { tr!(button_next_round) },
                Control::Restart,
            ),
            watch_button(&legend),
        ];
        buttons.extend(is_covered.then(|| analyse_button(&legend)));
        buttons.push(Button::new(tr!(button_menu), Close).key(tr!(key_escape)));
        buttons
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
        let names = side_names(Seat::BOTH.map(|seat| round.games.name(seat)));
        let mut view = DuelView::new(names, &round.second_presentation, self.plays(services));
        if let SecondSeat::Program(program) = &round.second_seat
            && let Some(name) = program.name()
        {
            view.sides[1].name = sanitized(name, LONGEST_NAME);
        }
        view.set_score(round.standing().wins, round.series.first_to);
        view.is_even = round.is_between_people();
        if let Some(verdict) = round.games.verdict() {
            let is_you = verdict.winner == Some(Seat::First) && !round.is_between_people();
            view.show_verdict(verdict, Seat::First);
            let ended_at = self.session.over_since().unwrap_or(0);
            view.show_knock_out(verdict.winner, services.now - ended_at);
            view.message = Some(match &round.fault {
                Some(fault) => fourfall_words::bot::fault(fault),
                None => view.outcome(verdict, if is_you { Winner::You } else { Winner::Named }),
            });
            if self.stage.is_none() {
                view.buttons = self.focus.mark(self.buttons(services));
            }
        }
        Description::Screen(ScreenView::Duel(Box::new(view)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        if self.is_over() && asks_to_analyse(press, &services.legend()) {
            Some(Analyse.command())
        } else if self.is_over() {
            key_on_buttons(press, &self.buttons(services), &mut self.focus, &services.legend())
        } else {
            key_in_play(press)
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(MatchCommand::Restart) => return self.play_on(services),
            Some(MatchCommand::GiveUp) => {
                self.give_up(services);
                return Transition::Close;
            }
            Some(MatchCommand::AskForProgram) => {
                return Transition::open(ask_for_program(services, |_| {
                    Transition::CloseAnd(Control::Pause.command())
                }));
            }
            None => {}
        }
        match command.get() {
            Some(Control::Restart) if self.is_over() => self.play_on(services),
            Some(Control::Restart) => Transition::open(Question::new(
                tr!(restart_question),
                tr!(restart_consequence),
                MatchCommand::Restart,
            )),
            Some(Control::Pause) if !self.is_over() => {
                Transition::open(PauseDialog::new(&self.session))
            }
            Some(Control::Colour) => {
                self.session.presentation.colouring.swap();
                Transition::Stay
            }
            _ if command.get() == Some(&Analyse) => {
                let Series { wins, draws, .. } = self.session.playable.standing();
                let played = (wins[0] + wins[1] + draws) as usize;
                analysis::of_match(&self.replays, played, services)
            }
            _ if command.get() == Some(&WatchReplay) => watch(self.session.playable.games.replay()),
            _ => Transition::Pass,
        }
    }

    fn loss(&self, services: &Services) -> Option<Loss> {
        let round = self.saved_round();
        (!self.saver.is_closed()).then(|| Loss {
            question: tr!(quit_match_question),
            consequence: Some(Saver::consequence_of_leaving(round, services)),
            is_permanent: false,
            alternative: round
                .can_be_continued()
                .then(|| (tr!(quit_game_give_up), MatchCommand::GiveUp.command())),
        })
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let rules = RuleSet::of_setup(self.session.playable.setup());
        Some(game_help(&rules, &self.keys(services), self.session.game().rules(), services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        let rules = self.session.game().rules();
        if self.session.playable.is_between_people() {
            services.two_player_keys(self.session.playable.setup().mode, rules)
        } else {
            services.game_keys(self.session.playable.setup().mode, rules, &[])
        }
    }

    fn needs(&self, services: &Services) -> Needs {
        let mut needs = needs_in_play(&self.session);
        if let Some(end) = self.session.over_since() {
            needs.key_mode = key_mode_after(end, services.now);
            if is_knocking_out(services.now - end) {
                needs.wake = Wake::EveryFrame;
            }
        }
        if self.stage.is_some() {
            (needs.key_mode, needs.wake) = (KeyMode::Ignored, Wake::EveryFrame);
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
        if let Some(dialog) = self.forced_pause(services) {
            return Transition::open(dialog);
        }
        self.session.tick(services);
        if let SecondSeat::Computer(computer) = &mut self.session.playable.second_seat {
            computer.send_search(&mut services.searches);
        }
        if let Some(program) = self.session.playable.program() {
            let lines = program.take_lines().into_iter();
            services
                .requests
                .extend(lines.map(|line| Request::Program(ProgramRequest::Send(line))));
        }
        if self.is_over() && !self.is_kept {
            self.keep_round(services);
            self.stop_program(services);
        } else if self.session.is_running() && !self.is_over() {
            self.saver.save_running(&mut self.session.playable, services);
        }
        if let (Some(result), Some(end)) = (self.stage, self.session.over_since())
            && services.now >= end + STAGE_VERDICT_TIME
        {
            let (game, replay) =
                (self.session.game().clone(), self.session.playable.games.replay());
            let results =
                StageResultsScreen::new(result, game, replay, services.now, play_stage_again);
            return Transition::replace(results);
        }
        Transition::Stay
    }

    fn shown(&mut self, services: &mut Services) {
        if !self.opens_paused && !self.lacks_program(services) {
            self.start_program(services);
            self.session.resume(services);
        }
    }

    fn covered(&mut self, services: &mut Services) {
        self.session.pause();
        let (saver, round) = self.saving();
        saver.save_paused(round, services);
    }

    fn closing(&mut self, services: &mut Services) {
        self.session.pause();
        let (saver, round) = self.saving();
        saver.release(round, services);
        self.stop_program(services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        let own_id = self.saved_round().id();
        match *event {
            Event::GamesFound => services.unfinished.remove(own_id),
            Event::GamesGone(ids) if ids.contains(own_id) && !self.saver.is_closed() => {
                self.saver.abandon();
                services.notify(tr!(game_taken_by_another_tab));
                return Transition::Close;
            }
            _ => {}
        }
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
