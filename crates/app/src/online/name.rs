//! Whether a name is the player's. Only the server can say.

use fourfall_protocol::api::NameStatus;
use fourfall_protocol::{Account, Call, Name, ServerUrl};
use fourfall_words::tr;

use super::accounts::AccountChange;
use super::service::{Online, Purpose};

impl Online {
    /// The name on the player's own rows. One that is merely typed may be someone else's.
    pub(crate) fn owned_name(&self) -> Option<&Name> {
        self.account()?.owned_name.as_ref()
    }

    pub(crate) fn check_name(&mut self, name: Name, purpose: Purpose) {
        let tokens = self.account().map(Account::tokens).unwrap_or_default();
        self.call(Call::CheckName { name, tokens }, purpose);
    }

    /// Asks whether the name in use is the player's. The answer is for [`Online::take_status`].
    pub(crate) fn check_own_name(&mut self) {
        if let (Some(server), Some(name)) = (self.server(), self.name()) {
            self.check_name(name.clone(), Purpose::OwnName(server.clone(), name.clone()));
        }
    }

    /// Returns what to tell the player.
    pub(crate) fn take_status(
        &mut self,
        server: &ServerUrl,
        asked: &Name,
        status: &NameStatus,
    ) -> Option<String> {
        let owned = match status {
            NameStatus::Yours { name } => Some(name.clone()),
            NameStatus::Free | NameStatus::Taken => None,
        };
        self.set_owned_name(server, owned);
        (*status == NameStatus::Taken).then(|| tr!(online_name_taken, name = asked.as_str()))
    }

    pub(super) fn set_owned_name(&mut self, server: &ServerUrl, name: Option<Name>) {
        if self.accounts.servers.get(server).is_some_and(|account| account.owned_name != name) {
            self.change_accounts(AccountChange::OwnedName(server.clone(), name));
        }
    }
}
