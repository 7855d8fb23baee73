//! The units of work: which tops are matched with which bottoms, and how many solutions each match stands for.
//!
//! A unit fixes the columns of the top half, so the halves cannot share a row or a column. Symmetry then saves
//! about seven eighths of the pairs; `docs/performance.md` has the argument.

use super::key::{Crossing, Geometry, Key, mirror};
use super::key_list::{KeyList, WeightedList, move_users_first};
use super::matcher::Matcher;
use super::quadrants::{BucketPart, Columns, Purpose, Quadrants};
use super::ranking::CrossingRanker;
use super::sieve::{CAPACITY, Sieve};

/// With fewer tops there are so few splits that the order of the diagonals does not matter.
const WORTH_RANKING: usize = 4 * CAPACITY;

/// The units of a board, each given as the columns of the top. A unit with h columns has no queen in the middle row
/// or column, except at the centre of an odd board. A unit with h − 1 leaves one row of the top for the queen of
/// the middle column.
pub fn units(Geometry { h, odd }: Geometry) -> Vec<Columns> {
    let mut units = Vec::new();
    for left in 0..1 << h {
        for right in 0..1 << h {
            let top = Columns { left, right };
            let is_first = || top <= top.mirror() && top <= top.others(h) && top <= top.others(h).mirror();
            if top.len() == h && is_first() || odd && top.len() == h - 1 {
                units.push(top);
            }
        }
    }
    units
}

/// Where the queens of a batch stand.
#[derive(Clone, Copy)]
pub struct BatchColumns {
    pub top: Columns,
    pub bottom: Columns,
    /// On an odd board, how far right of the centre the middle row's queen is.
    pub middle: usize,
}

/// Some tops, loaded in a sieve, and bottoms to test against them.
pub struct Batch<'a> {
    pub quadrants: &'a Quadrants,
    pub columns: BatchColumns,
    pub sieve: &'a Sieve,
    pub tops: &'a [Key],
    pub bottoms: &'a [Key],
    /// For how many solutions each match stands.
    pub weight: u32,
}

/// The table and the working memory for one board size.
pub struct Halves {
    geometry: Geometry,
    quadrants: Quadrants,
    /// The crossings without the long diagonals, and with them.
    crossings: [Vec<Crossing>; 2],
    ranker: CrossingRanker,
    matcher: Matcher,
    tops: WeightedList,
    spare_tops: KeyList,
    bottoms: WeightedList,
}

impl Halves {
    /// With `with_tags`, the queens of each match can be recovered from its keys. That needs n ≤ 17.
    pub fn new(geometry: Geometry, with_tags: bool) -> Self {
        Self {
            geometry,
            quadrants: Quadrants::new(geometry, if with_tags { Purpose::Prefixes } else { Purpose::Count }),
            crossings: [geometry.crossings(false), geometry.crossings(true)],
            ranker: CrossingRanker::new(geometry),
            matcher: Matcher::new(),
            tops: WeightedList::default(),
            spare_tops: KeyList::default(),
            bottoms: WeightedList::default(),
        }
    }

    /// Visits the batches of one of the [`units`].
    pub fn run(&mut self, unit: Columns, visit: &mut dyn FnMut(&Batch)) {
        if unit.len() == self.geometry.h {
            self.run_straight(unit, visit)
        } else {
            self.run_crossed(unit, visit)
        }
    }

    /// A unit with h columns. Only tops with no queen on a long diagonal are used. The weights also count the
    /// unit's mirror image, and the board turned upside down.
    fn run_straight(&mut self, top: Columns, visit: &mut dyn FnMut(&Batch)) {
        let Geometry { h, odd } = self.geometry;
        let bottom = top.others(h);
        let mirrors = if top == top.mirror() { 1 } else { 2 };
        let flips = if bottom == top.mirror() { 1 } else { 2 };

        let held_tops = self.list_bottoms(top, mirrors);
        std::mem::swap(&mut self.tops, &mut self.bottoms);
        let held_bottoms = self.list_bottoms(bottom, mirrors);
        self.bottoms.set_weight(self.bottoms.list.len(), mirrors * flips);
        self.match_halves(BatchColumns { top, bottom, middle: 0 }, held_tops, visit);

        // Upside down, only the bottoms that hold a long diagonal are new.
        if !odd && flips == 2 {
            std::mem::swap(&mut self.tops, &mut self.bottoms);
            self.match_halves(BatchColumns { top: bottom, bottom: top, middle: 0 }, held_bottoms, visit);
        }
    }

