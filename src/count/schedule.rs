use std::ops::Range;

/// The units to run at `steps`, out of `units` in all.
///
/// Neighbouring units take about the same time, and distant ones differ widely. Stepping through them by the golden
/// ratio makes any range of steps a fair sample, so that progress predicts the time left.
pub fn scattered(units: usize, steps: Range<usize>) -> impl Iterator<Item = usize> {
    let length = units as u64;
    let mut stride = length * 618_034 / 1_000_000;
    while gcd(stride, length) > 1 {
        stride += 1;
    }
    (steps.start..steps.end.min(units)).map(move |step| (step as u64 * stride % length) as usize)
}

const fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[test]
fn every_unit_comes_once() {
    for units in 0..200 {
        let mut order: Vec<_> = scattered(units, 0..usize::MAX).collect();
        order.sort_unstable();
        assert!(order.into_iter().eq(0..units));
    }
}
