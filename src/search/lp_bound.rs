//! The linear-programming bound: many positions without a solution cannot be completed even with fractions of
//! queens.
//!
//! Give each line (row, column or diagonal) a price, and let a queen pay the prices of the four lines through its
//! square. No two queens share a line, so together they pay at most the sum of all prices. If even the cheapest
//! squares of the empty rows cost more than that sum, there is no completion. A line that must get a queen is
//! certainly paid for, so its price may be negative.
//!
//! These prices are the dual variables of the linear programme that places as many fractional queens as it can,
//! with at most 1 on each line. They are found by the primal-dual method of Chambolle and Pock: fractions grow on
//! cheap squares, and prices rise on overloaded lines. That part is inexact, and may miss a proof. The final check
//! uses integers, and is valid for any prices.

use crate::board::{Size, Square, bits};
use crate::count::position::{Allowed, DIAGONALS, Diagonals, Position};

/// The diagonals, then the rows, then the columns.
const LINES: usize = DIAGONALS + 2 * Size::MAX;

/// How many sets of prices are checked for one position, and how many rounds of updates come before each check.
const CHECKS: usize = 4;
const ROUNDS: usize = 16;

/// The step sizes for prices and fractions. The method converges if their product is at most 1/4, since a square
/// has 4 lines.
const PRICE_STEP: f32 = 0.3;
const FRACTION_STEP: f32 = 0.25 / PRICE_STEP;

/// The check multiplies prices by this, and rounds them to integers.
const UNITS: f32 = 1_048_576.0;

/// The lowest price of a required diagonal, in those units. The proof is valid for any limit.
const LOWEST_PRICE: i32 = -8 * UNITS as i32;

/// Fractions and prices. They are kept from one position to the next, which is usually similar.
#[derive(Debug, Clone)]
pub(super) struct LpBound {
    /// The fraction of a queen on each square.
    fractions: [[f32; Size::MAX]; Size::MAX],
    prices: [f32; LINES],
    /// The sum of the fractions on each line, extrapolated by one step.
    loads: [f32; LINES],
    /// How many times a fraction has been updated, as a measure of the work done.
    pub adjustments: u64,
}

/// A free square.
struct FreeSquare {
    square: Square,
    lines: [u8; 4],
}

impl FreeSquare {
    const fn new(square: Square) -> Self {
        let [rising, falling] = Position::diagonals_through(square);
        let (row, column) = (DIAGONALS + square.row, DIAGONALS + Size::MAX + square.column);
        Self { square, lines: [rising as u8, falling as u8, row as u8, column as u8] }
    }

    fn lines(&self) -> impl Iterator<Item = usize> {
        self.lines.into_iter().map(usize::from)
    }
}

impl LpBound {
    pub const fn new() -> Self {
        Self {
            fractions: [[0.0; Size::MAX]; Size::MAX],
            prices: [0.25; LINES],
            loads: [0.0; LINES],
            adjustments: 0,
        }
    }

    pub const fn fraction(&self, square: Square) -> f32 {
        self.fractions[square.row][square.column]
    }

    /// The sum of the fractions on each diagonal.
    pub fn diagonal_loads(&self) -> &[f32] {
        &self.loads[..DIAGONALS]
    }

    /// `true` proves that no completion has a queen on each of the diagonals `required`.
    pub fn refutes(&mut self, position: &Position, allowed: &Allowed, required: Diagonals) -> bool {
        let free = bits(position.rows).flat_map(|row| position.in_row(row, allowed).squares());
        let squares: Vec<_> = free.map(FreeSquare::new).collect();
        let mut lengths = [0.0; LINES];
        squares.iter().flat_map(FreeSquare::lines).for_each(|line| lengths[line] += 1.0);
        // No queen can pay for a line without a free square, so its price falls to the minimum at once.
        let steps = lengths.map(|length| PRICE_STEP / f32::max(length, 1e-3));
        let is_required = |line: usize| line < DIAGONALS && required >> line & 1 == 1;
        let floors = std::array::from_fn(|line| if is_required(line) { LOWEST_PRICE } else { 0 });

        (0..CHECKS).any(|_| {
            for _ in 0..ROUNDS {
                self.adjust_fractions(&squares);
                self.adjust_prices(&steps, &floors);
            }
            let prices = std::array::from_fn(|line| floors[line].max((self.prices[line] * UNITS) as i32));
            is_proof(&prices, position.rows, &squares)
        })
    }

    fn adjust_fractions(&mut self, squares: &[FreeSquare]) {
        self.adjustments += squares.len() as u64;
        self.loads = [0.0; LINES];
        for free in squares {
            let cost: f32 = free.lines().map(|line| self.prices[line]).sum();
            let fraction = &mut self.fractions[free.square.row][free.square.column];
            let before = *fraction;
            *fraction = at_least(0.0, before + FRACTION_STEP * (1.0 - cost));
            // Prices follow the extrapolated fraction. Without that, the two would oscillate for ever.
            let ahead = 2.0 * *fraction - before;
            free.lines().for_each(|line| self.loads[line] += ahead);
        }
    }

    fn adjust_prices(&mut self, steps: &[f32; LINES], floors: &[i32; LINES]) {
        for (line, price) in self.prices.iter_mut().enumerate() {
            *price = at_least(floors[line] as f32 / UNITS, *price + steps[line] * (self.loads[line] - 1.0));
        }
    }
}

/// Quicker than `f32::max`, which must allow for NaN.
fn at_least(floor: f32, value: f32) -> f32 {
    if value < floor { floor } else { value }
}

/// Whether the queens of the empty `rows` would have to pay more than the sum of all prices.
fn is_proof(prices: &[i32; LINES], rows: u32, squares: &[FreeSquare]) -> bool {
    let mut cheapest = [i64::from(i32::MAX); Size::MAX];
    for free in squares {
        let cost = free.lines().map(|line| i64::from(prices[line])).sum();
        cheapest[free.square.row] = cheapest[free.square.row].min(cost);
    }
    let least_paid: i64 = bits(rows).map(|row| cheapest[row]).sum();
    least_paid > prices.iter().copied().map(i64::from).sum()
}
