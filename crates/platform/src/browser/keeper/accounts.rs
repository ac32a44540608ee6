//! Who the player is on the page's server.

use fourfall_app::{AccountChange, OnlineReply, Reply};
use fourfall_protocol::Accounts;

use super::{Keeper, Refusal};
use crate::network;

fn parse(bytes: Option<Vec<u8>>) -> Result<Accounts, String> {
    Accounts::from_text(&String::from_utf8_lossy(&bytes.unwrap_or_default()))
        .map_err(|why| why.to_string())
}

impl Keeper {
    pub(in crate::browser) async fn accounts(&self) -> Accounts {
        parse(self.store.get(Accounts::FILE).await.ok().flatten()).unwrap_or_default()
    }

    pub(super) async fn change_accounts(&mut self, change: &AccountChange) -> Result<(), Refusal> {
        let changed = |old| {
            let mut accounts = parse(old).ok()?;
            network::apply(change, &mut accounts);
            Some(accounts.to_text().into_bytes())
        };
        if let Some(refusal) = self.update(Accounts::FILE, changed).await? {
            self.say(&format!("Your name is kept only until the page closes, as {refusal}."));
        }
        let accounts = parse(self.store.get(Accounts::FILE).await?);
        self.replies.send(Reply::Online(OnlineReply::Accounts(accounts)));
        Ok(())
    }
}
