//! Sending games to the leaderboards. What cannot be sent now waits, across launches.

use fourfall_engine::Replay;
use fourfall_protocol::api::file_to_post;
use fourfall_protocol::{Answer, Call, Failure, ServerUrl, Token};
use fourfall_words::online::{post_failure, posted};

use super::accounts::AccountChange;
use super::outbox::Outbox;
use super::service::{Online, Post, Purpose};
use crate::clock::Ms;
use crate::records::{GameId, Record, Records};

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
            self.outbox.too_new.retain(|other| *other != id);
            self.outbox.watched.push(id.clone());
            self.outbox.retry_now();
            self.change_accounts(AccountChange::Enqueue(server, id));
        }
    }

    pub(crate) fn retry_posting(&mut self) {
        self.outbox.start_over();
    }

    fn next_waiting(&self) -> Option<&GameId> {
        self.name()?;
        let Outbox { settled, too_new, .. } = &self.outbox;
        self.account()?.waiting.iter().find(|id| !settled.contains(id) && !too_new.contains(id))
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
        let token = self.untried_token().unwrap_or(account.token.clone());
        let (server, name) = (server.clone(), name.clone());
        match replay {
            Some(stored) => {
                // The server says what is wrong with a file that cannot be read.
                let replay = Replay::from_bytes(&stored).map_or(stored, |game| file_to_post(&game));
                let call = Call::Submit { replay, name: name.clone(), token: token.clone() };
                self.call(call, Purpose::Post(Post { server, id, name, token }));
            }
            None => self.settle(&server, &id),
        }
    }

    fn untried_token(&self) -> Option<Token> {
        let tokens = self.account()?.tokens();
        tokens.into_iter().find(|token| !self.outbox.refused_tokens.contains(token))
    }

    fn settle(&mut self, server: &ServerUrl, id: &GameId) {
        self.outbox.is_sending = false;
        self.outbox.watched.retain(|other| other != id);
        self.outbox.settled.push(id.clone());
        self.change_accounts(AccountChange::Dequeue(server.clone(), id.clone()));
    }

    /// Takes the server's answer to a post, and returns what to tell the player.
    pub(crate) fn finish_posting(
        &mut self,
        post: &Post,
        answer: &Result<Answer, Failure>,
        records: &Records,
        now: Ms,
    ) -> Option<String> {
        self.outbox.is_sending = false;
        match answer {
            Ok(answer) => {
                self.accept(post);
                let Answer::Submitted(receipt) = answer else { return None };
                self.set_owned_name(&post.server, Some(receipt.entry.name.clone()));
                let record = records.history(None).find(|record| record.id == post.id);
                Some(posted(receipt, &record.map_or(receipt.board.clone(), Record::title)))
            }
            Err(failure) if failure.is_duplicate() => {
                let is_watched = self.outbox.watched.contains(&post.id);
                self.accept(post);
                // The server checks the name first, so it is nobody else's.
                if self.owned_name().is_none() {
                    self.set_owned_name(&post.server, Some(post.name.clone()));
                }
                is_watched.then(|| post_failure(failure))
            }
            Err(failure) if failure.is_game_too_new() => {
                let is_watched = self.outbox.watched.contains(&post.id);
                self.outbox.watched.retain(|other| *other != post.id);
                self.outbox.too_new.push(post.id.clone());
                self.outbox.retry_now();
                is_watched.then(|| post_failure(failure))
            }
            Err(failure @ (Failure::Later(_) | Failure::Foreign(_))) => {
                self.outbox.retry_later(now);
                // It goes to the back of the queue, as the server may be able to take the others.
                if self.account().is_some_and(|account| account.waiting.len() > 1) {
                    let (server, id) = (post.server.clone(), post.id.clone());
                    self.change_accounts(AccountChange::Enqueue(server, id));
                }
                // The player is told of the first failure only.
                let is_news = self.outbox.failures == 1 && !self.outbox.watched.is_empty();
                is_news.then(|| post_failure(failure))
            }
            // The name was changed while the game was on its way.
            Err(Failure::NameTaken(_)) if self.name() != Some(&post.name) => None,
            Err(failure @ Failure::NameTaken(_)) => {
                self.outbox.refused_tokens.push(post.token.clone());
                // An import may have brought another token, which owns the name.
                if self.untried_token().is_some() {
                    return None;
                }
                self.outbox.stop();
                self.set_owned_name(&post.server, None);
                Some(post_failure(failure))
            }
            Err(failure @ Failure::Refused(_)) => {
                self.settle(&post.server, &post.id);
                Some(post_failure(failure))
            }
        }
    }

    /// The server has the game, and had nothing against the token.
    fn accept(&mut self, post: &Post) {
        self.outbox.retry_now();
        self.settle(&post.server, &post.id);
        if self.account().is_some_and(|account| account.token != post.token) {
            self.change_accounts(AccountChange::Token(post.server.clone(), post.token.clone()));
        }
    }
}
