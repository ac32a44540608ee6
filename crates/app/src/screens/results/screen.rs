//! The results screen: its buttons and keys.

use fourfall_coach::Finesse;
use fourfall_engine::{Game, Mark, Origin, Playback, Replay, Start};
use fourfall_words::tr;

use super::ending::{Ended, PlayAgain};
use super::review::ReviewPanel;
use super::{calm, summary};
use crate::clock::Ms;
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, Key, KeyMap};
use crate::play::Presentation;
use crate::records::{BestGame, GameId, Record};
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis::analyse_button;
use crate::screens::clip::pictures::result_picture;
use crate::screens::parts::playing::{WatchReplay, key_on_buttons, watch, watch_button};
use crate::screens::parts::{Focus, game_help, screen_help, why_no_review};
use crate::services::Services;
use crate::settings::Detail;
use crate::sound::Cue;
use crate::style::{Colouring, Outro};
use crate::terms::Explain;
use crate::view::{Button, CalmView, KeyHint, OutroText, Readout, ResultsView, ScreenView};

const FACES: [&str; 10] = [
    "(^_^)", "\\(^o^)/", "(o_o)", "(>_<)", "(T_T)", "(-_-)zzz", "(*^.^*)", "(=^.^=)", "d(^_^)b",
    "(@_@)",
];

const STANDARD_FIGURES: usize = 6;
const PICTURE_LETTER: char = 'k';

#[derive(Debug, PartialEq)]
struct SavePicture;

impl CommandType for SavePicture {}

/// What a game hands over as it ends.
pub(crate) struct PlayedGame {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    pub(crate) replay: Replay,
    pub(crate) marks: Vec<Mark>,
    /// In percent.
    pub(crate) finesse: Option<u32>,
    pub(crate) previous_best: Option<BestGame>,
    pub(crate) colouring: Colouring,
    pub(crate) ended_at: Ms,
    pub(crate) play_again: PlayAgain,
}

/// What only a game that has just been played has.
struct JustPlayed {
    record: Record,
    replay: Replay,
    previous_best: Option<BestGame>,
    ended: Ended,
}

pub(crate) struct ResultsScreen {
    presentation: Presentation,
    /// At its end.
    game: Game,
    marks: Vec<Mark>,
    finesse: Option<u32>,
    detail: Detail,
    review: Option<ReviewPanel>,
    /// `None` for the review of a replay.
    played: Option<JustPlayed>,
    focus: Focus,
}

impl ResultsScreen {
    pub(crate) fn after_game(played: PlayedGame, services: &mut Services) -> Self {
        let PlayedGame { id, game, replay, previous_best, ended_at, play_again, .. } = played;
        let setup = &replay.start().setup;
        let mut presentation = Presentation::of_recorded(replay.start(), &game);
        presentation.colouring = played.colouring;
        let detail = presentation.detail(&game, &services.settings);
        let mut review = None;
        if fourfall_coach::covers(setup)
            && let Ok(playback) = Playback::new(replay.clone())
        {
            review = ReviewPanel::new(playback, detail, services);
        }
        let record = Record::of(id, &replay);
        let Start { origin, unix_ms, .. } = *replay.start();
        if origin == Origin::Daily || presentation.is_daily_sheet && origin != Origin::SetUp {
            services.finish_daily_game(&game, unix_ms);
        }
        let is_new_best = record.is_ranked()
            && previous_best.as_ref().is_some_and(|best| record.beats(&best.record));
        if is_new_best {
            services.cues.push(Cue::NewBest);
        }
        let ended = Ended { at: ended_at, is_triumph: is_new_best, play_again };
        Self {
            detail,
            presentation,
            game,
            marks: played.marks,
            finesse: played.finesse,
            review,
            played: Some(JustPlayed { record, replay, previous_best, ended }),
            focus: Focus::default(),
        }
    }

    /// There is none if the coach does not cover the game. The playback must be at its start.
    pub(crate) fn of_replay(mut playback: Playback, services: &mut Services) -> Option<Self> {
        let review = ReviewPanel::new(playback.clone(), Detail::Full, services)?;
        let finesse = Finesse::of(&playback).percent();
        playback.seek(playback.end_ms());
        Some(Self {
            presentation: Presentation::of_recorded(playback.replay().start(), playback.game()),
            game: playback.game().clone(),
            marks: playback.marks().to_vec(),
            finesse,
            detail: Detail::Full,
            review: Some(review),
            played: None,
            focus: Focus::default(),
        })
    }

