pub(super) const BY_GRADE: [&[super::Puzzle]; 0] = [];
