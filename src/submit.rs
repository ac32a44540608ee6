//! `fourfall submit`: sends a replay to a server's leaderboard.

use anyhow::{Context, Result, bail};
use fourfall_platform::update_accounts;
use fourfall_protocol::api::{Receipt, why_unranked};
use fourfall_protocol::{Accounts, Answer, Call, Token};

use crate::cli::Submit;

pub(crate) fn run(Submit { file, server, name }: Submit) -> Result<String> {
    let playback = crate::open(&file)?;
    if let Some((_, why)) = why_unranked(playback.replay()) {
        bail!("cannot submit {file:?}: {why}");
    }
    let (folder, fresh) =
        (fourfall_platform::data_folder(), Token::from_random(fourfall_net::random()));
    let token = update_accounts(|all| all.on(&server, fresh).token.clone())
        .with_context(|| format!("cannot keep a token in {:?}", folder.join(Accounts::FILE)))?;

    let call = Call::Submit { replay: playback.replay().to_bytes(), name, token: token.clone() };
    let answer = call.answer(fourfall_net::fetch_blocking(call.request(&server)));
    let Answer::Submitted(Receipt { board, rank, entry }) =
        answer.with_context(|| format!("cannot submit {file:?} to {server}"))?
    else {
        unreachable!("a submission is answered with a receipt");
    };
    // The score is in, so failing to offer its name to the game is no error.
    let _ = update_accounts(|all| {
        all.on(&server, token).name.get_or_insert_with(|| entry.name.clone());
    });
    let place = rank.map(|rank| format!(", in place {rank}")).unwrap_or_default();
    Ok(format!("Entry {} by {} is on the board {board}{place}", entry.id, entry.name))
}
