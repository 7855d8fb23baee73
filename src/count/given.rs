//! The join of halves, for a board with one or two given queens.
//!
//! The given queens' rows and columns are removed, and both halves avoid their diagonals. Symmetry cannot be used.
//! A half with one row less has several times fewer placements, so the board is rotated to put the given queens in
//! the top.

use super::key_list::{KeyList, WeightedList};
use super::matcher::Matcher;
use super::open_lines::OpenLines;
use super::quadrants::{Purpose, Quadrants};
use crate::board::{Placement, Square, Symmetry};

/// Each queen makes a search some fifteen times shorter, and the join only some four times. For one
/// queen and for two, the join is the quicker from these sizes on.
const SMALLEST_SIZES: [usize; 2] = [14, 17];

/// The largest size that keys and the sieve have room for.
const LARGEST_SIZE: usize = 21;

/// Whether the join can count a position's completions, and sooner than a search.
pub fn is_faster_than_search(given: &Placement) -> bool {
    let smallest = given.queens().len().checked_sub(1).and_then(|index| SMALLEST_SIZES.get(index));
    smallest.is_some_and(|&smallest| (smallest..=LARGEST_SIZE).contains(&given.size().get()))
        && given.is_non_attacking()
}

/// The count of a position's completions. A unit fixes the columns of the bottom half.
pub struct GivenJoin {
    open: OpenLines,
    units: Vec<u32>,
    /// Built by the first unit that runs, since a job that only plans needs none.
    tables: Option<Tables>,
}

struct Tables {
    quadrants: Quadrants,
    matcher: Matcher,
    tops: KeyList,
    bottoms: WeightedList,
}

impl GivenJoin {
    /// The queens must not attack each other, and the size must be from 2 to [`LARGEST_SIZE`].
    pub fn new(given: &Placement) -> Self {
        let open = OpenLines::new(given.size(), &turned(given));
        let fits = |set: &u32| set & !open.columns == 0 && set.count_ones() == open.bottom.rows.count_ones();
        Self { units: (0..=open.columns).filter(fits).collect(), open, tables: None }
    }

    pub const fn units(&self) -> usize {
        self.units.len()
    }

    pub fn count_unit(&mut self, unit: usize) -> u64 {
        let (open, columns) = (&self.open, self.units[unit]);
        let Tables { quadrants, matcher, tops, bottoms } = self.tables.get_or_insert_with(|| Tables {
            quadrants: Quadrants::new(open.geometry, Purpose::Given),
            matcher: Matcher::new(),
            tops: KeyList::default(),
            bottoms: WeightedList::default(),
        });
        tops.clear();
        open.list_tops(quadrants, open.columns ^ columns, tops);
        bottoms.clear();
        open.list(quadrants, open.bottom, columns, &mut bottoms.list);
        bottoms.set_weight(bottoms.list.len(), 1);

        // Every key includes the given queens' diagonals, so the sieve must not test those.
        let mut sum = 0;
        matcher.run(
            tops.keys_mut(),
            bottoms,
            &open.crossings,
            !open.bottom.taken,
            &mut |sieve, _, bottoms, _| {
                sum += sieve.count(bottoms);
            },
        );
        sum
    }
}

/// The rotation or reflection of the queens that has the fewest in the bottom half.
fn turned(given: &Placement) -> Vec<Square> {
    let size = given.size();
    let image = |symmetry: Symmetry| given.queens().iter().map(move |&queen| symmetry.of_square(size, queen));
    let half = size.get() / 2;
    let above = |symmetry| image(symmetry).filter(|queen| queen.row < half).count();
    image(Symmetry::ALL.into_iter().max_by_key(|&symmetry| above(symmetry)).unwrap_or(Symmetry::Identity))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::count::backtrack::CompletionCounter;
    use crate::count::sampled::search;

    /// A real job counts such small boards by search. Here they let the test try every pair.
    #[test]
    fn every_pair_of_queens_on_a_small_board_agrees_with_search() {
        for n in 4..=9 {
            let squares: Vec<_> = (0..n * n).map(|i| Square::new(i / n, i % n)).collect();
            for (i, &first) in squares.iter().enumerate() {
                for &second in squares[i..].iter().filter(|&&second| !first.attacks(second)) {
                    let queens = Placement::new(Size::new(n).unwrap(), &[first, second]).unwrap();
                    let mut given = GivenJoin::new(&queens);
                    let sum = (0..given.units()).map(|unit| given.count_unit(unit)).sum();
                    assert_eq!(
                        Some(sum),
                        CompletionCounter::new((&queens).into()).total_within(u64::MAX),
                        "{queens:?}"
                    );
                }
            }
        }
    }

    /// These sizes use every bit of a key, and take too long to count in full.
    #[test]
    fn units_of_20_and_21_agree_with_plain_search() {
        for (n, queens) in [(20, [(0, 1), (4, 17)]), (21, [(1, 0), (3, 19)])] {
            let size = Size::new(n).unwrap();
            let queens = Placement::new(size, &queens.map(|(row, column)| Square::new(row, column))).unwrap();
            let (mut given, turned) = (GivenJoin::new(&queens), turned(&queens));
            let mut all = 0;
            for unit in [2, 3, 4].map(|part| given.units() / part) {
                let mut allowed = vec![size.mask() ^ given.units[unit]; n.div_ceil(2)];
                allowed.resize(n, given.units[unit]);
                turned.iter().for_each(|queen| allowed[queen.row] = 1 << queen.column);
                let expected = search(&allowed).len() as u64;
                assert_eq!(given.count_unit(unit), expected, "n = {n}");
                all += expected;
            }
            assert!(all > 0);
        }
    }
}
