//! The room's client, as something that is played.

use fourfall_bot::{Form, Level};
use fourfall_engine::{Game, Input, Seat};
use fourfall_protocol::wire::{Hit, SideStatus};
use fourfall_protocol::{Client, Phase, RoomRules};

use super::local_room::LocalRoom;
use crate::clock::Ms;
use crate::play::{ATTACK_SHOWN_MS, ComputerPlayer, Effects, Pausing, Playable, Presentation};
use crate::services::Searches;
use crate::sound::Cue;

/// A local room's time passes in steps of at most this, so that neither end seems to fall silent.
const LOCAL_STEP_MS: Ms = 200;
/// A spectator stays with a well for this long after it is out.
const LINGER_MS: Ms = 1_500;

pub(super) struct Room {
    pub(super) client: Client,
    /// Without one, the room is on a server.
    local: Option<LocalRoom>,
    /// The side whose well is shown in full: the player's own, or one that they follow.
    pub(super) main_side: usize,
    /// When the main side went out, unless the player has chosen to look at it since.
    main_out_at: Option<Ms>,
    /// Of the other well, in a round of two.
    pub(super) second_presentation: Presentation,
    /// When the keys last stopped playing.
    pub(super) stopped_playing_at: Option<Ms>,
    /// When the last round ended.
    pub(super) round_ended_at: Option<Ms>,
    /// The latest attacks, each with the time when it was heard of.
    pub(super) recent_hits: Vec<(Hit, Ms)>,
    /// The rules that are shown. They are `versus` until the room says otherwise.
    pub(super) rules: RoomRules,
    /// How the player played in a round that has just ended, until the screen has noted it.
    pub(super) ended_round: Option<Form>,
    /// Whether a round has begun, until the screen has noted it.
    pub(super) has_new_round: bool,
    /// Whether the player has gone out of a round that goes on, until the screen has noted it.
    pub(super) has_gone_out: bool,
    /// Its own clock, which stops with a local room's pause.
    pub(super) now: Ms,
    /// Those of the round's bots that this game plays, each with its side.
    bots: Vec<(usize, ComputerPlayer)>,
    /// What stands in each well while there is no round.
    empty_game: Game,
    seen: Seen,
}

/// How things were when last looked at, to notice a change.
struct Seen {
    round: Option<u32>,
    phase: Phase,
    hits: usize,
    sides_out: usize,
    took_moves: bool,
}

fn empty_game(rules: &RoomRules) -> Game {
    Game::new(rules.setup()).expect("a room's rules can be played")
}

impl Room {
    pub(super) fn new(client: Client, local: Option<LocalRoom>, now: Ms) -> Self {
        let rules = RoomRules::default();
        let empty_game = empty_game(&rules);
        let phase = Phase::Connecting;
        let mut room = Self {
            client,
            local,
            main_side: 0,
            main_out_at: None,
            second_presentation: Presentation::new(rules.setup(), &empty_game),
            stopped_playing_at: None,
            round_ended_at: None,
            recent_hits: Vec::new(),
            rules,
            ended_round: None,
            has_new_round: false,
            has_gone_out: false,
            now,
            bots: Vec::new(),
            empty_game,
            seen: Seen { round: None, phase, hits: 0, sides_out: 0, took_moves: false },
        };
        room.exchange_locally();
        room
    }

    pub(super) fn is_local(&self) -> bool {
        self.local.is_some()
    }

    /// Lets a local room answer what the client has just been told to say.
    pub(super) fn exchange_locally(&mut self) {
        if let Some(local) = &mut self.local {
            local.exchange(&mut self.client, self.now);
        }
    }

    /// Shows the wells by the room's rules, if those are new.
    pub(super) fn follow_rules(&mut self, first: &mut Presentation) {
        if *self.client.rules() != self.rules {
            self.rules = self.client.rules().clone();
            self.empty_game = empty_game(&self.rules);
            *first = Presentation::new(self.rules.setup(), &self.empty_game);
            self.second_presentation = Presentation::new(self.rules.setup(), &self.empty_game);
        }
    }

