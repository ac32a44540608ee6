//! The host's replies. They update the services first, and then the screens are told.

use fourfall_protocol::{Accounts, Answer, Failure};
use fourfall_words::online::failure;
use fourfall_words::{sanitized, tr};

use super::imported::MatchPlace;
use super::state::App;
use crate::clock::Ms;
use crate::entry::{Entry, Section};
use crate::front::Interruption;
use crate::library::{GameReply, Notice, StorageError};
use crate::online::{OnlineReply, Purpose};
use crate::records::SavedGame;
use crate::request::{ProgramRequest, Reply, Request};
use crate::screen::{Event, Transition};
use crate::screens::{BackupDialog, GameScreen, VersusScreen, start_game};

/// The most characters shown of a cause that the system gave, and of a whole notice.
const LONGEST_CAUSE: usize = 160;
const LONGEST_NOTICE: usize = 220;

impl App {
    pub fn reply(&mut self, now: Ms, reply: Reply) {
        self.catch_up(now);
        match reply {
            Reply::Game(reply) => self.library_reply(reply),
            Reply::Online(reply) => self.online_reply(reply),
            Reply::Search(reply) => self.services.searches.deliver(reply),
            Reply::CannotSearch => self.services.notify(tr!(cannot_search)),
            Reply::LanguageLoaded(language) => self.services.language_was_loaded(language),
            Reply::CannotLoadLanguage => self.services.notify(tr!(cannot_load_language)),
            Reply::CannotStore(file, why) => self.report_not_stored(file.name(), &why),
            Reply::NoSound(why) => self.services.no_sound = why,
            Reply::StorageIsUnsafe => self.services.is_storage_unsafe = true,
            Reply::Pad(..) if self.services.front.is_terminal() => {}
            Reply::Pad(id, event) => self.gamepad_event(id, event),
            // Until the host has started this round's program, the output is the last round's.
            Reply::Program(_) if self.is_starting_a_program() => {}
            Reply::Program(output) => self.tell_all(&Event::ProgramOutput(&output)),
        }
        self.settle();
    }

    fn is_starting_a_program(&self) -> bool {
        let is_start = |request: &_| matches!(request, Request::Program(ProgramRequest::Start(_)));
        self.services.requests.iter().any(is_start)
    }

    fn report_not_stored(&mut self, file: &str, why: &StorageError) {
        let cause = sanitized(&why.text(), LONGEST_CAUSE);
        self.services.notify(tr!(cannot_save_file, file = file, cause = cause));
    }

    fn library_reply(&mut self, reply: GameReply) {
        let services = &mut self.services;
        match reply {
            GameReply::Found { finished, unfinished } => {
                services.records.add(finished);
                services.online.post_bests(&services.records);
                for game in unfinished {
                    services.unfinished.add(game);
                }
                services.start_newcomer_calm();
                self.tell_all(&Event::GamesFound);
            }
            GameReply::Claimed(id, game) => {
                services.unfinished.remove(&id);
                let transition = match game {
                    SavedGame::Solo(recording) => {
                        let game = GameScreen::with_id(id, *recording, services).paused();
                        Transition::Start(start_game(game, services))
                    }
                    SavedGame::Match(round, series) => {
                        Transition::start(VersusScreen::continued(id, *round, series, services))
                    }
                };
                self.apply_at_top(transition);
            }
            GameReply::Opened(playback) => self.watch(*playback),
            GameReply::OpenedSheet(sheet) => self.offer_sheet(sheet),
            GameReply::PickedMatch(imported) => self.import_match(&imported, MatchPlace::default()),
            GameReply::MatchKept { is_new } => {
                let text = services.imports.batch(services.now).add_kept(is_new);
                services.notify(text);
            }
            GameReply::OpenedMatch(imported) => self.show_kept_match(&imported),
            GameReply::Matches(matches) => services.imports.matches = matches,
            GameReply::Read(id, bytes) => services.online.send_replay(id, bytes),
            GameReply::Analysed(id, analysis) => services.analyses.take_stored(&id, analysis),
            GameReply::Offered(backup) => {
                let dialog = BackupDialog::new(backup, services);
                self.interrupt(Interruption::FileChosen);
                self.stack.push(Box::new(dialog));
            }
            GameReply::Gone(ids) => {
                services.records.remove(&ids);
                for id in &ids {
                    services.unfinished.remove(id);
                }
                self.tell_all(&Event::GamesGone(&ids));
            }
            GameReply::Measured(id, marks) => self.tell_all(&Event::GameMeasured(&id, &marks)),
            GameReply::NotSaved(error) => {
                services
                    .notify(tr!(cannot_save_game, cause = sanitized(&error.text(), LONGEST_CAUSE)));
            }
            GameReply::Unsaved(ids) => services.unsaved.set(ids, services.now),
            GameReply::Notice(
                notice @ Notice::CannotOpen { cause: StorageError::Import(_), .. },
            ) => {
                let problem = sanitized(&notice.text(), LONGEST_NOTICE);
                let text = services.imports.batch(services.now).add_problem(problem);
                services.notify(text);
            }
            GameReply::Notice(notice) => services.notify(sanitized(&notice.text(), LONGEST_NOTICE)),
        }
    }

    fn online_reply(&mut self, reply: OnlineReply) {
        match reply {
            OnlineReply::Accounts(Ok(accounts)) => {
                self.services.online.set_accounts(accounts);
                self.services.online.post_bests(&self.services.records);
                self.pursue_pending_intent();
            }
            OnlineReply::Accounts(Err(why)) => {
                self.services.online.pending = None;
                self.report_not_stored(Accounts::FILE, &why);
            }
            OnlineReply::Socket(event) => self.tell_all(&Event::Socket(&event)),
            OnlineReply::Answer(number, answer) => {
                if let Some(purpose) = self.services.online.take_purpose(number) {
                    self.server_answer(purpose, answer);
                }
            }
        }
    }

    fn server_answer(&mut self, purpose: Purpose, answer: Result<Answer, Failure>) {
        let services = &mut self.services;
        match (&purpose, &answer) {
            (Purpose::Post(post), _) => {
                if let Some(news) =
                    services.online.finish_posting(post, &answer, &services.records, services.now)
                {
                    services.notify(news);
                }
            }
            (Purpose::OwnName(server, name), Ok(Answer::Name(status))) => {
                if let Some(news) = services.online.take_status(server, name, status) {
                    services.notify(news);
                }
            }
            (Purpose::Probe, Err(Failure::Foreign(_))) => {
                services.online.has_no_server = true;
                if services.choices.entry().section() == Section::Online {
                    services.choices.select(Entry::Mode(services.choices.mode));
                }
            }
            (Purpose::DailyMode | Purpose::PlayDaily, Ok(Answer::Daily(daily))) => {
                services.online.daily_mode = daily.mode.parse().ok();
            }
            (Purpose::WatchReplay, Err(why)) => services.notify(failure(why)),
            _ => {}
        }
        self.tell_all(&Event::ServerAnswered(&purpose, &answer));
    }
}