    /// Lists the halves on some columns. Those that hold a long diagonal come first, and only they
    /// get a weight. The result says how many they are.
    fn list_bottoms(&mut self, columns: Columns, weight: u32) -> usize {
        // On an odd board the centre queen holds both long diagonals.
        let part = if self.geometry.odd { BucketPart::Free } else { BucketPart::Any };
        let (rows, halves) = (self.all_rows(), &mut self.bottoms);
        halves.clear();
        self.quadrants.list_halves(columns, rows, part, 0, &mut halves.list);

        // Each long diagonal that the bottom holds could as well be held by the top, which doubles the
        // weight. Where it holds just one, so does reflecting in that one, unless a lone queen holds it.
        let (left, right) = (self.geometry.long(), mirror(self.geometry.long()));
        let shared = |columns: u16, long: Key| if columns.count_ones() > 1 { long } else { 0 };
        let fourfold = shared(columns.left, left) | shared(columns.right, right);
        let mut held = move_users_first(halves.list.keys_mut(), fourfold);
        halves.set_weight(held, 4 * weight);
        if fourfold != left | right {
            held += move_users_first(&mut halves.list.keys_mut()[held..], left | right);
            halves.set_weight(held, 2 * weight);
        }
        held
    }

    /// A unit with h − 1 columns, on an odd board. Exactly one of a solution's eight images has the middle row's
    /// queen right of the centre and the middle column's queen farther than that above it. Only that image is
    /// counted, with a weight of 8.
    fn run_crossed(&mut self, top: Columns, visit: &mut dyn FnMut(&Batch)) {
        let h = self.geometry.h;
        let unused = top.others(h);
        self.spare_tops.clear();
        let mut height = h;
        // As the middle row's queen moves towards the centre, the tops listed so far stay valid, and more are
        // added.
        for middle in (1..h).rev().filter(|middle| unused.right >> (middle - 1) & 1 == 1) {
            while height > middle {
                let (rows, queen) =
                    (self.all_rows() ^ 1 << (height - 1), Geometry::middle_column_queen(height));
                self.quadrants.list_halves(top, rows, BucketPart::Any, queen, &mut self.spare_tops);
                height -= 1;
            }
            let queen = self.geometry.middle_row_queen(middle);
            let bottom = Columns { right: unused.right ^ 1 << (middle - 1), ..unused };
            self.tops.clear();
            self.tops.list.add_disjoint(self.spare_tops.keys(), queen);
            self.bottoms.clear();
            self.quadrants.list_halves(
                bottom,
                self.all_rows(),
                BucketPart::Any,
                queen,
                &mut self.bottoms.list,
            );
            self.bottoms.set_weight(self.bottoms.list.len(), 8);
            self.match_halves(BatchColumns { top, bottom, middle }, 0, visit);
        }
    }

    /// Matches the tops from `first_top` on with the bottoms that have a weight.
    fn match_halves(&mut self, columns: BatchColumns, first_top: usize, visit: &mut dyn FnMut(&Batch)) {
        let crossed = columns.middle > 0;
        let settled = if crossed { self.geometry.middle_row_queen(columns.middle) } else { 0 };
        let (quadrants, crossings) = (&self.quadrants, &self.crossings[usize::from(crossed)]);
        let tops = &mut self.tops.list.keys_mut()[first_top..];
        // With queens in the middle row and column, ranking gains nothing.
        let is_worth_ranking = !crossed && tops.len() > WORTH_RANKING;
        let ranked = is_worth_ranking.then(|| self.ranker.rank(crossings, columns.top, columns.bottom));
        self.matcher.run(
            tops,
            &self.bottoms,
            ranked.as_ref().unwrap_or(crossings),
            !settled,
            &mut |sieve, tops, bottoms, weight| {
                visit(&Batch { quadrants, columns, sieve, tops, bottoms, weight });
            },
        );
    }

    const fn all_rows(&self) -> u16 {
        (1 << self.geometry.h) - 1
    }
}
