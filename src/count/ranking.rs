//! Estimates from a unit's columns which diagonals are best to split its tops on.

use super::key::{Crossing, Geometry, Key, mirror};
use super::quadrants::Columns;
use crate::board::bits;

pub struct CrossingRanker {
    /// The diagonals that pass through each column of the left quadrant.
    through: Vec<Key>,
}

impl CrossingRanker {
    pub fn new(geometry: Geometry) -> Self {
        let through = |x| (0..geometry.h).fold(0, |key, y| key | geometry.queen(x, y));
        Self { through: (0..geometry.h).map(through).collect() }
    }

    /// How many squares of a diagonal lie on these columns. The more, the more halves use it.
    #[inline]
    fn squares(&self, columns: Columns, diagonal: Key) -> usize {
        let on = |side: u16, diagonal| bits(side).filter(|&x| self.through[x] & diagonal != 0).count();
        on(columns.left, diagonal) + on(columns.right, mirror(diagonal))
    }

    /// The crossings, sorted so that those which skip the most pairs come first. A split saves only the bottoms
    /// that it filters out, so their use of a diagonal has more weight.
    pub fn rank(&self, crossings: &[Crossing], top: Columns, bottom: Columns) -> Vec<Crossing> {
        let mut ranked: Vec<(usize, Crossing)> = Vec::new();
        for &crossing in crossings {
            let spared = self.squares(top, crossing.top) * self.squares(bottom, crossing.bottom).pow(2);
            ranked.insert(ranked.partition_point(|&(other, _)| other >= spared), (spared, crossing));
        }
        ranked.iter().map(|&(_, crossing)| crossing).collect()
    }
}
