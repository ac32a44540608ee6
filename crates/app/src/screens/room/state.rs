//! The room's client, as something that is played.

use fourfall_bot::Form;
use fourfall_engine::{Game, Input, Seat};
use fourfall_protocol::{Client, Phase, RoomRules};

use crate::clock::Ms;
use crate::play::{Effects, Pausing, Playable, Presentation};
use crate::sound::Cue;

pub(super) struct Room {
    pub(super) client: Client,
    pub(super) second_presentation: Presentation,
    /// When the last match ended.
    pub(super) over_since: Option<Ms>,
    /// The rules that are shown. They are `versus` until the server says otherwise.
    pub(super) rules: RoomRules,
    /// How the player played in a round that has just ended, until the screen has noted it.
    pub(super) ended_round: Option<Form>,
    /// What stands in each well before the first round.
    empty_game: Game,
    /// As they were when last looked at, to notice a change.
    last_round: Option<u32>,
    last_phase: Phase,
    now: Ms,
}

fn empty_game(rules: &RoomRules) -> Game {
    Game::new(rules.setup()).expect("a room's rules can be played")
}

impl Room {
    pub(super) fn new(client: Client, now: Ms) -> Self {
        let rules = RoomRules::default();
        let empty_game = empty_game(&rules);
        Self {
            client,
            second_presentation: Presentation::new(rules.setup(), &empty_game),
            rules,
            over_since: None,
            ended_round: None,
            empty_game,
            last_round: None,
            last_phase: Phase::Connecting,
            now,
        }
    }

    /// Shows both wells by the rules that the server has sent, if those are new.
    pub(super) fn follow_rules(&mut self, first: &mut Presentation) {
        let Some(rules) = self.client.rules().filter(|rules| **rules != self.rules) else { return };
        self.rules = rules.clone();
        self.empty_game = empty_game(&self.rules);
        *first = Presentation::new(self.rules.setup(), &self.empty_game);
        self.second_presentation = Presentation::new(self.rules.setup(), &self.empty_game);
    }

    /// Turns a seat as it is shown into the room's own seat, and the other way round.
    pub(super) fn convert_seat(&self, seat: Seat) -> Seat {
        if self.client.seat() == Some(Seat::Second) { seat.other() } else { seat }
    }

    pub(super) fn is_in_a_match(&self) -> bool {
        use Phase::{Countdown, Paused, Playing, RoundOver};
        matches!(self.client.phase(), Countdown { .. } | Playing | Paused { .. } | RoundOver(_))
    }

    /// Whether the player is in that match, and not only watching.
    pub(super) fn is_competing(&self) -> bool {
        self.client.seat().is_some() && self.is_in_a_match()
    }

    pub(super) fn is_between_matches(&self) -> bool {
        matches!(self.client.phase(), Phase::Waiting | Phase::MatchOver { .. })
    }

    /// Whether the player could say now that they are ready.
    pub(super) fn can_get_ready(&self) -> bool {
        self.is_between_matches()
            && self.client.seat().is_some_and(|seat| self.client.is_ready(seat) == Some(false))
    }

    pub(super) fn can_try_again(&self) -> bool {
        matches!(self.client.phase(), Phase::Failed(why) if why.is_temporary())
    }

    pub(super) fn is_full(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.client.is_ready(seat).is_some())
    }

    /// Shows and sounds whatever has happened in the client.
    fn add_effects(&mut self, first: &mut Effects) {
        if self.last_round != self.client.round_number() {
            self.last_round = self.client.round_number();
            first.reset();
            self.second_presentation.effects.reset();
        }
        for (seat, event) in self.client.take_events() {
            match self.convert_seat(seat) {
                Seat::First => first.add(&[event]),
                Seat::Second => self.second_presentation.effects.add(&[event]),
            }
        }
        first.take_clear_cues(&mut self.second_presentation.effects);
        // The server's verdict ends a round, and not either game's own ending.
        first.drop_ending_cues();

        let phase = match self.client.phase() {
            // Rounded, so that it changes once a second.
            Phase::Countdown { ms_left } => {
                Phase::Countdown { ms_left: ms_left.next_multiple_of(1_000) }
            }
            phase => phase,
        };
        if phase != self.last_phase {
            self.enter(&phase, first);
            self.last_phase = phase;
        }
        let game = self.client.game(self.convert_seat(Seat::Second)).unwrap_or(&self.empty_game);
        self.second_presentation.effects.update(game);
    }

    fn enter(&mut self, phase: &Phase, effects: &mut Effects) {
        let own_seat = self.client.seat();
        let ending = |winner: Option<Seat>| {
            if own_seat.is_none() || winner == own_seat { Cue::Finished } else { Cue::GameOver }
        };
        if self.last_phase == Phase::Playing
            && matches!(phase, Phase::RoundOver(_) | Phase::MatchOver { .. })
        {
            self.ended_round = own_seat.and_then(|seat| self.client.game(seat)).map(Form::of);
        }
        match *phase {
            Phase::Countdown { .. } => effects.cues.push(Cue::Countdown),
            Phase::Playing => effects.cues.push(Cue::Go),
            Phase::RoundOver(verdict) => effects.cues.push(ending(verdict.winner)),
            Phase::MatchOver { winner, .. } => {
                effects.cues.push(ending(Some(winner)));
                // Keys go to the buttons from now on, so no release would reach the client.
                self.client.input(self.now, Input::ReleaseAll);
                self.over_since = Some(self.now);
            }
            _ => {}
        }
    }
}

impl Playable for Room {
    fn game(&self, seat: Seat) -> &Game {
        self.client.game(self.convert_seat(seat)).unwrap_or(&self.empty_game)
    }

    fn elapsed(&self) -> Ms {
        self.now
    }

    fn advance(&mut self, ms: Ms, effects: &mut Effects) {
        self.now = ms;
        self.client.tick(ms);
        self.add_effects(effects);
    }

    fn input(&mut self, _: Seat, input: Input, effects: &mut Effects) {
        self.client.input(self.now, input);
        self.add_effects(effects);
    }

    fn takes_moves(&self) -> bool {
        self.is_competing()
    }

    fn pausing(&self) -> Pausing {
        Pausing::Never
    }
}