    pub(super) fn send_searches(&mut self, searches: &mut Searches) {
        for (_, bot) in &mut self.bots {
            bot.send_search(searches);
        }
    }

    /// Of the latest round.
    pub(super) fn side_count(&self) -> usize {
        self.client.round().map_or(0, |round| round.sides.len())
    }

    pub(super) fn is_out(&self, side: usize) -> bool {
        matches!(self.client.status(side), SideStatus::Out(_))
    }

    pub(super) fn is_in_a_match(&self) -> bool {
        let is_in_match = self.client.room().is_some_and(|room| room.stage.is_in_match());
        is_in_match && !matches!(self.client.phase(), Phase::Failed(_))
    }

    /// Whether the player is in that match, and not only watching.
    pub(super) fn is_competing(&self) -> bool {
        self.is_in_a_match() && self.client.is_competing()
    }

    /// Makes another well the main one, unless the player is playing.
    pub(super) fn follow(&mut self, side: usize, effects: &mut Effects) {
        if !self.client.is_in_play() && self.side_count() > 2 && side < self.side_count() {
            (self.main_side, self.main_out_at) = (side, None);
            effects.reset();
        }
    }

    fn start_round(&mut self, first: &mut Effects) {
        first.reset();
        self.second_presentation.effects.reset();
        (self.main_side, self.main_out_at) = (self.client.own_side().unwrap_or(0), None);
        self.recent_hits.clear();
        self.bots.clear();
        self.round_ended_at = None;
        // What a late-comer has missed is not shown.
        self.seen.hits = self.client.round().map_or(0, |round| round.hits.len());
        self.seen.sides_out = 0;
        let Some(round) = self.client.round() else { return };
        self.has_new_round = true;
        for (side, player) in round.players.iter().enumerate() {
            if let Some(level) = player.bot.and_then(Level::new) {
                let seed = round.seed.wrapping_add(side as u64);
                self.bots.push((side, ComputerPlayer::new(level.into(), seed)));
            }
        }
    }

    fn note_new_round(&mut self, first: &mut Effects) {
        let round = self.client.round().map(|round| round.number);
        if std::mem::replace(&mut self.seen.round, round) != round {
            self.start_round(first);
        }
    }

    /// Shows and sounds whatever has happened in the client.
    fn add_effects(&mut self, first: &mut Effects) {
        self.note_new_round(first);
        for (side, event) in self.client.take_events() {
            if side == self.main_side {
                first.add(&[event]);
            } else if self.side_count() == 2 {
                self.second_presentation.effects.add(&[event]);
            }
        }
        first.take_clear_cues(&mut self.second_presentation.effects);
        // The room's verdict ends a round, and not any game's own ending.
        first.drop_ending_cues();
        self.note_hits();
        self.note_exits(first);

        let phase = match self.client.phase() {
            // Rounded, so that it changes once a second.
            Phase::Countdown { ms_left } => {
                Phase::Countdown { ms_left: ms_left.next_multiple_of(1_000) }
            }
            phase => phase,
        };
        if phase != self.seen.phase {
            self.enter(&phase, first);
            self.seen.phase = phase;
        }
        let takes_moves = self.takes_moves();
        if std::mem::replace(&mut self.seen.took_moves, takes_moves) && !takes_moves {
            // Keys go to the buttons from now on, so no release would reach the client.
            self.client.input(self.now, Input::ReleaseAll);
            self.stopped_playing_at = Some(self.now);
        }
        let second = self.client.game(usize::from(self.main_side == 0));
        self.second_presentation.effects.update(second.unwrap_or(&self.empty_game));
    }

    fn note_hits(&mut self) {
        let Some(round) = self.client.round() else { return };
        let new = round.hits.iter().skip(self.seen.hits);
        self.recent_hits.extend(new.map(|&hit| (hit, self.now)));
        self.seen.hits = round.hits.len();
        self.recent_hits.retain(|&(_, heard_at)| self.now < heard_at + ATTACK_SHOWN_MS);
    }