    fn calm_view(&self) -> Option<CalmView> {
        (self.detail == Detail::Calm).then(|| {
            let habits = self.review.as_ref().map_or(Some(&[][..]), ReviewPanel::habits);
            calm::of_game(&self.game, habits)
        })
    }

    fn figures(&self) -> Vec<Readout> {
        let mut figures = summary::figures(&self.game, &self.presentation, self.finesse);
        match &self.review {
            _ if self.detail == Detail::Standard => figures.truncate(STANDARD_FIGURES),
            Some(review) => figures = review.with_opener(figures),
            None => {}
        }
        figures
    }

    fn save_picture(&self, services: &mut Services) -> Transition {
        let headline = summary::main_readout(&self.game, &self.presentation);
        let figures = summary::figures(&self.game, &self.presentation, self.finesse);
        let scene = self.presentation.scene(&self.game, &services.settings);
        result_picture(
            self.presentation.title_with_goal(&self.game),
            &headline,
            &figures,
            &scene,
            services,
        )
    }

    fn outro(&self) -> Outro {
        let has_outro = self.played.is_some() && !self.presentation.is_own_sheet();
        if has_outro { self.presentation.look.outro } else { Outro::None }
    }

    fn outro_text(&self) -> Option<OutroText> {
        let seed = self.played.as_ref()?.replay.start().setup.seed;
        match self.outro() {
            Outro::Face => Some(OutroText::Face(FACES[(seed % FACES.len() as u64) as usize])),
            Outro::AskForY => Some(OutroText::Question(tr!(results_new_game_question))),
            Outro::None | Outro::PauseKeys => None,
        }
    }

    /// From 0 to 1, as the results come in.
    fn entrance(&self, now: Ms) -> f32 {
        self.played.as_ref().map_or(1.0, |played| played.ended.entrance(now))
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        let legend = services.legend();
        let analyse = self.review.as_ref().map(|_| analyse_button(&legend));
        let picture = legend.letter_button(tr!(button_picture), PICTURE_LETTER, SavePicture);
        if self.played.is_none() {
            return analyse.into_iter().chain([picture, Button::back()]).collect();
        }
        if self.outro() == Outro::AskForY {
            let yes = Button::new(tr!(button_yes), Close).key("Y");
            return [yes, watch_button(&legend)].into_iter().chain(analyse).collect();
        }
        let mut again = legend.button(tr!(results_play_again), Control::Restart);
        let mut menu = Button::new(tr!(button_menu), Close).key(tr!(key_escape));
        // Esc is a pause key too, so there it starts a game.
        if self.outro() == Outro::PauseKeys && services.control(Key::Space) == Some(Control::Pause)
        {
            again.key = legend.key(Control::Pause);
            menu.key = legend.key(Control::Quit);
        }
        [again, watch_button(&legend)].into_iter().chain(analyse).chain([picture, menu]).collect()
    }

    /// The keys of a classic's own results, which come before the usual ones.
    fn restarts_by_pause_key(&self, press: &KeyPress, services: &Services) -> bool {
        self.outro() == Outro::PauseKeys
            && press.shortcut == Some(Control::Pause)
            && services.settings.classic_keys
            && !press.key().is_pad()
    }
}

