//! How features are numbered and listed.

/// Only a board of scattered cells has more features of one kind, and the rest are left out.
const MAX_FEATURES: usize = 64;

#[derive(Clone)]
pub struct Indices {
    items: [u16; MAX_FEATURES],
    len: usize,
}

impl Default for Indices {
    #[inline(always)]
    fn default() -> Self {
        Self { items: [0; MAX_FEATURES], len: 0 }
    }
}

impl Indices {
    #[inline(always)]
    pub(super) fn push(&mut self, index: usize) {
        if let Some(item) = self.items.get_mut(self.len) {
            *item = index as u16;
            self.len += 1;
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len].iter().map(|&index| index.into())
    }
}

/// Consecutive indices, one for each value of a count. Larger counts share the last one.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) start: usize,
    pub(super) len: usize,
}

impl Group {
    #[inline(always)]
    pub(super) fn at(self, count: usize) -> usize {
        self.start + count.min(self.len - 1)
    }
}

/// Lays groups of indices end to end, and names their total.
macro_rules! groups {
    ($visibility:vis $total:ident = $start:expr;) => {
        $visibility const $total: usize = $start;
    };
    ($visibility:vis $total:ident = $start:expr; $name:ident: $len:expr, $($rest:tt)*) => {
        const $name: Group = Group { start: $start, len: $len };
        groups!($visibility $total = $name.start + $name.len; $($rest)*);
    };
}

pub(super) use groups;
