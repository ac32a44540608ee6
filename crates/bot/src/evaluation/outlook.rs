use fourfall_engine::Piece;

use crate::Bag;

/// What is known of the pieces and the opponent, beside the stack.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub held: Option<Piece>,
    /// The next piece comes from this.
    pub bag: Bag,
    /// Whether an opponent may attack.
    pub contested: bool,
    /// The rows that breaking back-to-back would send.
    pub surge: u32,
}
