//! Checks a round's attacks and verdict, by playing it again from the players' own inputs.

use super::contents::{Replay, Round};
use super::player::Player;
use super::recording::Recording;
use super::replayer::Replayer;
use super::two_player::Match;
use crate::error::bad_replay;
use crate::{Cause, Error, EventKind, Input, Seat, Verdict};

/// Refuses the round of `replay` unless playing it again gives the very same replay.
pub(super) fn check_round(round: &Round, replay: &Replay) -> Result<(), Error> {
    let is_valid =
        if round.remote { is_valid_remote(round, replay)? } else { is_valid_local(round, replay)? };
    if is_valid {
        Ok(())
    } else {
        Err(bad_replay("its inputs do not give the attacks or the verdict that it states"))
    }
}

fn is_valid_local(round: &Round, replay: &Replay) -> Result<bool, Error> {
    let sides = [replay, &round.second];
    let players = Seat::BOTH
        .map(|seat| Player::new(round.name(seat), sides[seat as usize].start.setup.handling));
    let mut again = Match::new(&replay.start.setup, players, replay.start.unix_ms)?;
    play_inputs(&mut again, sides.map(inputs_without_stop));
    match round.verdict {
        Some(Verdict { winner: Some(winner), cause, ms })
            if matches!(cause, Cause::Resignation | Cause::Forfeit) =>
        {
            again.concede(winner.other(), ms, cause);
        }
        Some(verdict) => again.advance(verdict.ms),
        None => again.advance(replay.outcome.time_ms.max(round.second.outcome.time_ms)),
    }
    Ok(again.replay() == *replay)
}

/// Gives a round both sides' inputs, in the order of their times.
pub(super) fn play_inputs(round: &mut Match, sides: [impl Iterator<Item = (u64, Input)>; 2]) {
    let mut inputs = sides.map(Iterator::peekable);
    loop {
        // A resignation closes its millisecond, so it comes after the other side's inputs.
        let [first, second] = inputs.each_mut().map(|inputs| {
            inputs.peek().map_or((u64::MAX, true), |&(ms, input)| (ms, input == Input::Stop))
        });
        let seat = if second < first { Seat::Second } else { Seat::First };
        let Some((ms, input)) = inputs[seat as usize].next() else { break };
        round.input(seat, ms, input);
    }
}

fn is_valid_remote(round: &Round, replay: &Replay) -> Result<bool, Error> {
    let Verdict { winner, cause, ms } =
        round.verdict.ok_or_else(|| bad_replay("it has no verdict"))?;
    let again = Replay::of_remote_round(
        Seat::BOTH.map(|seat| round.name(seat)),
        [play_again(replay, ms)?, play_again(&round.second, ms)?],
        winner.map(|winner| (winner.other(), cause)),
    )?;
    Ok(again == *replay
        && received_only(replay, attacks_sent(&round.second)?)
        && received_only(&round.second, attacks_sent(replay)?))
}

/// A stop is left out because conceding the round adds it again.
fn inputs_without_stop(side: &Replay) -> impl Iterator<Item = (u64, Input)> {
    side.tape.inputs().filter(|&(_, input)| input != Input::Stop)
}

fn play_again(side: &Replay, to_ms: u64) -> Result<Recording, Error> {
    let mut recording = Recording::new(side.start.clone())?;
    for (ms, input) in inputs_without_stop(side) {
        recording.input(ms, input);
    }
    recording.advance(to_ms);
    Ok(recording)
}

struct SentAttack {
    ms: u64,
    rows: u32,
}

fn attacks_sent(side: &Replay) -> Result<Vec<SentAttack>, Error> {
    let mut sent = Vec::new();
    Replayer::new(&side.start)?.run(&side.tape, side.outcome.end_ms(), |_, events| {
        for event in events {
            if let EventKind::Sent(rows) = event.kind {
                sent.push(SentAttack { ms: event.time.as_millis() as u64, rows });
            }
        }
        Ok(())
    })?;
    Ok(sent)
}

/// Whether the attacks that a side received are the first of `sent`, in order, and none came early.
fn received_only(side: &Replay, sent: Vec<SentAttack>) -> bool {
    let mut sent = sent.into_iter();
    for (ms, input) in side.tape.inputs() {
        let Input::Garbage(rows) = input else { continue };
        if !sent.next().is_some_and(|attack| attack.ms <= ms && attack.rows == u32::from(rows)) {
            return false;
        }
    }
    true
}
