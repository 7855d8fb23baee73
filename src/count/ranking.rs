//! Judges, from a unit's columns alone, on which diagonals its tops are best split.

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

    /// The crossings, led by those that spare the most pairs. A split gains only what it takes from
    /// the bottoms, so their use of a diagonal weighs more.
    pub fn rank(&self, crossings: &[Crossing], top: Columns, bottom: Columns) -> Vec<Crossing> {
        let mut ranked: Vec<(usize, Crossing)> = Vec::new();
        for &crossing in crossings {
            let spared = self.squares(top, crossing.top) * self.squares(bottom, crossing.bottom).pow(2);
            ranked.insert(ranked.partition_point(|&(other, _)| other >= spared), (spared, crossing));
        }
        ranked.iter().map(|&(_, crossing)| crossing).collect()
    }
}
