//! One player's well: how a piece spawns, moves, falls and locks.

use fourfall_engine::{Board, Cells, Clear, Ending, EventKind, Mode, Piece, Spin, Streak};
use fourfall_transcript::Totals;

use crate::attack;
use crate::auto_shift::AutoShift;
use crate::contents::Key;
use crate::garbage::Garbage;
use crate::options::{Buffering, INSTANT_SOFT_DROP, Options};
use crate::random::Bags;
use crate::shapes::{HEIGHT, Pose, WIDTH, kicks};

const VISIBLE_ROWS: i8 = 20;
/// For this many steps of time after a piece has locked by itself, safelock ignores a hard drop.
const SAFELOCK_STEPS: u8 = 7;
/// A piece that has turned this many times more than its resets allow is pushed down.
const SPARE_TURNS: u32 = 15;

/// The piece in play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Active {
    pub(crate) pose: Pose,
    spin: Spin,
    lowest: f64,
    lock_timer: f64,
    /// These two count from its lowest row.
    resets: u32,
    recent_turns: u32,
    all_turns: u32,
}

/// What a lock did.
#[derive(Clone, Debug)]
pub(crate) struct Locked {
    pub(crate) piece: Piece,
    pub(crate) cells: Cells,
    pub(crate) clear: Clear,
    pub(crate) sent: u32,
    pub(crate) holes: Vec<i8>,
}

#[derive(Clone, Debug)]
pub(crate) struct Well {
    pub(crate) options: Options,
    pub(crate) frame: u32,
    pub(crate) board: Board,
    /// There is none between a lock and the next spawn, or once the player has topped out.
    pub(crate) active: Option<Active>,
    pub(crate) held: Option<Piece>,
    pub(crate) is_hold_spent: bool,
    pub(crate) bags: Bags,
    pub(crate) dealt: [u32; 7],
    pub(crate) streak: Streak,
    pub(crate) totals: Totals,
    pub(crate) garbage: Garbage,
    pub(crate) auto_shift: AutoShift,
    /// By key.
    pub(crate) is_down: [bool; Key::Other as usize + 1],
    pub(crate) safelock: u8,
    /// The lock that the next spawn is to follow. Whoever takes it calls [`Well::spawn_next`].
    pub(crate) locked: Option<Locked>,
    pub(crate) is_locked_out: bool,
    pub(crate) events: Vec<EventKind>,
}

fn empty_board() -> Board {
    Mode::LEAGUE.parse_board("").expect("an empty board is well formed")
}

impl Well {
    /// It has no piece yet.
    pub(crate) fn new(options: Options) -> Self {
        Self {
            options,
            frame: 0,
            board: empty_board(),
            active: None,
            held: None,
            is_hold_spent: false,
            bags: Bags::new(options.seed),
            dealt: [0; 7],
            streak: Streak::default(),
            totals: Totals::default(),
            garbage: Garbage::new(options.seed),
            auto_shift: AutoShift::default(),
            is_down: [false; _],
            safelock: 0,
            locked: None,
            is_locked_out: false,
            events: Vec::new(),
        }
    }

    /// Brings in the next piece. [`Well::apply_held_keys`] must follow.
    pub(crate) fn spawn_next(&mut self) {
        let piece = self.bags.deal();
        self.dealt[piece as usize] += 1;
        self.spawn(piece);
    }

    fn spawn(&mut self, piece: Piece) {
        self.auto_shift.cut(&self.options.handling);
        self.auto_shift.is_at_wall = false;
        let has_clutch = self.options.has_clutch && self.streak.combo > 0;
        let highest_lift = if has_clutch { HEIGHT - VISIBLE_ROWS } else { 0 };
        let mut poses = (0..=highest_lift).map(|lift| Pose::at_spawn(piece).moved((0, lift)));
        self.active =
            poses.find(|pose| pose.fits(&self.board) && !self.is_locked_out).map(|pose| Active {
                pose,
                spin: Spin::None,
                lowest: pose.y.floor(),
                lock_timer: 0.0,
                resets: 0,
                recent_turns: 0,
                all_turns: 0,
            });
        if self.active.is_none() {
            self.events.push(EventKind::Ended(Ending::BlockOut));
        }
    }

