//! Programs that play any sheet through timed keys. The tests and the `prove` example share them.

pub(crate) mod beam;
pub(crate) mod daily;
pub(crate) mod judging;
pub(crate) mod placing;
pub(crate) mod playing;
pub(crate) mod proofs;
pub(crate) mod simulated;
