//! How much work the teaching algorithm does under a node, measured quickly with bitmasks.

use crate::board::{Size, bits};

/// The steps taken between placing a queen and lifting her.
#[derive(Clone, Copy, Default)]
pub struct Subtree {
    pub tested: u32,
    pub placed: u32,
    pub found: u32,
}

impl Subtree {
    pub const fn steps(self) -> u32 {
        self.tested + 2 * self.placed + self.found
    }
}

/// The rows whose subtrees are remembered. Under them, measuring takes microseconds.
const REMEMBERED_ROWS: usize = 2;

pub struct Subtrees {
    size: Size,
    remembered: Vec<(Lines, Subtree)>,
}

/// The attacked squares of the next row.
#[derive(Clone, Copy, Default, PartialEq)]
struct Lines {
    columns: u32,
    rightward: u32,
    leftward: u32,
}

impl Lines {
    fn after(columns: &[u8]) -> Self {
        columns.iter().fold(Self::default(), |lines, &column| lines.with(column.into()))
    }

    const fn with(self, column: usize) -> Self {
        let queen = 1 << column;
        Self {
            columns: self.columns | queen,
            rightward: (self.rightward | queen) << 1,
            leftward: (self.leftward | queen) >> 1,
        }
    }

    fn free(self, size: Size) -> impl Iterator<Item = usize> {
        bits(size.mask() & !(self.columns | self.rightward | self.leftward))
    }
}

impl Subtrees {
    pub fn new(size: Size) -> Self {
        let mut remembered = Vec::new();
        measure(size, Lines::default(), REMEMBERED_ROWS + 1, &mut remembered);
        Self { size, remembered }
    }

    /// The subtree under the queens in `columns`, which must be at peace.
    pub fn under(&self, columns: &[u8]) -> Subtree {
        let lines = Lines::after(columns);
        let known = self.remembered.iter().find(|(key, _)| *key == lines);
        known.map_or_else(|| measure(self.size, lines, 0, &mut Vec::new()), |&(_, subtree)| subtree)
    }

    /// Where the next row's queen can stand.
    pub fn free_columns(&self, columns: &[u8]) -> impl Iterator<Item = u8> + use<> {
        Lines::after(columns).free(self.size).map(|column| column as u8)
    }
}

fn measure(size: Size, lines: Lines, levels_to_keep: usize, kept: &mut Vec<(Lines, Subtree)>) -> Subtree {
    let full = lines.columns == size.mask();
    let mut subtree =
        Subtree { tested: if full { 0 } else { size.get() as u32 }, placed: 0, found: full.into() };
    for column in lines.free(size) {
        let below = measure(size, lines.with(column), levels_to_keep.saturating_sub(1), kept);
        subtree.tested += below.tested;
        subtree.placed += below.placed + 1;
        subtree.found += below.found;
    }
    if levels_to_keep > 0 {
        kept.push((lines, subtree));
    }
    subtree
}
