//! The seven algorithms, one to a file, and the table that names them.

mod bitmask;
mod fewest;
mod forward;
mod marks;
mod min_conflicts;
mod scan;
mod sets;

use std::marker::PhantomData;

use serde::Deserialize;

use super::run::StepSource;
use super::tree::TreeSteps;
use super::walk::Backtracking;
use super::{Effort, Meter};
use crate::board::{Error, Square};

/// A way to find solutions. All that backtrack try columns from the left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Marks a queen's eight directions in a matrix, which it saves and restores.
    #[default]
    Marks,
    /// Compares a square with each earlier queen.
    Scan,
    /// Keeps the columns and diagonals in use in three sets.
    Sets,
    /// Shifts three masks, and never looks at an attacked square.
    Bitmask,
    /// Keeps each open row's remaining squares, and turns back when one has none.
    Forward,
    /// As `Forward`, but fills next the row with the fewest squares.
    Fewest,
    /// Repairs a random full board, one attacked queen at a time.
    MinConflicts,
}

impl Algorithm {
    pub(super) fn runner(self) -> &'static dyn Runner {
        match self {
            Self::Marks => &Backtrack::<marks::MarkMatrix>(PhantomData),
            Self::Scan => &Backtrack::<scan::Scan>(PhantomData),
            Self::Sets => &Backtrack::<sets::Sets>(PhantomData),
            Self::Bitmask => &Backtrack::<bitmask::Bitmask>(PhantomData),
            Self::Forward => &Backtrack::<forward::Forward<forward::Topmost>>(PhantomData),
            Self::Fewest => &Backtrack::<forward::Forward<fewest::Fewest>>(PhantomData),
            Self::MinConflicts => &min_conflicts::MinConflicts,
        }
    }
}

/// What every algorithm can do.
pub(super) trait Runner {
    /// Prepares its steps for seeking, or refuses an n above its limit.
    fn steps(&self, n: usize, seed: u32) -> Result<Box<dyn StepSource + Send + Sync>, Error>;

    /// Does [`Meter::advance`].
    fn advance(&self, meter: &mut Meter, steps: u64) -> Option<Effort>;
}

/// Any backtracking algorithm as a [`Runner`].
struct Backtrack<A>(PhantomData<A>);

impl<A: Backtracking + 'static> Runner for Backtrack<A> {
    fn steps(&self, n: usize, _seed: u32) -> Result<Box<dyn StepSource + Send + Sync>, Error> {
        Ok(Box::new(TreeSteps::<A>::new(n)?))
    }

    fn advance(&self, meter: &mut Meter, steps: u64) -> Option<Effort> {
        meter.backtrack::<A>(steps)
    }
}

/// The columns that a queen attacks in another row, as a mask.
const fn attacked(queen: Square, row: usize) -> u32 {
    let (column, distance) = (1 << queen.column, queen.row.abs_diff(row));
    column | column << distance | column >> distance
}
