//! Tests single units against plain search, at sizes that are too slow to count in full.

use super::halves::{Halves, units};
use super::key::Geometry;
use super::quadrants::Columns;
use crate::board::{Solution, Square, Symmetry, Threats, bits};

/// Every solution in which each row keeps to its `allowed` columns.
pub fn search(allowed: &[u32]) -> Vec<Solution> {
    fn extend(allowed: &[u32], columns: &mut Vec<u8>, threats: Threats, found: &mut Vec<Solution>) {
        let Some(&row) = allowed.get(columns.len()) else {
            return found.push(Solution::new(columns).unwrap());
        };
        for column in bits(threats.free(row)) {
            columns.push(column as u8);
            extend(allowed, columns, threats.below(1 << column), found);
            columns.pop();
        }
    }
    let mut found = Vec::new();
    extend(allowed, &mut Vec::new(), Threats::default(), &mut found);
    found
}

/// Every solution whose rows above the middle use just the columns of `top`.
fn solutions_under(n: usize, top: Columns, with_middle: bool) -> Vec<Solution> {
    let h = n / 2;
    let columns = bits(top.left).map(|x| h - 1 - x).chain(bits(top.right).map(|x| n - h + x));
    let top = columns.fold(u32::from(with_middle) << h, |mask, column| mask | 1 << column);
    let mut allowed = vec![top; h];
    allowed.resize(n, !top & ((1 << n) - 1));
    search(&allowed)
}

/// What an odd board's unit should add up to, from the rules in `halves`.
fn plainly(n: usize, unit: Columns) -> u64 {
    let h = n / 2;
    let middle = |solution: &Solution| usize::from(solution.columns()[h]);
    if (unit.left.count_ones() + unit.right.count_ones()) as usize == h {
        let all = (1 << h) - 1;
        let mut class = vec![(unit.left, unit.right), (unit.right, unit.left)];
        class.extend([(unit.left ^ all, unit.right ^ all), (unit.right ^ all, unit.left ^ all)]);
        class.sort_unstable();
        class.dedup();
        let centred = solutions_under(n, unit, false)
            .iter()
            .filter(|found| found.queens().any(|queen| queen == Square::new(h, h)))
            .count();
        return (class.len() * centred) as u64;
    }
    let is_kept = |found: &&Solution| {
        middle(found) > h && h - middle(&Symmetry::Diagonal.of(found)) > middle(found) - h
    };
    8 * solutions_under(n, unit, true).iter().filter(is_kept).count() as u64
}

fn compare(n: usize, samples: usize) {
    let geometry = Geometry::new(n);
    let (units, mut halves, mut all) = (units(geometry), Halves::new(geometry, false), 0);
    for &unit in units.iter().skip(units.len() / samples / 2).step_by(units.len() / samples) {
        let mut sum = 0;
        halves.run(unit, &mut |batch| sum += u64::from(batch.weight) * batch.sieve.count(batch.bottoms));
        assert_eq!(sum, plainly(n, unit), "n = {n}");
        all += sum;
    }
    assert!(all > 0);
}

#[test]
fn units_of_13_and_19_agree_with_plain_search() {
    compare(13, 500);
    compare(19, 12);
}

#[test]
fn units_of_21_agree_with_plain_search() {
    compare(21, 8);
}
