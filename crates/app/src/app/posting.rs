//! Sending games to the leaderboards, one at a time. What cannot be sent now waits, across launches.

use fourfall_engine::{Origin, Replay};
use fourfall_protocol::api::why_unranked;
use fourfall_protocol::{Answer, Call, Failure, ServerUrl};

use super::online::Purpose;
use super::{App, LONG_NOTICE};
use crate::text::refusal;
use crate::{AccountChange, GameId, GameRequest, Ms, Record};

const FIRST_WAIT: Ms = 30_000;
const LONGEST_WAIT: Ms = 30 * 60_000;

#[derive(Default)]
pub(super) struct Outbox {
    sending: Option<GameId>,
    /// Those that are done with, whatever the file may still say.
    done: Vec<GameId>,
    failures: u32,
    not_before: Ms,
}

impl Outbox {
    pub(super) fn hurry(&mut self) {
        (self.failures, self.not_before) = (0, 0);
    }
}

impl App {
    /// Posts a game that has just ended, if it is a new best or a daily game.
    pub(super) fn post_if_worthy(&mut self, record: &Record, replay: &Replay) {
        let is_best = self.records.best(record.category) == Some(record);
        if (is_best || record.origin == Origin::Daily) && why_unranked(replay).is_none() {
            self.post(record.id.clone());
        }
    }

    pub(super) fn can_post(&self) -> bool {
        self.home.has_online && self.online.server().is_some()
    }

    pub(super) fn post(&mut self, id: GameId) {
        if let Some(server) = self.online.server().filter(|_| self.online.name().is_some()).cloned()
        {
            self.online.outbox.done.retain(|done| *done != id);
            self.online.outbox.hurry();
            self.change_accounts(AccountChange::Waiting(server, id, true));
        }
    }

    fn next_to_send(&self) -> Option<&GameId> {
        let outbox = &self.online.outbox;
        let account =
            self.online.account().filter(|it| it.name.is_some() && outbox.sending.is_none())?;
        account.waiting.iter().find(|id| !outbox.done.contains(id))
    }

    /// When there is next something to send.
    pub(super) fn posting_due(&self) -> Option<Ms> {
        self.next_to_send().map(|_| self.online.outbox.not_before).filter(|&due| due < Ms::MAX)
    }

    pub(super) fn tend_outbox(&mut self) {
        if let Some(id) =
            self.next_to_send().filter(|_| self.now >= self.online.outbox.not_before).cloned()
        {
            self.online.outbox.sending = Some(id.clone());
            self.ask(GameRequest::Read(id));
        }
    }

    pub(super) fn send_replay(&mut self, id: GameId, replay: Option<Vec<u8>>) {
        let online = &self.online;
        let who = online
            .account()
            .and_then(|account| Some((account.name.clone()?, account.token.clone())));
        match (online.server().cloned().zip(who), replay) {
            (Some((server, (name, token))), Some(replay)) => {
                self.call(Call::Submit { replay, name, token }, Purpose::Post(server, id));
            }
            (Some((server, _)), None) => self.be_done_with(server, id),
            (None, _) => self.online.outbox.sending = None,
        }
    }

    fn be_done_with(&mut self, server: ServerUrl, id: GameId) {
        self.online.outbox.sending = None;
        self.online.outbox.done.push(id.clone());
        self.change_accounts(AccountChange::Waiting(server, id, false));
    }

    pub(super) fn posted(
        &mut self,
        server: ServerUrl,
        id: GameId,
        answer: Result<Answer, Failure>,
    ) {
        let outbox = &mut self.online.outbox;
        outbox.sending = None;
        let news = match answer {
            Err(Failure::Later(why) | Failure::Foreign(why)) => {
                outbox.not_before =
                    self.now + (FIRST_WAIT << outbox.failures.min(6)).min(LONGEST_WAIT);
                outbox.failures += 1;
                let was_told = outbox.failures > 1;
                // It goes to the back, as a server may be able to take the others.
                if self.online.account().is_some_and(|account| account.waiting.len() > 1) {
                    self.change_accounts(AccountChange::Waiting(server, id, true));
                }
                if was_told {
                    return;
                }
                format!("Your game will be posted later, as {why}")
            }
            Err(Failure::NameTaken(why)) => {
                outbox.not_before = Ms::MAX;
                format!("{}. Your game waits for another name, under Online.", refusal(why))
            }
            Err(Failure::Refused(why)) => {
                self.be_done_with(server, id);
                format!("Not posted: {why}")
            }
            Ok(answer) => {
                outbox.hurry();
                self.be_done_with(server, id);
                let Answer::Submitted(receipt) = answer else { return };
                let place =
                    receipt.rank.map(|rank| format!(", in place {rank}")).unwrap_or_default();
                format!("Posted to the leaderboard ({}){place}", receipt.board)
            }
        };
        self.tell(news, LONG_NOTICE);
    }
}