impl Screen for ResultsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let (game, presentation, settings) = (&self.game, &self.presentation, &services.settings);
        let best = self.played.as_ref().and_then(|played| played.previous_best.as_ref());
        let remark_scene =
            self.review.as_ref().and_then(|it| it.scene(presentation.mode, settings));
        let mut hints = Vec::new();
        if remark_scene.is_some() {
            hints.push(KeyHint::new("↑ ↓", tr!(hint_remark)));
        }
        // A classic's question takes most of the hints' line.
        if self.outro() != Outro::AskForY && self.detail != Detail::Calm {
            hints.extend(self.review.as_ref().and_then(|it| it.retry_hint(&services.legend())));
        }
        hints.extend(services.legend().shortcut(Control::Help, tr!(hint_help)));
        let detail = summary::ending(game);
        Description::Screen(ScreenView::Results(ResultsView {
            heading: tr!(
                results_heading,
                title = presentation.title_with_goal(game),
                detail = detail
            ),
            headline: summary::headline(game, presentation),
            calm: self.calm_view(),
            scenery: presentation.scenery(game, settings),
            confetti: self.played.as_ref().and_then(|it| it.ended.confetti(presentation, services)),
            explain: Explain(None).command(),
            comparison: match &self.played {
                Some(played) => played.record.comparison(best.map(|best| &best.record)),
                None => tr!(compared_replay).into(),
            },
            plot: summary::plot(
                game.rules().ranking(),
                &self.marks,
                best.map_or(&[], |best| &best.marks),
            ),
            outro: self.outro_text(),
            figures: self.figures(),
            clears: summary::clears(game),
            review: self.review.as_ref().map(ReviewPanel::view),
            no_review: why_no_review(&presentation.rules),
            scene: remark_scene.unwrap_or_else(|| presentation.scene(game, settings)),
            buttons: self.focus.mark(self.buttons(services)),
            hints,
            entrance: self.entrance(services.now),
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        let legend = services.legend();
        if self.outro() == Outro::AskForY && press.typed() == Some('y') {
            return Some(Close.command());
        }
        if press.typed() == Some(PICTURE_LETTER) && legend.is_free(PICTURE_LETTER) {
            return Some(SavePicture.command());
        }
        if self.restarts_by_pause_key(press, services) {
            return Some(Control::Restart.command());
        }
        if let Some(command) = self.review.as_ref().and_then(|review| review.key(press, &legend)) {
            return Some(command);
        }
        // A game's shortcuts, such as Restart, mean nothing in the review of a replay.
        if self.played.is_none() && press.nav().is_none() {
            return None;
        }
        key_on_buttons(press, &self.buttons(services), &mut self.focus, &legend)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match self.review.as_mut().map(|review| review.run(command, services)) {
            None | Some(Transition::Pass) => {}
            Some(Transition::Stay) => return Transition::Stay,
            Some(opening) => {
                self.focus = Focus::default();
                return opening;
            }
        }
        if command.get() == Some(&SavePicture) {
            return self.save_picture(services);
        }
        let Some(played) = &self.played else { return Transition::Pass };
        match command.get() {
            Some(Control::Restart) => (played.ended.play_again)(
                played.replay.start(),
                self.presentation.colouring,
                services,
            ),
            Some(Control::Colour) => {
                self.presentation.colouring.swap();
                Transition::Stay
            }
            _ if command.get() == Some(&WatchReplay) => watch(played.replay.clone()),
            _ => Transition::Pass,
        }
    }

    /// The game was kept as it ended.
    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        if self.played.is_some() {
            return Some(game_help(
                &self.presentation.rules,
                &self.keys(services),
                self.game.rules(),
                services,
            ));
        }
        let mut keys = Vec::new();
        if self.review.as_ref().is_some_and(ReviewPanel::has_remarks) {
            keys.push(KeyHint::new("↑ ↓", tr!(help_key_remark)));
        }
        keys.extend(services.legend().shortcut(Control::Help, tr!(control_help)));
        let buttons = self.buttons(services);
        Some(screen_help(tr!(review_title), tr!(review_help), buttons, keys, services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        match self.played {
            Some(_) => services.game_keys(self.presentation.mode, self.game.rules(), &[]),
            None => services.menu_keys(),
        }
    }

    fn needs(&self, services: &Services) -> Needs {
        match &self.played {
            Some(played) => played.ended.needs(&self.presentation, services),
            None => Needs::default(),
        }
    }

    /// The review of a replay has the look of the menus.
    fn presentation(&self) -> Option<&Presentation> {
        self.played.as_ref().and(Some(&self.presentation))
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        // The final board stays in view as the results come in.
        if self.entrance(services.now) >= 1.0
            && let Some(review) = &mut self.review
        {
            review.tick(services);
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        match (event, &mut self.played) {
            (
                Event::GameMeasured(id, marks),
                Some(JustPlayed { previous_best: Some(best), .. }),
            ) => {
                best.take_marks(id, marks);
                Transition::Stay
            }
            (Event::ReplayOpening, None) => Transition::Close,
            _ => Transition::Stay,
        }
    }
}
