//! How far an opener has been built, and whether given pieces can finish it.

use fourfall_bot::{AllClearInView, Board, Hold, Placement, Position, Stack};
use fourfall_engine::Piece;
use rustc_hash::FxHashSet;

use super::definition::{Finish, Opener};
use super::form::{Form, Placed};

/// The pieces that an all clear at the end may take, with the one that is left in hold.
pub(super) const ALL_CLEAR_PIECES: usize = 7;

/// One form, partly built. A board may fit several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    pub(super) stage: usize,
    form: usize,
    pub(super) placed: Placed,
}

/// The pieces that a player has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand<'a> {
    pub(super) held: Option<Piece>,
    /// The piece in play, and all that follow.
    pub(super) queue: &'a [Piece],
    pub(super) may_hold: bool,
}

/// How far to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Until {
    EndOfForm,
    EndOfOpener,
}

impl<'a> Hand<'a> {
    pub(super) fn new(queue: &'a [Piece]) -> Self {
        Self { held: None, queue, may_hold: true }
    }

    /// `None` if it cannot play this piece now. After the queue comes the held piece.
    pub(super) fn after(self, piece: Piece) -> Option<Self> {
        let (held, queue) = match (self.held, self.queue) {
            (held, [first, rest @ ..]) if *first == piece => (held, rest),
            _ if !self.may_hold => return None,
            (Some(held), [first, rest @ ..]) if held == piece => (Some(*first), rest),
            (Some(held), []) if held == piece => (None, self.queue),
            (None, [first, second, rest @ ..]) if *second == piece => (Some(*first), rest),
            _ => return None,
        };
        Some(Self { held, queue, may_hold: true })
    }

    fn needs_hold(self, placement: Placement) -> bool {
        self.queue.first() != Some(&placement.piece)
    }

    /// The placements that empty this board, if there are any.
    pub(super) fn all_clear(self, board: Board, pieces: usize) -> Option<Vec<Placement>> {
        let in_queue =
            pieces.saturating_sub(usize::from(self.held.is_some())).min(self.queue.len());
        let mut search = AllClearInView::new(&Position {
            stack: Stack { board, ..Stack::default() },
            queue: self.queue[..in_queue].into(),
            held: self.held,
            hold: if self.may_hold { Hold::Ready } else { Hold::Spent },
            ..Position::default()
        });
        search.run(u32::MAX);
        search.solution().map(Vec::from)
    }
}

impl Progress {
    /// Each form of this stage that starts from this stack.
    pub(super) fn starts(
        opener: &Opener,
        stage: usize,
        stack: Board,
    ) -> impl Iterator<Item = Self> {
        let forms = opener.stages.get(stage).into_iter().flatten().enumerate();
        forms.filter(move |(_, it)| it.base == stack).map(move |(form, _)| Self {
            stage,
            form,
            placed: 0,
        })
    }

    pub(super) fn form(self, opener: &Opener) -> &Form {
        &opener.stages[self.stage][self.form]
    }

    pub(super) fn with(self, index: usize) -> Self {
        Self { placed: self.placed | 1 << index, ..self }
    }

    pub(super) fn is_whole(self, opener: &Opener) -> bool {
        self.placed == self.form(opener).all()
    }

    /// The placements that take one of these that far, if this hand can. It holds only if it must.
    pub(super) fn way_on(
        candidates: &[Self],
        opener: &Opener,
        hand: Hand<'_>,
        until: Until,
    ) -> Option<Vec<Placement>> {
        let mut by_hold = None;
        for candidate in candidates {
            let Some(mut line) = candidate.search(opener, hand, until, &mut FxHashSet::default())
            else {
                continue;
            };
            line.reverse();
            if line.first().is_none_or(|&first| !hand.needs_hold(first)) {
                return Some(line);
            }
            by_hold.get_or_insert(line);
        }
        by_hold
    }

    /// Returns the placements last first.
    fn search(
        self,
        opener: &Opener,
        hand: Hand<'_>,
        until: Until,
        tried: &mut FxHashSet<(Self, Option<Piece>, usize)>,
    ) -> Option<Vec<Placement>> {
        if !tried.insert((self, hand.held, hand.queue.len())) {
            return None;
        }
        let form = self.form(opener);
        if !self.is_whole(opener) {
            let mut playable = form.playable(self.placed);
            tiny_sort::stable::sort_by_key(&mut playable, |&(_, placement)| {
                hand.needs_hold(placement)
            });
            return playable.into_iter().find_map(|(index, placement)| {
                let mut line =
                    self.with(index).search(opener, hand.after(placement.piece)?, until, tried)?;
                line.push(placement);
                Some(line)
            });
        }
        let mut next = Self::starts(opener, self.stage + 1, form.result()).peekable();
        match (until, next.peek(), opener.finish) {
            (Until::EndOfForm, ..) | (_, None, Finish::Nothing) => Some(Vec::new()),
            (_, Some(_), _) => next.find_map(|it| it.search(opener, hand, until, tried)),
            (_, None, Finish::AllClear) => {
                Some(hand.all_clear(form.result(), ALL_CLEAR_PIECES)?.into_iter().rev().collect())
            }
        }
    }
}
