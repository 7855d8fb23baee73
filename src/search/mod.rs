//! Finding boards: all of them in order, one that completes a position, one for a huge n.
