//! `fourfall submit`: sends a replay to a server's leaderboard.

use anyhow::{Context, Result, bail};
use fourfall_platform::update_accounts;
use fourfall_protocol::api::{Receipt, file_to_post, why_unranked};
use fourfall_protocol::{Accounts, Answer, Call, Failure, Token};
use fourfall_words::tr;

use crate::cli::Submit;

pub(crate) fn run(Submit { file, server, name }: Submit) -> Result<String> {
    let playback = crate::files::open_replay(&file)?;
    if let Some(why) = why_unranked(playback.replay()) {
        bail!("cannot submit {file:?}: {why}");
    }
    let accounts_file = fourfall_platform::data_folder().join(Accounts::FILE);
    let fresh_token = Token::from_random(fourfall_net::random());
    let account = update_accounts(|accounts| accounts.on(&server, fresh_token).clone())
        .with_context(|| format!("cannot keep a token in {accounts_file:?}"))?;

    let replay = file_to_post(playback.replay());
    let send = |token: Token| {
        let call = Call::Submit { replay: replay.clone(), name: name.clone(), token };
        call.answer(fourfall_net::fetch_blocking(call.request(&server)))
    };
    let mut answer = send(account.token.clone());
    // After an import, the name may belong to another of the player's tokens.
    for token in account.other_tokens {
        if let Err(Failure::NameTaken(_)) = answer {
            answer = send(token);
        }
    }
    let Answer::Submitted(Receipt { board, rank, entry, .. }) =
        answer.with_context(|| format!("cannot submit {file:?} to {server}"))?
    else {
        unreachable!("a submission is answered with a receipt");
    };
    // Remember the name for the game to use. The score is already posted, so a failure is ignored.
    let _ = update_accounts(|accounts| {
        accounts.on(&server, account.token).name.get_or_insert_with(|| entry.name.clone());
    });
    let (id, name, board) = (entry.id.to_string(), entry.name.to_string(), board.to_string());
    Ok(match rank.map(|rank| rank.to_string()) {
        Some(rank) => {
            tr!(command_submitted_ranked, entry = id, name = name, board = board, rank = rank)
        }
        None => tr!(command_submitted, entry = id, name = name, board = board),
    })
}
