//! The map of one chapter, with the chosen stage's card.

use fourfall_engine::{Game, Mode, Setup};
use fourfall_journey::Stage;
use fourfall_words::journey::{chapter_name, stage_hint, stage_title, star_goal};
use fourfall_words::tr;

use super::today::{self, TodayDialog};
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, Key, Nav, PadButton};
use crate::play::{Opening, still_scene};
use crate::records::GameId;
use crate::rule_set::RuleSet;
use crate::screen::{Description, Help, KeyPress, Loss, Screen, Transition};
use crate::screens::game::GameScreen;
use crate::screens::parts::screen_help;
use crate::screens::versus::VersusScreen;
use crate::services::Services;
use crate::style::{SCENERY, Style};
use crate::view::{
    Button, JourneyView, KeyHint, Scene, SceneryView, ScreenView, StageCard, StageNode, StarRow,
    StarState, TodayCard,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum JourneyCommand {
    /// The stage with this index.
    Choose(usize),
    /// Starts the stage, or goes on with an unfinished game of it.
    Play,
    Today,
}

impl CommandType for JourneyCommand {
    /// A double click on a stage plays it.
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::Choose(_))
    }
}

pub(crate) struct JourneyScreen {
    stage: &'static Stage,
    mode: Mode,
    picture: Game,
    /// Whether the stage was unwon when it was last started.
    is_first_win_open: bool,
}

fn chapters() -> usize {
    Stage::all().len() / Stage::PER_CHAPTER
}

impl JourneyScreen {
    pub(crate) fn new(services: &Services) -> Self {
        Self::at(services.choices.progress.next_stage())
    }

    fn at(stage: &'static Stage) -> Self {
        let setup = Setup::of_sheet(&stage.sheet());
        let picture = Game::new(&setup).expect("the tests play every stage");
        Self { stage, mode: setup.mode, picture, is_first_win_open: false }
    }

    fn chapter(&self) -> usize {
        self.stage.index() / Stage::PER_CHAPTER
    }

    /// Its first stage that has not been won.
    fn choose_chapter(chapter: usize, services: &Services) -> JourneyCommand {
        let stages = &Stage::all()[chapter * Stage::PER_CHAPTER..][..Stage::PER_CHAPTER];
        let unwon = stages.iter().find(|stage| !services.choices.progress.stars_of(stage)[0]);
        JourneyCommand::Choose(unwon.unwrap_or(&stages[0]).index())
    }

    fn unfinished_game(&self, services: &Services) -> Option<GameId> {
        let mut games = services.unfinished.newest_first().into_iter();
        games.find(|game| game.stage() == Some(self.stage)).map(|game| game.id.clone())
    }

    fn play(&mut self, services: &mut Services) -> Transition {
        let stage = self.stage;
        if !services.is_stage_open(stage) {
            let next = stage_title(services.choices.progress.next_stage());
            services.notify(tr!(stage_closed_text, stage = next));
            return Transition::Stay;
        }
        if let Some(id) = self.unfinished_game(services) {
            services.continue_game(id);
            return Transition::Stay;
        }
        self.is_first_win_open = !services.choices.progress.stars_of(stage)[0];
        match stage.opponent {
            Some(rival) => Transition::open(VersusScreen::of_stage(stage, rival, services)),
            None => {
                let setup = services.new_setup(&RuleSet::Sheet(stage.sheet()));
                Transition::open(GameScreen::from_setup(setup, services))
            }
        }
    }

