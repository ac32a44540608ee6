//! One side of a round, played frame by frame.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use fourfall_engine::{Board, EventKind as Shown, Rules};
use fourfall_transcript::{PieceInPlay, Snapshot, Turn};

use crate::contents::{Event, EventKind, FRAMES_PER_SECOND, Fault, Figures, Round, frame_ms};
use crate::error::Refusal;
use crate::options::Options;
use crate::well::{Locked, Well};

const PREVIEWS: usize = 5;

/// To go back, play a clone that was made at the start. A round takes about a millisecond.
#[derive(Clone, Debug)]
pub struct Simulation {
    well: Well,
    rules: Rules,
    events: Arc<[Event]>,
    next_event: usize,
    last_frame: u32,
    /// Only a transcript has one, since a snapshot for each piece takes time.
    turns: Option<Box<TurnLog>>,
}

#[derive(Clone, Debug)]
struct TurnLog {
    at_spawn: Snapshot,
    ended: VecDeque<Turn>,
}

impl Round {
    /// Both sides at their start, in the order of `sides`.
    pub fn simulations(&self) -> Result<[Simulation; 2], Refusal> {
        let [first, second] = &self.sides[..] else {
            return Err(Refusal::Players(self.sides.len()));
        };
        match self.fault {
            Some(Fault::Events) => return Err(Refusal::Events),
            Some(Fault::TooLong) => return Err(Refusal::TooLong),
            None => {}
        }
        Ok([(first, Options::of(first)?), (second, Options::of(second)?)].map(|(side, options)| {
            let mut well = Well::new(options);
            well.spawn_next();
            Simulation {
                well,
                rules: options.nearest_rules(),
                events: side.events.as_slice().into(),
                next_event: 0,
                last_frame: side.last_frame,
                turns: None,
            }
        }))
    }
}

impl Simulation {
    /// Plays the frames that begin by `ms`, and tells `see` what happened in them, and when.
    pub fn play_to(&mut self, ms: u64, mut see: impl FnMut(u64, Shown)) {
        while self.well.frame <= self.last_frame && frame_ms(self.well.frame) <= ms {
            let began = frame_ms(self.well.frame);
            self.play_frame();
            for event in self.well.events.drain(..) {
                see(began, event);
            }
        }
    }

    /// Its turns from here on.
    pub fn transcript(mut self) -> impl Iterator<Item = Turn> {
        self.turns = Some(Box::new(TurnLog { at_spawn: self.snapshot(), ended: VecDeque::new() }));
        std::iter::from_fn(move || {
            while self.turns.as_ref()?.ended.is_empty() && self.well.frame <= self.last_frame {
                self.play_to(frame_ms(self.well.frame), |_, _| {});
            }
            self.turns.as_mut()?.ended.pop_front()
        })
    }

    pub fn board(&self) -> &Board {
        &self.well.board
    }

    pub fn figures(&self) -> Figures {
        let Well { totals, garbage, .. } = &self.well;
        Figures {
            pieces: totals.pieces,
            lines: totals.lines,
            attack: totals.attack,
            sent: garbage.sent,
            received: garbage.received,
        }
    }

    /// After the last frame that was played.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_in(self.well.frame.saturating_sub(1))
    }

    fn snapshot_in(&self, frame: u32) -> Snapshot {
        let well = &self.well;
        let mut bags = well.bags.clone();
        let to_come: Vec<_> =
            (0..Snapshot::length_to_come(well.dealt)).map(|_| bags.deal()).collect();
        let rows_a_second = well.options.gravity.value * f64::from(FRAMES_PER_SECOND);
        let falling = well.active.map(|active| {
            let mut ghost = active.pose;
            while ghost.moved((0, -1)).fits(&well.board) {
                ghost = ghost.moved((0, -1));
            }
            PieceInPlay {
                tile: active.pose.piece.into(),
                cells: active.pose.cells().into(),
                ghost: Some(ghost.cells().into()),
            }
        });
        Snapshot {
            rules: self.rules,
            ms: frame_ms(frame),
            board: well.board.clone(),
            falling,
            held: well.held.map(Into::into),
            is_hold_spent: well.is_hold_spent,
            previews: to_come[..PREVIEWS].iter().map(|&piece| piece.into()).collect(),
            to_come,
            dealt: well.dealt,
            pending: well.garbage.pending(),
            ripe: well.garbage.ripe(frame),
            streak: well.streak,
            totals: well.totals,
            level: 0,
            rows_left: None,
            fall_interval: Duration::try_from_secs_f64(1.0 / rows_a_second).ok(),
        }
    }

    fn play_frame(&mut self) {
        let frame = self.well.frame;
        let mut passed = 0.0;
        while let Some(&Event { kind, .. }) =
            self.events.get(self.next_event).filter(|it| it.frame == frame)
        {
            self.next_event += 1;
            if let EventKind::KeyDown { tenths, .. } | EventKind::KeyUp { tenths, .. } = kind {
                let moment = f64::from(tenths.min(9)) / 10.0;
                if moment > passed {
                    self.well.advance(moment - passed);
                    self.spawn_after_lock();
                    passed = moment;
                }
            }
            self.apply(kind);
            self.spawn_after_lock();
        }
        self.well.advance(1.0 - passed);
        self.spawn_after_lock();
        self.well.options.gravity.end_frame(frame);
        self.well.options.multiplier.end_frame(frame);
        self.well.frame += 1;
    }

    fn apply(&mut self, kind: EventKind) {
        let well = &mut self.well;
        match kind {
            EventKind::KeyDown { key, is_hoisted, .. } => well.press(key, is_hoisted),
            EventKind::KeyUp { key, .. } => well.release(key),
            EventKind::Attack { id, rows, seen } => well.garbage.arrive(id, rows.into(), seen),
            EventKind::Confirmation { id } => {
                let rows = well.garbage.confirm(id, well.frame + well.options.garbage_delay);
                well.events.extend((rows > 0).then_some(Shown::Received(rows)));
            }
        }
    }

    fn spawn_after_lock(&mut self) {
        let Some(Locked { piece, cells, clear, sent, holes }) = self.well.locked.take() else {
            return;
        };
        self.well.spawn_next();
        if let Some(mut turns) = self.turns.take() {
            let before = std::mem::replace(&mut turns.at_spawn, self.snapshot_in(self.well.frame));
            let ms = frame_ms(self.well.frame);
            turns.ended.push_back(Turn { before, piece, cells, ms, clear, sent, garbage: holes });
            self.turns = Some(turns);
        }
        self.well.apply_held_keys();
    }
}
