use crate::time::Micros;

/// How far something has come, as the fraction `done / total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// At most `total`.
    pub done: u64,
    /// Never 0.
    pub total: u64,
}

impl Progress {
    pub(crate) fn between(from: Micros, until: Micros, now: Micros) -> Self {
        let total = until.saturating_sub(from).max(1);
        Self { done: now.saturating_sub(from).min(total), total }
    }
}
