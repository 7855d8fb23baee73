//! Lists of keys that are filled without branching: every key is written, and the end advances only if it is kept.

use super::key::{Key, mirror};

/// A list that keeps its memory when cleared.
#[derive(Default)]
pub struct KeyList {
    buffer: Vec<Key>,
    len: usize,
}

impl KeyList {
    #[inline]
    pub fn keys(&self) -> &[Key] {
        &self.buffer[..self.len]
    }

    #[inline]
    pub fn keys_mut(&mut self) -> &mut [Key] {
        &mut self.buffer[..self.len]
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    pub const fn clear(&mut self) {
        self.len = 0;
    }

    /// Appends each of `keys` that shares no diagonal with `with`.
    #[inline(always)]
    pub fn add_disjoint(&mut self, keys: &[Key], with: Key) {
        let mut end = Appender::of(self, keys.len());
        for &key in keys {
            // SAFETY: at most all of `keys` are kept.
            unsafe { end.offer(key, key & with == 0) };
        }
    }

    /// Appends every half made of a left and a right placement that share no diagonal with each other or with
    /// `others`.
    #[inline(always)]
    pub fn add_joined(&mut self, lefts: &[Key], rights: &[Key], others: Key) {
        // Buckets are short, so leaving a loop costs more than running it. Taking the rights four at a
        // time makes fewer loops; the gaps are filled with a key that clashes with everything.
        let mut end = Appender::of(self, lefts.len() * rights.len());
        for first in (0..rights.len()).step_by(4) {
            let four: [Key; 4] = std::array::from_fn(|i| {
                let right = mirror(rights[(first + i).min(rights.len() - 1)]);
                let is_gap = (first + i >= rights.len()) | (right & others != 0);
                right | others | Key::from(is_gap).wrapping_neg()
            });
            for &left in lefts {
                for right in four {
                    // SAFETY: only real pairs are kept. No right uses bit 0, and with it even an empty
                    // left clashes with a gap.
                    unsafe { end.offer(left | right, (left | 1) & right == 0) };
                }
            }
        }
    }
}

/// The end of a list that is being filled. The list takes its new length when this is dropped.
struct Appender<'a> {
    list: &'a mut KeyList,
    next: *mut Key,
}

impl<'a> Appender<'a> {
    /// Makes room for `more` keys, and for one that is written and not kept.
    #[inline(always)]
    fn of(list: &'a mut KeyList, more: usize) -> Self {
        if list.buffer.len() <= list.len + more {
            list.buffer.resize(list.len + more + list.len / 4 + 1, 0);
        }
        let next = list.buffer.as_mut_ptr().wrapping_add(list.len);
        Self { list, next }
    }

    /// # Safety
    /// No more keys may be kept than room was made for.
    #[inline(always)]
    unsafe fn offer(&mut self, key: Key, keep: bool) {
        // SAFETY: `next` is within the room, as the caller promises.
        unsafe { self.next.write(key) };
        self.next = self.next.wrapping_add(usize::from(keep));
    }
}

impl Drop for Appender<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.list.len = (self.next.addr() - self.list.buffer.as_ptr().addr()) / size_of::<Key>();
    }
}

/// Moves the keys that use any of some diagonals to the front, and counts them.
#[inline(never)]
pub fn move_users_first(keys: &mut [Key], diagonals: Key) -> usize {
    let mut users = 0;
    for i in 0..keys.len() {
        let uses = keys[i] & diagonals != 0;
        keys.swap(i, users);
        users += usize::from(uses);
    }
    users
}

/// A list divided into runs, each with a weight: the number of solutions that a match with one of its keys stands
/// for.
#[derive(Default)]
pub struct WeightedList {
    pub list: KeyList,
    ends: Vec<(usize, u32)>,
}

impl WeightedList {
    pub fn clear(&mut self) {
        self.list.clear();
        self.ends.clear();
    }

    /// Gives a weight to the keys from the last run's end up to `end`.
    #[inline]
    pub fn set_weight(&mut self, end: usize, weight: u32) {
        self.ends.pop_if(|(_, last)| *last == weight);
        self.ends.push((end, weight));
    }

    pub fn runs(&self) -> impl Iterator<Item = (&[Key], u32)> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&(end, weight)| (&self.list.keys()[std::mem::replace(&mut start, end)..end], weight))
    }
}
