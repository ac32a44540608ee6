//! The coach: reviews, practice, the drill, puzzles and the lesson.

use fourfall_coach::{
    Attempt, Drill, Finesse, Fumen, Lesson, Position, Practice, Puzzle, Standing,
};
use fourfall_engine::{Game, Mode, Playback, Setup};

use super::{App, LONG_NOTICE, Layer, Place};
use crate::entry::Activity;
use crate::play::{Session, Show, Study, Table, Task, Tool};
use crate::screens::{Coach, Ended, Pick, PuzzlesScreen};
use crate::settings::Feat;
use crate::{Front, Record};

/// A replay under review.
pub(super) struct Reviewed {
    /// At its end.
    playback: Playback,
    pub(super) show: Show,
    /// Whose side of a round it is.
    player: Option<String>,
    finesse: Option<u32>,
    pub(super) coach: Coach,
}

impl App {
    /// Goes straight to the practice board.
    pub fn practise(&mut self, fumen: Option<Fumen>) {
        let mut practice =
            Practice::new(self.settings.handling, self.settings.srs_plus, self.next_seed());
        fumen.into_iter().for_each(|fumen| practice.load(fumen));
        self.study(Task::Practice(Box::new(practice)));
    }

    pub(super) fn train(&mut self, activity: Activity) {
        match activity {
            Activity::Puzzles => {
                let unsolved = Puzzle::all().position(|puzzle| !self.choices.has_solved(puzzle));
                self.layers.push(Layer::Puzzles(Box::new(PuzzlesScreen::new(Pick(
                    unsolved.unwrap_or(0),
                )))));
            }
            Activity::Drill => {
                let drill = Drill::new(self.settings.handling, self.next_seed());
                self.study(Task::Drill(Box::new(drill)));
            }
            Activity::Lesson => self.start_lesson(),
            _ => self.practise(None),
        }
    }

    pub(super) fn start_lesson(&mut self) {
        self.choices.feats.insert(Feat::LESSON);
        self.study(Task::Lesson(Box::new(Lesson::new(self.settings.handling))));
    }

    /// It is offered until it has been tried, or a game has been finished.
    pub(super) fn offers_lesson(&self) -> bool {
        !self.choices.feats.contains(&Feat::LESSON) && self.records.history(None).next().is_none()
    }

    pub(super) fn start_puzzle(&mut self, index: usize, watches: bool) {
        let Some(puzzle) = Puzzle::all().nth(index) else { return };
        let shows_hint = self.session().and_then(Session::study).is_some_and(|last| {
            last.shows_hint && matches!(&last.task, Task::Puzzle(it) if it.puzzle().id == puzzle.id)
        });
        let attempt = if watches {
            Attempt::watch(puzzle)
        } else {
            Attempt::new(puzzle, self.settings.handling)
        };
        self.study(Task::Puzzle(Box::new(attempt)));
        self.study_mut().into_iter().for_each(|study| study.shows_hint = shows_hint);
        self.way_back =
            Some((Place::Home, vec![Layer::Puzzles(Box::new(PuzzlesScreen::new(Pick(index))))]));
    }

    /// Leaving it comes back to whatever it was begun from.
    fn study(&mut self, task: Task) {
        let mut setup = Setup::new(Mode::MARATHON);
        setup.handling = self.settings.handling;
        let way_back = match self.session().and_then(Session::study) {
            Some(_) => self.way_back.take(),
            None => Some((
                std::mem::replace(&mut self.place, Place::Home),
                std::mem::take(&mut self.layers),
            )),
        };
        self.begin(Session::new(Table::Study(Study::new(task)), &setup), 0);
        self.way_back = way_back;
    }

    pub(super) fn leave_study(&mut self) {
        (self.place, self.layers) = self.way_back.take().unwrap_or((Place::Home, Vec::new()));
        self.focus = 0;
    }

    pub(super) fn study_mut(&mut self) -> Option<&mut Study> {
        let Place::Play(session) = &mut self.place else { return None };
        if let Table::Study(study) = &mut session.table { Some(study) } else { None }
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.study_mut().into_iter().for_each(|study| study.apply(tool));
        if tool != Tool::Hint {
            self.forget_effects();
        }
    }

    fn forget_effects(&mut self) {
        if let Place::Play(session) = &mut self.place {
            session.show.effects.forget();
        }
    }