    fn nodes(&self, services: &Services) -> Vec<StageNode> {
        let node = |stage: &'static Stage| {
            let chosen = stage == self.stage;
            let command =
                if chosen { JourneyCommand::Play } else { JourneyCommand::Choose(stage.index()) };
            StageNode {
                title: stage_title(stage),
                emblem: stage.emblem,
                stars: services.choices.progress.stars_of(stage),
                is_open: services.is_stage_open(stage),
                chosen,
                command: command.command(),
            }
        };
        let first = self.chapter() * Stage::PER_CHAPTER;
        Stage::all()[first..first + Stage::PER_CHAPTER].iter().map(node).collect()
    }

    fn card(&self, services: &Services) -> StageCard<'_> {
        let stars = services.choices.progress.stars_of(self.stage);
        let goal = |index: usize| StarRow {
            goal: star_goal(self.stage, index),
            state: if stars[index] { StarState::Won } else { StarState::Open },
            note: None,
        };
        let play = if services.is_stage_open(self.stage) {
            let is_begun = self.unfinished_game(services).is_some();
            let label = if is_begun { tr!(stage_continue) } else { tr!(button_play) };
            Button { focused: true, ..Button::new(label, JourneyCommand::Play).key(tr!(key_enter)) }
        } else {
            let next = stage_title(services.choices.progress.next_stage());
            Button::new(tr!(stage_closed, stage = next), JourneyCommand::Play)
        };
        StageCard {
            caption: tr!(stage_number, number = self.stage.index() + 1),
            title: stage_title(self.stage),
            hint: stage_hint(self.stage),
            scene: Scene {
                grid: false,
                ..still_scene(&self.picture, self.mode, &services.settings)
            },
            goals: (0..stars.len()).map(goal).collect(),
            play,
        }
    }

    /// A terminal lists the stages from top to bottom.
    fn key_hints(services: &Services) -> Vec<KeyHint> {
        let [stage, chapter] = if services.front.is_terminal() {
            ["↑ ↓", "← →"]
        } else {
            ["← →", "↑ ↓"]
        };
        vec![KeyHint::new(stage, tr!(hint_stage)), KeyHint::new(chapter, tr!(hint_chapter))]
    }
}

impl Screen for JourneyScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let style = Style::of_menus(services.settings.appearance).over_scenery();
        let current = SCENERY[Opening::of_chapter(self.chapter()).scenery].under(&style.theme);
        let chapter_button = |chapter| Button {
            lit: chapter == self.chapter(),
            ..Button::new(chapter_name(chapter), Self::choose_chapter(chapter, services))
        };
        let next_skin = services.next_skin().filter(|_| !services.front.is_terminal());
        let mut hints = Self::key_hints(services);
        hints.extend(services.legend().shortcut(Control::Help, tr!(hint_help)));
        hints.push(KeyHint::back());
        Description::Screen(ScreenView::Journey(Box::new(JourneyView {
            style,
            scenery: style.has_scenery.then_some(SceneryView {
                current,
                fading: None,
                seconds: 0.0,
            }),
            heading: tr!(journey_heading, chapter = self.chapter() + 1, chapters = chapters()),
            chapter: chapter_name(self.chapter()),
            stars: tr!(
                journey_stars,
                won = services.choices.progress.star_count(),
                all = 3 * Stage::all().len()
            ),
            reward: next_skin.map(|skin| tr!(journey_reward, stars = skin.stars())),
            stages: self.nodes(services),
            chapters: (0..chapters()).map(chapter_button).collect(),
            card: self.card(services),
            today: TodayCard {
                button: Button::new(today::title(services), JourneyCommand::Today).key("D"),
                detail: today::still_to_do(services),
            },
            back: Button::back(),
            hints,
        })))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        if press.typed() == Some('d') || press.key() == Key::Pad(PadButton::North) {
            return Some(JourneyCommand::Today.command());
        }
        let nav = press.nav()?;
        let along_the_stages = if services.front.is_terminal() {
            [Nav::Up, Nav::Down]
        } else {
            [Nav::Left, Nav::Right]
        };
        let command = match nav {
            Nav::Back => return Some(Close.command()),
            Nav::Accept => JourneyCommand::Play,
            Nav::Erase => return None,
            _ if along_the_stages.contains(&nav) => {
                JourneyCommand::Choose(self.stage.index().checked_add_signed(nav.step().into())?)
            }
            _ => Self::choose_chapter(nav.cycle(self.chapter(), chapters()), services),
        };
        Some(command.command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(&JourneyCommand::Choose(index)) => {
                *self = Self::at(Stage::all().get(index).unwrap_or(self.stage));
                Transition::Stay
            }
            Some(JourneyCommand::Play) => self.play(services),
            Some(JourneyCommand::Today) => Transition::open(TodayDialog::new(services)),
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let buttons =
            vec![Button::new(tr!(today_title), JourneyCommand::Today).key("D"), Button::back()];
        Some(screen_help(
            tr!(journey_title),
            tr!(journey_help),
            buttons,
            Self::key_hints(services),
            services,
        ))
    }

    /// It moves on from a stage that has just been won for the first time.
    fn shown(&mut self, services: &mut Services) {
        if self.is_first_win_open && services.choices.progress.stars_of(self.stage)[0] {
            *self = Self::at(Stage::all().get(self.stage.index() + 1).unwrap_or(self.stage));
        }
    }
}
