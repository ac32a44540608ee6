//! The fast placement search.

mod flood;
mod placements;
mod plane;

pub(crate) use flood::Flood;
pub(crate) use placements::SMALL_PLANE_HEIGHT;
pub(crate) use plane::Plane;
