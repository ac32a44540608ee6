//! A round as one stream of steps for each side. The server and every client keep one, and must agree.

mod conclusion;
mod side;
mod sides;

pub use conclusion::{Conclusion, group_digest};
pub use side::{BadStream, SentAttack, Side};
pub use sides::Round;
