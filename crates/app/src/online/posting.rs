//! Sending games to the leaderboards. What cannot be sent now waits, across launches.

use fourfall_protocol::{Answer, Call, Failure, ServerUrl};
use fourfall_words::online::post_failure;
use fourfall_words::tr;

use super::accounts::AccountChange;
use super::service::{Online, Purpose};
use crate::clock::Ms;
use crate::records::GameId;

impl Online {
    pub(crate) fn can_post(&self) -> bool {
        !self.has_no_server && self.server().is_some()
    }

    /// Queues a game. With no name, nothing is posted.
    pub(crate) fn post(&mut self, id: GameId) {
        if let Some(server) = self.server().cloned()
            && self.name().is_some()
        {
            self.outbox.settled.retain(|settled| *settled != id);
            self.outbox.retry_now();
            self.change_accounts(AccountChange::Enqueue(server, id));
        }
    }

    pub(crate) fn retry_posting(&mut self) {
        self.outbox.retry_now();
    }

    fn next_waiting(&self) -> Option<&GameId> {
        self.name()?;
        self.account()?.waiting.iter().find(|id| !self.outbox.settled.contains(id))
    }

    /// When there is next something to send.
    pub(crate) fn posting_due(&self) -> Option<Ms> {
        self.next_waiting().and(self.outbox.due())
    }

    /// The game to send now, if any. Its replay must then be given to [`Online::send_replay`].
    pub(crate) fn start_posting(&mut self, now: Ms) -> Option<GameId> {
        if self.posting_due()? > now {
            return None;
        }
        self.outbox.is_sending = true;
        self.next_waiting().cloned()
    }

    /// There is no replay if the game has been deleted meanwhile.
    pub(crate) fn send_replay(&mut self, id: GameId, replay: Option<Vec<u8>>) {
        let (Some(server), Some(name), Some(account)) =
            (self.server(), self.name(), self.account())
        else {
            self.outbox.is_sending = false;
            return;
        };
        let (server, name, token) = (server.clone(), name.clone(), account.token.clone());
        match replay {
            Some(replay) => {
                self.call(Call::Submit { replay, name, token }, Purpose::Post(server, id));
            }
            None => self.settle(server, id),
        }
    }

    fn settle(&mut self, server: ServerUrl, id: GameId) {
        self.outbox.is_sending = false;
        self.outbox.settled.push(id.clone());
        self.change_accounts(AccountChange::Dequeue(server, id));
    }

    /// Takes the server's answer to a post, and returns what to tell the player.
    pub(crate) fn finish_posting(
        &mut self,
        server: ServerUrl,
        id: GameId,
        answer: Result<Answer, Failure>,
        now: Ms,
    ) -> Option<String> {
        self.outbox.is_sending = false;
        let failure = match answer {
            Ok(answer) => {
                self.outbox.retry_now();
                self.settle(server, id);
                let Answer::Submitted(receipt) = answer else { return None };
                return Some(match receipt.rank {
                    Some(rank) => {
                        tr!(posted_in_place, board = receipt.board.to_string(), place = rank)
                    }
                    None => tr!(posted, board = receipt.board.to_string()),
                });
            }
            Err(failure) => failure,
        };
        match failure {
            Failure::Later(_) | Failure::Foreign(_) => {
                self.outbox.retry_later(now);
                // It goes to the back of the queue, as the server may be able to take the others.
                if self.account().is_some_and(|account| account.waiting.len() > 1) {
                    self.change_accounts(AccountChange::Enqueue(server, id));
                }
                // The player is told of the first failure only.
                if self.outbox.failures > 1 {
                    return None;
                }
            }
            Failure::NameTaken(_) => self.outbox.stop(),
            Failure::Refused(_) => self.settle(server, id),
        }
        Some(post_failure(&failure))
    }
}