    /// Sounds each knock-out in a round of many, and moves on from a well that is out.
    fn note_exits(&mut self, effects: &mut Effects) {
        if self.side_count() <= 2 || self.client.conclusion().is_some() {
            return;
        }
        let sides_out = (0..self.side_count()).filter(|&side| self.is_out(side)).count();
        if sides_out > std::mem::replace(&mut self.seen.sides_out, sides_out) {
            effects.cues.push(Cue::KnockOut);
            if self.is_out(self.main_side) {
                self.main_out_at.get_or_insert(self.now);
            }
        }
        if self.main_out_at.is_some_and(|at| self.now >= at + LINGER_MS)
            && let Some(side) = (0..self.side_count()).find(|&side| !self.is_out(side))
        {
            self.has_gone_out = self.client.own_side() == Some(self.main_side);
            self.follow(side, effects);
        }
    }

    /// How long ago the main side went out, while that is being shown.
    pub(super) fn since_main_went_out(&self) -> Option<Ms> {
        self.main_out_at.map(|at| self.now - at)
    }

    fn enter(&mut self, phase: &Phase, effects: &mut Effects) {
        let own_side = self.client.own_side();
        match phase {
            Phase::Countdown { .. } => effects.cues.push(Cue::Countdown),
            Phase::Playing => effects.cues.push(Cue::Go),
            Phase::RoundOver | Phase::MatchOver(_) if self.seen.phase == Phase::Playing => {
                let Some(conclusion) = self.client.conclusion() else { return };
                let is_good = own_side.is_none_or(|side| conclusion.winners.contains(&side));
                effects.cues.push(if is_good { Cue::Finished } else { Cue::GameOver });
                if self.rules.has_attacks() {
                    self.ended_round = own_side.map(|side| Form::of(&conclusion.games[side]));
                }
                self.round_ended_at = Some(self.now);
                if let Some(side) = own_side.filter(|&side| side != self.main_side) {
                    self.follow(side, effects);
                }
            }
            _ => {}
        }
    }

    fn step_to(&mut self, ms: Ms, effects: &mut Effects) {
        self.now = ms;
        self.note_new_round(effects);
        self.client.tick(ms);
        self.client.play_bots(|side, game, until| {
            let (_, bot) = self.bots.iter_mut().find(|(own, _)| *own == side)?;
            bot.next(game, until)
        });
        // A bot's attack is sent in the same frame.
        self.client.tick(ms);
        self.exchange_locally();
    }
}

impl Playable for Room {
    fn game(&self, seat: Seat) -> &Game {
        let side =
            if seat == Seat::First { self.main_side } else { usize::from(self.main_side == 0) };
        self.client.game(side).unwrap_or(&self.empty_game)
    }

    fn elapsed(&self) -> Ms {
        self.now
    }

    fn advance(&mut self, ms: Ms, effects: &mut Effects) {
        while self.is_local() && self.now + LOCAL_STEP_MS < ms {
            self.step_to(self.now + LOCAL_STEP_MS, effects);
        }
        self.step_to(ms, effects);
        self.add_effects(effects);
    }

    fn input(&mut self, _: Seat, input: Input, effects: &mut Effects) {
        self.client.input(self.now, input);
        self.add_effects(effects);
    }

    /// In a room of two seats there is nothing else to do between rounds.
    fn takes_moves(&self) -> bool {
        let has_two_seats = self.client.room().is_some_and(|room| room.settings.seats == 2);
        self.client.is_in_play() || has_two_seats && self.is_competing()
    }

    fn pausing(&self) -> Pausing {
        match (self.is_local(), self.client.is_in_play()) {
            (false, _) => Pausing::Never,
            (true, true) => Pausing::OnInterruption,
            (true, false) => Pausing::OnRequest,
        }
    }
}