    /// Lets keys that are still down act on a piece that has just spawned.
    pub(crate) fn apply_held_keys(&mut self) {
        let handling = self.options.handling;
        let is_down = |key: Key| u8::from(self.is_down[key as usize]);
        let turns = is_down(Key::Clockwise)
            + 2 * is_down(Key::HalfTurn)
            + 3 * is_down(Key::CounterClockwise);
        if handling.ihs == Buffering::Hold
            && self.is_down[Key::Hold as usize]
            && !self.is_hold_spent
        {
            return self.hold();
        }
        if handling.irs == Buffering::Hold && !turns.is_multiple_of(4) {
            self.turn(turns % 4);
        }
        self.drop_if_instant();
    }

    pub(crate) fn hold(&mut self) {
        let Some(active) = self.active.filter(|_| !self.is_hold_spent) else { return };
        self.is_hold_spent = true;
        self.events.push(EventKind::Held);
        match self.held.replace(active.pose.piece) {
            Some(piece) => self.spawn(piece),
            None => self.spawn_next(),
        }
        self.apply_held_keys();
    }

    /// One column in the active direction.
    pub(crate) fn shift(&mut self) {
        let Some(active) = &mut self.active else { return };
        let moved = active.pose.moved((self.auto_shift.active.columns(), 0));
        self.auto_shift.is_at_wall = !moved.fits(&self.board);
        if self.auto_shift.is_at_wall {
            return;
        }
        active.pose = moved;
        active.spin = Spin::None;
        active.resets += 1;
        self.events.push(EventKind::Shifted);
        self.drop_if_instant();
        self.restart_lock_timer();
    }

    /// By this many quarters clockwise.
    pub(crate) fn turn(&mut self, quarters: u8) {
        let Some(active) = &mut self.active else { return };
        let from = active.pose;
        let in_place = Pose { state: (from.state + quarters) % 4, ..from };
        // A kick lifts the piece to the top of its row, until it has turned too often.
        let is_stalling = active.all_turns > self.options.lock_resets + SPARE_TURNS;
        let lifted = Pose { y: if is_stalling { from.y } else { from.y.ceil() - 0.1 }, ..in_place };
        let kicked = kicks(from.piece, from.state, in_place.state)
            .iter()
            .map(|&kick| (lifted.moved(kick), kick));
        let mut tries = std::iter::once((in_place, (0, 0))).chain(kicked);
        let Some((pose, kick)) = tries.find(|(pose, _)| pose.fits(&self.board)) else { return };
        active.pose = pose;
        active.spin = self.options.spins.judge(pose, (quarters != 2).then_some(kick), &self.board);
        active.resets += 1;
        active.recent_turns += 1;
        active.all_turns += 1;
        self.events.push(EventKind::Turned);
        self.auto_shift.cut(&self.options.handling);
        self.restart_lock_timer();
    }

    fn restart_lock_timer(&mut self) {
        if let Some(active) = &mut self.active
            && active.resets < self.options.lock_resets
        {
            active.lock_timer = 0.0;
        }
    }

    /// Lets gravity and soft drop act for some of a frame.
    pub(crate) fn fall(&mut self, frames: f64) {
        self.safelock = self.safelock.saturating_sub(1);
        let Some(active) = self.active else { return };
        let mut rows = self.rows_to_fall(&active, frames);
        while rows > 0.0 {
            if !self.step_down(rows.min(1.0)) {
                return self.rest(frames);
            }
            rows -= rows.min(1.0);
        }
    }

    fn rows_to_fall(&self, active: &Active, frames: f64) -> f64 {
        let Options { gravity, handling, lock_resets, .. } = self.options;
        // Even with no gravity, a piece that rests with no resets left must lock.
        if active.resets >= lock_resets && !active.pose.moved((0, -1)).fits(&self.board) {
            return 1.0;
        }
        let rows = match self.is_down[Key::SoftDrop as usize] {
            false => gravity.value * frames,
            true if handling.sdf == INSTANT_SOFT_DROP => 400.0 * frames,
            true => (gravity.value * frames * handling.sdf).max(0.05 * handling.sdf),
        };
        let excess_turns = active.recent_turns.saturating_sub(lock_resets + SPARE_TURNS);
        rows + 0.5 * frames * f64::from(excess_turns)
    }

    /// Returns whether there was room.
    fn step_down(&mut self, rows: f64) -> bool {
        let Some(active) = &mut self.active else { return false };
        let mut y = ((active.pose.y - rows) * 1e6).round() / 1e6;
        if y.fract() == 0.0 {
            y -= 1e-6;
        }
        let target = Pose { y, ..active.pose };
        if !target.fits(&self.board) || !active.pose.moved((0, -1)).fits(&self.board) {
            return false;
        }
        active.pose = target;
        active.spin = Spin::None;
        if y < active.lowest {
            active.lowest = y.floor();
            active.resets = 0;
            active.recent_turns = 0;
        }
        true
    }

