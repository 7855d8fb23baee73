//! A *key* is the set of diagonals that the queens of one half occupy, of those that cross the cut between the
//! halves.
//!
//! Each half is described as if it lay on top. A diagonal is named by how far from the centre it
//! crosses the cut, on which side, and whether it runs outward or inward as it gets there. Those
//! four kinds are the four 16-bit fields of a key:
//!
//! | Field | Crosses on the | Runs | Is, in the other half, field |
//! | --- | --- | --- | --- |
//! | 0 | left | outward | 1 |
//! | 1 | left | inward | 0 |
//! | 2 | right | outward | 3 |
//! | 3 | right | inward | 2 |
//!
//! Two quadrants of one half can share only diagonals that cross the cut, so their keys also show whether they
//! attack each other.

/// A set of diagonals.
pub type Key = u64;

/// A field's diagonals start at this bit, which makes the field a byte offset into the sieve.
pub const SHIFT: usize = 5;

/// The fields of a key.
pub const FIELDS: usize = 4;

/// The diagonal of a field that crosses the cut `distance` squares from the centre.
const fn diagonal(field: usize, distance: usize) -> Key {
    1 << (16 * field + SHIFT + distance - 1)
}

/// Swaps left and right.
pub const fn mirror(key: Key) -> Key {
    key.rotate_left(32)
}

/// Writes a left quadrant's number into bits that no diagonal uses while n ≤ 17.
pub const fn tag(number: u16) -> Key {
    (number & 0xff).rotate_right(3) as Key | ((number >> 8).rotate_right(3) as Key) << 16
}

/// Reads a half's left quadrant's number back. The right one's is in the mirrored key.
pub const fn untag(key: Key) -> u16 {
    (key as u16).rotate_left(3) & 0xff | ((key >> 16) as u16).rotate_left(3) << 8
}

/// One diagonal that runs through both halves, as each of them names it.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub top: Key,
    pub bottom: Key,
}

/// The keys of one board size.
#[derive(Clone, Copy)]
pub struct Geometry {
    /// The side of a quadrant.
    pub h: usize,
    /// Whether a middle row and column lie between the quadrants.
    pub odd: bool,
}

impl Geometry {
    pub const fn new(n: usize) -> Self {
        Self { h: n / 2, odd: n % 2 == 1 }
    }

    /// The long diagonal through the left quadrant. It uses a bit that field 3 leaves free.
    pub const fn long(self) -> Key {
        diagonal(3, self.h)
    }

    /// Two marker bits that no diagonal of an even board uses. Each is the other's mirror image, so a left and a
    /// right quadrant are never joined if they have different marks.
    pub const fn clashing_marks(self) -> [Key; 2] {
        if self.odd { [0, 0] } else { [diagonal(0, self.h), diagonal(2, self.h)] }
    }

    /// The key of a queen in the left quadrant, `x` columns from its inner edge and `y` rows from the cut.
    pub const fn queen(self, x: usize, y: usize) -> Key {
        let distance = x + y + 1 + self.odd as usize;
        let outward = if distance < self.h + self.odd as usize { diagonal(0, distance) } else { 0 };
        let inward = if x > y {
            diagonal(1, x - y)
        } else if x < y {
            diagonal(2, y - x)
        } else {
            self.long()
        };
        outward | inward
    }

    /// A spare bit for that queen's outward diagonal, if the diagonal ends before the cut. It is needed only to
    /// test against a given queen in the same quadrant. The corner's one-square diagonal needs none.
    pub const fn far_mark(self, x: usize, y: usize) -> Key {
        const SPARE_BITS: [usize; 9] = [1, 2, 3, 4, 16, 17, 18, 19, 20];
        match (x + y + 1).checked_sub(self.h) {
            Some(far) if far + 1 < self.h => 1 << SPARE_BITS[far],
            _ => 0,
        }
    }

    /// The queen of an odd board's middle column, `distance` rows from the middle row.
    pub const fn middle_column_queen(distance: usize) -> Key {
        diagonal(0, distance) | diagonal(2, distance)
    }

    /// The queen of an odd board's middle row, `distance` columns right of the centre.
    pub const fn middle_row_queen(self, distance: usize) -> Key {
        // At the edge, the long diagonal uses the bit that this queen's inward diagonal would have.
        diagonal(2, distance) | diagonal(3, if distance < self.h { distance } else { distance + 1 })
    }

    /// Where the top includes the middle row, its ends reach the bottom on two more diagonals.
    pub const fn edge_crossings(self) -> [Crossing; 2] {
        let (top, bottom) = (diagonal(3, self.h + 1), diagonal(2, self.h));
        [Crossing { top, bottom }, Crossing { top: mirror(top), bottom: mirror(bottom) }]
    }

    /// The diagonals that both halves can use, the longest first. The two main ones are left out unless `with_long`
    /// is set, because symmetry often keeps the tops off them.
    pub fn crossings(self, with_long: bool) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        if with_long {
            let (left, right) = (self.long(), mirror(self.long()));
            crossings.push(Crossing { top: left, bottom: right });
            crossings.push(Crossing { top: right, bottom: left });
        }
        for distance in 1..self.h {
            for field in [0, 2, 1, 3] {
                crossings
                    .push(Crossing { top: diagonal(field, distance), bottom: diagonal(field ^ 1, distance) });
            }
        }
        crossings
    }
}