    /// Changes the practice board and goes back to it, unless the change is refused.
    pub(super) fn arrange(
        &mut self,
        change: impl FnOnce(&mut Practice) -> Result<(), String>,
    ) -> Result<(), String> {
        if let Some(Study { task: Task::Practice(practice), .. }) = self.study_mut() {
            change(practice)?;
            self.forget_effects();
            self.layers.clear();
            self.resume(0);
        }
        Ok(())
    }

    pub(super) fn copy_fumen(&mut self) {
        let position = match self.layers.last() {
            Some(Layer::Viewer(viewer)) => Position::of(viewer.game()),
            _ => self
                .session()
                .and_then(Session::study)
                .and_then(Study::practice)
                .map(Practice::position),
        };
        match position.map(|position| position.fumen()) {
            Some(Ok(fumen)) => self.copy(fumen),
            Some(Err(why)) => self.tell(format!("Cannot copy it: {why}"), LONG_NOTICE),
            None => {}
        }
    }

    /// Presses cannot be counted where a hold comes as many of them.
    pub(super) fn judges_presses(&self) -> bool {
        let by_gestures = self.by_touch && self.settings.touch.gestures;
        self.front != Front::Terminal { releases: false } && !by_gestures && !self.mouse.steers
    }

    pub(super) fn review_replay(&mut self) -> Option<()> {
        let judges_presses = self.judges_presses();
        let Layer::Viewer(viewer) = self.layers.last_mut()? else { return None };
        let mut playback = viewer.alone(viewer.seat)?;
        let coach = Coach::new(playback.clone(), judges_presses)?;
        let finesse = Finesse::of(&playback).percent().filter(|_| judges_presses);
        let player = viewer.playback.replay().round().map(|round| round.name(viewer.seat).into());
        viewer.pause();
        playback.seek(playback.end_ms());
        let show = Show::new(viewer.show.mode, playback.game());
        self.layers.push(Layer::Review(Box::new(Reviewed {
            playback,
            show,
            player,
            finesse,
            coach,
        })));
        self.focus = 0;
        Some(())
    }

    /// The game whose results are in view.
    pub(super) fn ended(&self) -> Option<Ended<'_>> {
        match self.cover() {
            Some(Layer::Review(reviewed)) => Some(Ended {
                show: &reviewed.show,
                game: reviewed.playback.game(),
                record: Record::of(String::new(), reviewed.playback.replay()),
                marks: reviewed.playback.marks(),
                rival: None,
                finesse: reviewed.finesse,
                coach: Some(&reviewed.coach),
                played: None,
                player: reviewed.player.as_deref(),
            }),
            Some(_) => None,
            None => {
                let session = self.session().filter(|_| self.over_since().is_some())?;
                let solo = session.solo()?;
                Some(Ended {
                    show: &session.show,
                    game: session.game(),
                    record: solo.record(),
                    marks: &solo.marks,
                    rival: solo.rival.as_ref(),
                    finesse: solo.finesse.percent().filter(|_| self.judges_presses()),
                    coach: solo.coach.as_ref(),
                    played: Some(solo.recording.start().setup.seed),
                    player: None,
                })
            }
        }
    }

    pub(super) fn coach(&mut self) -> Option<&mut Coach> {
        match self.layers.last_mut() {
            Some(Layer::Review(reviewed)) => Some(&mut reviewed.coach),
            Some(_) => None,
            None => self.place.solo()?.0.coach.as_mut(),
        }
    }

    pub(super) fn retry(&mut self) {
        if let Some(position) = self.coach().map(|coach| coach.position()) {
            // A room cannot wait behind the practice board.
            if self.room().is_some() {
                self.leave_room();
                self.place = Place::Home;
            }
            let practice =
                Practice::from_position(&position, self.settings.handling, self.next_seed());
            self.study(Task::Practice(Box::new(practice)));
        }
    }

    /// Notes a puzzle that the player has just solved.
    pub(super) fn keep_progress(&mut self) {
        if let Place::Play(session) = &self.place
            && let Some(Study { task: Task::Puzzle(attempt), .. }) = session.study()
            && !attempt.is_watching()
            && attempt.standing() == Standing::Solved
            && self.choices.feats.insert(Feat::solving(attempt.puzzle()))
        {
            self.store_choices();
        }
    }
}

impl Reviewed {
    pub(super) fn game(&self) -> &Game {
        self.playback.game()
    }
}