    /// Returns how many rows it fell.
    fn drop_to_rest(&mut self) -> i8 {
        let mut rows = 0;
        while self.step_down(1.0) {
            rows += 1;
        }
        rows
    }

    fn drop_if_instant(&mut self) {
        let Options { gravity, handling, .. } = self.options;
        let is_past_the_well = |rows| rows > f64::from(VISIBLE_ROWS);
        let is_by_soft_drop = self.is_down[Key::SoftDrop as usize]
            && handling.may20g
            && (handling.sdf == INSTANT_SOFT_DROP
                || is_past_the_well(gravity.value * handling.sdf));
        if is_by_soft_drop || is_past_the_well(gravity.value) {
            self.drop_to_rest();
        }
    }

    fn rest(&mut self, frames: f64) {
        let Some(active) = &mut self.active else { return };
        active.lock_timer += frames;
        if active.lock_timer > self.options.lock_time || active.resets >= self.options.lock_resets {
            if self.options.handling.safelock {
                self.safelock = SAFELOCK_STEPS;
            }
            self.lock();
        }
    }

    pub(crate) fn hard_drop(&mut self) {
        if self.safelock == 0 && self.active.is_some() {
            let rows = self.drop_to_rest();
            self.events.push(EventKind::HardDropped(rows));
            self.lock();
        }
    }

    fn lock(&mut self) {
        let Some(Active { pose, spin, .. }) = self.active.take() else { return };
        let (piece, cells) = (pose.piece, Cells::from(pose.cells()));
        for &(x, y) in cells.iter() {
            self.board.fill(x, y, Some(piece));
        }
        self.events.push(EventKind::Locked(piece.into(), cells));
        self.is_hold_spent = false;
        self.totals.pieces += 1;
        self.totals.spins += u32::from(spin != Spin::None);

        let mut locked =
            Locked { piece, cells, clear: Clear::default(), sent: 0, holes: Vec::new() };
        locked.clear.spin = spin;
        self.clear_rows(&mut locked);
        if locked.clear.lines == 0 {
            self.streak.combo = 0;
            self.is_locked_out =
                self.options.has_lock_out && cells.iter().all(|&(_, y)| y >= VISIBLE_ROWS);
            locked.holes = self.garbage.enter(self.frame, self.options.garbage_cap);
            self.raise(&locked.holes);
        }
        self.locked = Some(locked);
    }

    fn clear_rows(&mut self, Locked { clear, sent, cells, .. }: &mut Locked) {
        let has_garbage =
            |y| (0..WIDTH).any(|x| self.board.get(x, y).is_some_and(|it| it.tile().is_none()));
        let garbage_rows: Vec<_> =
            cells.iter().map(|&(_, y)| y).filter(|&y| has_garbage(y)).collect();
        let rows = self.board.remove_full_rows();
        clear.lines = rows.count();
        if clear.lines == 0 {
            self.events.extend((clear.spin != Spin::None).then_some(EventKind::Cleared(*clear)));
            return;
        }
        clear.garbage_lines = rows.iter().filter(|y| garbage_rows.contains(y)).count() as u32;
        clear.emptied = self.board.stack_height() == 0;
        let is_opener = self.totals.pieces <= self.options.opener_pieces;
        for part in attack::parts(clear, &mut self.streak, &self.options) {
            *sent += self.garbage.send(part, is_opener);
        }
        self.totals.lines += clear.lines;
        self.totals.attack = self.totals.attack.saturating_add(clear.attack);
        self.totals.sent = self.garbage.sent;
        self.events.extend([EventKind::Cleared(*clear), EventKind::Collapsed(rows)]);
    }

    /// Pushes the stack up by a row for each hole. The first ends up highest.
    fn raise(&mut self, holes: &[i8]) {
        if holes.is_empty() {
            return;
        }
        let old = std::mem::replace(&mut self.board, empty_board());
        for (x, y, block) in old.blocks() {
            self.board.fill(x, y + holes.len() as i8, block.tile().map(|tile| tile.piece));
        }
        for (y, &hole) in (0..).zip(holes.iter().rev()) {
            for x in (0..WIDTH).filter(|&x| x != hole) {
                self.board.fill(x, y, None);
            }
        }
        self.events.push(EventKind::Raised(holes.len() as u32));
    }
}
