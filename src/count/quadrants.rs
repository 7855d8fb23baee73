//! A table of every non-attacking placement on one quadrant, indexed by the columns and rows that it uses.

use super::key::{Geometry, Key, tag};
use super::key_list::KeyList;
use super::quadrant_placement::{QuadrantPlacement, for_each_set};

/// The columns of one half. In each set, the column next to the centre is the lowest bit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Columns {
    pub left: u16,
    pub right: u16,
}

impl Columns {
    pub const fn mirror(self) -> Self {
        Self { left: self.right, right: self.left }
    }

    pub const fn others(self, h: usize) -> Self {
        let all = (1 << h) - 1;
        Self { left: self.left ^ all, right: self.right ^ all }
    }

    pub const fn len(self) -> usize {
        (self.left.count_ones() + self.right.count_ones()) as usize
    }
}

/// What a table is for, which decides what its keys carry besides their crossing diagonals.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The marks that let a half be listed without its reflection; see `marked_key`.
    Count,
    /// Those marks, and tags from which the queens can be recovered. For n ≤ 17 only.
    Prefixes,
    /// The diagonals that end before the cut. Given queens leave no symmetry to use.
    Given,
}

/// Which placements of a bucket are meant. A bucket holds those off the long diagonal first.
#[derive(Clone, Copy)]
pub enum BucketPart {
    /// No queen on the long diagonal.
    Free = 1,
    Any = 2,
}

const PARTS: usize = 2;

/// The table. It describes the left quadrant; mirrored, it serves the right one.
pub struct Quadrants {
    /// The sets of rows or columns, by how many they hold.
    sets: Vec<Vec<u16>>,
    /// Each set's place among those of its size.
    rank: Vec<u16>,
    /// One for each set of columns.
    groups: Vec<Group>,
}

/// The placements on one set of columns, with a bucket for each set of rows.
#[derive(Clone, Default)]
struct Group {
    /// Where each [`BucketPart`] of each bucket starts in `keys`.
    starts: Vec<u32>,
    keys: Vec<Key>,
    /// For [`Purpose::Prefixes`], the shape of the placement behind each key.
    shapes: Vec<u32>,
}

impl Quadrants {
    pub fn new(geometry: Geometry, purpose: Purpose) -> Self {
        let h = geometry.h;
        let mut table =
            Self { sets: vec![Vec::new(); h + 1], rank: Vec::new(), groups: vec![Group::default(); 1 << h] };
        for set in 0..1u16 << h {
            let alike = &mut table.sets[set.count_ones() as usize];
            table.rank.push(alike.len() as u16);
            alike.push(set);
        }
        let queen =
            |x, y| geometry.queen(x, y) | if purpose == Purpose::Given { geometry.far_mark(x, y) } else { 0 };
        let queens: Vec<Vec<Key>> = (0..h).map(|x| (0..h).map(|y| queen(x, y)).collect()).collect();
        for_each_set(&queens, &mut |columns, placements| {
            table.groups[usize::from(columns)] =
                table.sort_into_buckets(columns, placements, geometry, purpose);
        });
        table
    }

    /// Puts the placements on some columns into their buckets, by a counting sort.
    fn sort_into_buckets(
        &self,
        columns: u16,
        placements: &[QuadrantPlacement],
        geometry: Geometry,
        purpose: Purpose,
    ) -> Group {
        let slot = |placement: &QuadrantPlacement| {
            self.slot(placement.rows) + usize::from(placement.key & geometry.long() != 0)
        };
        let mut starts = vec![0u32; self.sets_like(columns).len() * PARTS + 1];
        placements.iter().for_each(|placement| starts[slot(placement)] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut keys = vec![0; placements.len()];
        let mut shapes = vec![0; if purpose == Purpose::Prefixes { placements.len() } else { 0 }];
        for placement in placements {
            let start = &mut starts[slot(placement)];
            *start -= 1;
            let at = *start as usize;
            keys[at] = match purpose {
                Purpose::Given => placement.key,
                Purpose::Count => marked_key(placement, geometry),
                Purpose::Prefixes => {
                    shapes[at] = placement.shape as u32;
                    marked_key(placement, geometry) | tag(at as u16)
                }
            };
        }
        Group { starts, keys, shapes }
    }

    fn slot(&self, rows: u16) -> usize {
        usize::from(self.rank[usize::from(rows)]) * PARTS
    }

    /// Every set with as many members as this one.
    fn sets_like(&self, set: u16) -> &[u16] {
        &self.sets[set.count_ones() as usize]
    }

    /// Lists the halves on these columns and rows that share no diagonal with `others`. Their keys include
    /// `others`.
    #[inline(never)]
    pub fn list_halves(
        &self,
        columns: Columns,
        rows: u16,
        part: BucketPart,
        others: Key,
        into: &mut KeyList,
    ) {
        let [left, right] = [columns.left, columns.right].map(|side| &self.groups[usize::from(side)]);
        for &left_rows in self.sets_like(columns.left).iter().filter(|&&set| set & !rows == 0) {
            let lefts = left.bucket(self.slot(left_rows), part);
            let rights = right.bucket(self.slot(rows ^ left_rows), part);
            into.add_joined(lefts, rights, others);
        }
    }

    /// The shapes of the placements on these columns, by their tags.
    pub fn shapes(&self, columns: u16) -> &[u32] {
        &self.groups[usize::from(columns)].shapes
    }
}

impl Group {
    #[inline(always)]
    fn bucket(&self, slot: usize, part: BucketPart) -> &[Key] {
        &self.keys[self.starts[slot] as usize..self.starts[slot + part as usize] as usize]
    }
}

/// A half that holds just one long diagonal is listed without its reflection in that diagonal.
/// So the later of a placement and its reflection is marked to clash with every free placement.
#[inline]
const fn marked_key(placement: &QuadrantPlacement, geometry: Geometry) -> Key {
    let [free, later] = geometry.clashing_marks();
    match placement.key & geometry.long() {
        0 => placement.key | free,
        _ if placement.shape > placement.reflected_shape => placement.key | later,
        _ => placement.key,
    }
}
