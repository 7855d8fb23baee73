//! How much work the teaching algorithm does under a node, measured quickly with bitmasks.

use crate::board::{Size, Threats, bits};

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
    remembered: Vec<(Threats, Subtree)>,
}

impl Subtrees {
    pub fn new(size: Size) -> Self {
        let mut remembered = Vec::new();
        measure(size, Threats::default(), REMEMBERED_ROWS + 1, &mut remembered);
        Self { size, remembered }
    }

    /// The subtree under the queens in `columns`, which must be at peace.
    pub fn under(&self, columns: &[u8]) -> Subtree {
        let threats = after(columns);
        let known = self.remembered.iter().find(|(key, _)| *key == threats);
        known.map_or_else(|| measure(self.size, threats, 0, &mut Vec::new()), |&(_, subtree)| subtree)
    }

    /// Where the next row's queen can stand.
    pub fn free_columns(&self, columns: &[u8]) -> impl Iterator<Item = u8> + use<> {
        bits(after(columns).free(self.size.mask())).map(|column| column as u8)
    }
}

fn after(columns: &[u8]) -> Threats {
    columns.iter().fold(Threats::default(), |threats, &column| threats.below(1 << column))
}

fn measure(
    size: Size,
    threats: Threats,
    levels_to_keep: usize,
    kept: &mut Vec<(Threats, Subtree)>,
) -> Subtree {
    let full = threats.columns == size.mask();
    let mut subtree =
        Subtree { tested: if full { 0 } else { size.get() as u32 }, placed: 0, found: full.into() };
    for column in bits(threats.free(size.mask())) {
        let below = measure(size, threats.below(1 << column), levels_to_keep.saturating_sub(1), kept);
        subtree.tested += below.tested;
        subtree.placed += below.placed + 1;
        subtree.found += below.found;
    }
    if levels_to_keep > 0 {
        kept.push((threats, subtree));
    }
    subtree
}
