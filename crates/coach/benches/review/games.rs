//! Games that the bot plays through the engine, with or without one spoiled placement.

use fourfall_bot::{Placement, Position, Search, Step, Style};
use fourfall_engine::{Action, Input, Mode, Playback, Recording, Script, Setup, Start};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const NODES_A_MOVE: u32 = 3_000;

/// How the placement that buries a hole is chosen, among those that drop from above.
#[derive(Clone, Copy)]
pub(crate) enum Spoil {
    AtRandom,
    /// The fewest holes, and then the lowest place.
    Mildly,
}

fn tap(recording: &mut Recording, action: Action) {
    recording.input(0, Input::Press(action));
    recording.input(0, Input::Release(action));
}

fn play(recording: &mut Recording, position: &Position, to: Placement) -> Option<()> {
    if to.piece != position.queue[0] {
        tap(recording, Action::Hold);
    }
    let (moves, board) = (position.moves, &position.stack.board);
    let mut at = Placement::falling(recording.game())?;
    for step in moves.route(board, at, to)? {
        let next = moves.step(board, at, step)?;
        let distance = at.x.abs_diff(next.x).max(at.y.abs_diff(next.y));
        let taps = if step.is_held() { distance } else { 1 };
        (0..taps).for_each(|_| tap(recording, Step::action(step)));
        at = next;
    }
    tap(recording, Action::HardDrop);
    recording.advance(recording.game().time().as_millis() as u64 + 200);
    Some(())
}

fn spoiled(position: &Position, how: Spoil, random: &mut SplitMix64) -> Option<Placement> {
    let board = position.stack.board;
    let holes_after = |placement| {
        let mut after = board;
        after.place(placement);
        after.holes()
    };
    let mut places = position.moves.placements(&board, position.queue[0]);
    let is_open = |&(x, y): &(i8, i8)| board.heights()[x as usize] <= y as u32;
    places.retain(|&it| holes_after(it) > board.holes() && it.cells().iter().all(is_open));
    match how {
        Spoil::AtRandom => places.into_iter().min_by_key(|_| random.next_u64()),
        Spoil::Mildly => places.into_iter().min_by_key(|&it| (holes_after(it), it.lowest())),
    }
}

/// A game of at most `pieces`, and the number of the piece that was spoiled.
pub(crate) fn game(
    mode: Mode,
    style: &Style,
    seed: u64,
    pieces: u32,
    mut spoil: Option<Spoil>,
) -> (Playback, Option<u32>) {
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    setup.options.goal = (mode == Mode::DIG).then_some(100);
    let mut recording = Recording::new(Start::new(setup, 0)).expect("the mode can be played");
    let mut random = SplitMix64::seed_from_u64(seed);
    let (from, mut number) = (5 + (random.next_u64() % 80) as u32, None);
    for piece in 1..=pieces {
        let Some(position) = Position::of(recording.game()) else { break };
        let wrong =
            spoil.filter(|_| piece >= from).and_then(|it| spoiled(&position, it, &mut random));
        if wrong.is_some() {
            (spoil, number) = (None, Some(piece));
        }
        let choice = wrong.or_else(|| {
            let mut search = Search::new(&position, style.clone()).expecting(NODES_A_MOVE);
            search.run(NODES_A_MOVE);
            Some(search.choices().first()?.placement)
        });
        if choice.and_then(|choice| play(&mut recording, &position, choice)).is_none() {
            break;
        }
    }
    (Playback::new(recording.replay()).expect("it was just recorded"), number)
}

/// A game of `zen` that takes no notice of the stack, so that nearly every piece needs a search.
pub(crate) fn careless(pieces: usize) -> Playback {
    let start = Start::new(Setup::new(Mode::ZEN), 0);
    let mut recording = Recording::new(start).expect("zen can be played");
    let five =
        ["left*4", "cw left*2", "", "ccw right*2", "right*4"].map(|it| format!("{it} drop 300ms "));
    let script: Script = five.concat().repeat(pieces / 5).parse().expect("it is well formed");
    for (ms, input) in script.timed(0) {
        input.into_iter().for_each(|input| _ = recording.input(ms, input));
    }
    Playback::new(recording.replay()).expect("it was just recorded")
}
