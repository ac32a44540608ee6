//! Where each card leads.

use fourfall_bot::Computer;
use fourfall_engine::Mode;
use fourfall_protocol::Want;
use fourfall_words::tr;

use super::commands::HomeCommand;
use crate::entry::{Activity, Entry};
use crate::online::Intent;
use crate::records::Opponent;
use crate::rule_set::RuleSet;
use crate::screen::Transition;
use crate::screens::game::GameScreen;
use crate::screens::online::{
    ask_for_room_to_join, ask_for_room_to_watch, new_crowd, new_room, pursue,
};
use crate::screens::openers::OpenerListScreen;
use crate::screens::prompt::Prompt;
use crate::screens::puzzle_list::PuzzleListScreen;
use crate::screens::question::Question;
use crate::screens::sheet_editor::SheetEditor;
use crate::screens::shelf::ShelfScreen;
use crate::screens::start_dialog::StartDialogScreen;
use crate::screens::title::TitleScreen;
use crate::screens::unfinished::UnfinishedScreen;
use crate::screens::versus::{VersusScreen, ask_for_program};
use crate::screens::{all_clears, dig_drill, drill, lesson, practice, rated_puzzle};
use crate::services::Services;
use crate::style::{Intro, Look};

pub(super) fn open_entry(entry: Entry, services: &mut Services) -> Transition {
    let activity = match entry {
        Entry::Mode(mode) => return open_mode(mode, services),
        Entry::Activity(activity) => activity,
    };
    match activity {
        Activity::Shelf => Transition::open(ShelfScreen::new(services)),
        Activity::NewMode => Transition::open(SheetEditor::blank(services)),
        Activity::Computer | Activity::Crowd | Activity::Program
            if !Computer::can_play(services.chosen_rules().rules()) =>
        {
            let name = services.chosen_rules().name();
            services.notify(match activity {
                Activity::Program => tr!(sheet_program_cannot_play, name = name),
                _ => tr!(sheet_computer_cannot_play, name = name),
            });
            Transition::Stay
        }
        Activity::Computer => {
            start_match(services.chosen_computer(services.chosen_rules().rules()), services)
        }
        Activity::Friend | Activity::Race if has_controls_for_one(services) => {
            let (title, text) = (tr!(for_two_question), tr!(for_two_text));
            Transition::open(Question::new(title, text, HomeCommand::StartForTwo))
        }
        Activity::Friend | Activity::Race => start_match(Opponent::Friend, services),
        Activity::Program if services.choices.program.is_empty() => {
            Transition::open(ask_for_program_and_play(services))
        }
        Activity::Program => start_match(Opponent::Program, services),
        Activity::Puzzles => Transition::open(PuzzleListScreen::new(services)),
        Activity::Practice => Transition::open(practice::new(None, services)),
        Activity::Drill => Transition::open(drill::new(services)),
        Activity::Lesson => Transition::open(lesson::new(services)),
        Activity::RatedPuzzles => Transition::open(rated_puzzle::next(services)),
        Activity::Openers => Transition::open(OpenerListScreen::new(services)),
        Activity::AllClears => Transition::open(all_clears::new(services)),
        Activity::DigDrill => Transition::open(dig_drill::new(services)),
        Activity::Crowd => new_crowd(services),
        Activity::NewRoom => new_room(services),
        Activity::OpenRooms => go_online(Intent::OpenRooms, services),
        Activity::Daily => go_online(Intent::Daily, services),
        Activity::Leaderboards => go_online(Intent::Leaderboards, services),
        Activity::JoinRoom => Transition::open(ask_for_room_to_join()),
        Activity::WatchRoom => Transition::open(ask_for_room_to_watch()),
    }
}

fn open_mode(mode: Mode, services: &mut Services) -> Transition {
    match Look::of(mode).intro {
        Intro::None => Transition::open(GameScreen::from_setup(
            services.new_setup(&RuleSet::Mode(mode)),
            services,
        )),
        Intro::Keyboard => Transition::open(TitleScreen::new(mode, services)),
        Intro::Dialog => Transition::open(StartDialogScreen::new(mode, services)),
    }
}

/// A keyboard cannot be seen until a key is pressed, so the player is asked and not refused.
fn has_controls_for_one(services: &Services) -> bool {
    services.input.by_touch && !services.input.has_gamepad
}

pub(super) fn continue_or_list(services: &mut Services) -> Transition {
    if let Some(code) = services.online.invitation.clone() {
        return go_online(Intent::Room(Want::Join(code)), services);
    }
    let Some(game) = services.unfinished.offered(services.choices.mode) else {
        return Transition::Stay;
    };
    let id = game.id.clone();
    if services.unfinished.count() > 1 {
        return Transition::open(UnfinishedScreen::new(id));
    }
    services.continue_game(id);
    Transition::Stay
}

pub(super) fn start_match(opponent: Opponent, services: &mut Services) -> Transition {
    Transition::open(VersusScreen::new(opponent, services))
}

/// The player expects the server to be there, so games that wait to be posted are tried again.
fn go_online(intent: Intent, services: &mut Services) -> Transition {
    services.online.retry_posting();
    pursue(intent, services)
}

pub(super) fn ask_for_program_and_play(services: &Services) -> Prompt {
    ask_for_program(services, |services| {
        Transition::replace(VersusScreen::new(Opponent::Program, services))
    })
}
