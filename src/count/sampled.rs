//! Single work units against plain search, at the sizes that are too slow to count in full.

use super::halves::{Columns, Halves, units};
use super::key::Geometry;
use crate::board::{Solution, Square, Symmetry, bits};

/// Every solution whose rows above the middle use just the columns in `top`.
fn search(
    n: usize,
    top: u32,
    columns: &mut Vec<u8>,
    [used, right, left]: [u32; 3],
    found: &mut Vec<Solution>,
) {
    if columns.len() == n {
        return found.push(Solution::new(columns).unwrap());
    }
    let allowed = if columns.len() < n / 2 { top } else { !top & ((1 << n) - 1) };
    for column in bits(allowed & !(used | right | left)) {
        let queen = 1 << column;
        columns.push(column as u8);
        search(n, top, columns, [used | queen, (right | queen) << 1, (left | queen) >> 1], found);
        columns.pop();
    }
}

fn solutions_under(n: usize, top: Columns, with_middle: bool) -> Vec<Solution> {
    let h = n / 2;
    let columns = bits(top.left).map(|x| h - 1 - x).chain(bits(top.right).map(|x| n - h + x));
    let mut found = Vec::new();
    search(
        n,
        columns.fold(u32::from(with_middle) << h, |mask, column| mask | 1 << column),
        &mut Vec::new(),
        [0; 3],
        &mut found,
    );
    found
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
