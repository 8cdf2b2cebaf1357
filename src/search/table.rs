//! A map from keys to numbers: an array where the keys are few enough, and hashed otherwise.

#![expect(clippy::cast_possible_truncation, reason = "every cast follows a range check")]

use rustc_hash::FxHashMap;

/// The array is zeroed lazily by the system, so only the pages that a search touches count.
const MOST_SLOTS: u64 = 1 << 26;
/// One big map would stall the screen, and need half as much memory again, each time it grew.
const SHARDS: u64 = 64;
const EMPTY: u32 = 0;
const HASHED: u32 = u32::MAX;

#[derive(Debug)]
pub struct Table {
    /// A value plus one, or `EMPTY`, or `HASHED` for a value too large for its slot.
    slots: Vec<u32>,
    shards: Vec<FxHashMap<u64, u64>>,
}

impl Table {
    pub fn new(key_count: Option<u64>) -> Self {
        let slots = key_count.filter(|&count| count <= MOST_SLOTS).unwrap_or(0);
        Self { slots: vec![EMPTY; slots as usize], shards: Vec::new() }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        match usize::try_from(key).ok().and_then(|index| self.slots.get(index)) {
            Some(&EMPTY) => None,
            Some(&HASHED) | None => self.get_hashed(key),
            Some(&slot) => Some(u64::from(slot - 1)),
        }
    }

    #[inline]
    pub fn set(&mut self, key: u64, value: u64) {
        match usize::try_from(key).ok().and_then(|index| self.slots.get_mut(index)) {
            Some(slot) if value < u64::from(HASHED - 1) => *slot = value as u32 + 1,
            Some(slot) => {
                *slot = HASHED;
                self.set_hashed(key, value);
            }
            None => self.set_hashed(key, value),
        }
    }

    /// Reads the slots of `keys`, so that they are in the cache when they are asked for.
    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = u64>) {
        let slots = keys.filter_map(|key| self.slots.get(usize::try_from(key).ok()?));
        std::hint::black_box(slots.fold(0, |all, slot| all | slot));
    }

    #[inline(never)]
    fn get_hashed(&self, key: u64) -> Option<u64> {
        self.shards.get(shard_of(key))?.get(&key).copied()
    }

    #[inline(never)]
    fn set_hashed(&mut self, key: u64, value: u64) {
        self.shards.resize_with(SHARDS as usize, FxHashMap::default);
        self.shards[shard_of(key)].insert(key, value);
    }
}

/// The last shard gets twice the keys of the first, or they would all grow at the same moment.
fn shard_of(key: u64) -> usize {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    const ONE: u64 = 1 << 16;
    let fraction = key.wrapping_mul(GOLDEN_RATIO) / (u64::MAX / ONE + 1);
    (SHARDS * fraction * (4 * ONE - fraction) / (3 * ONE * ONE)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_fill_at_rates_up_to_two_to_one() {
        let mut counts = [0; SHARDS as usize];
        (0..64_000).for_each(|key| counts[shard_of(key)] += 1);
        assert_eq!([counts[0] / 100, counts[63] / 100], [7, 14]);
    }

    #[test]
    fn any_value_can_be_stored_under_any_key() {
        let mut table = Table::new(Some(4));
        let edge = u64::from(u32::MAX);
        for key in [0, 3, 4, u64::MAX] {
            assert_eq!(table.get(key), None);
            for value in [u64::MAX, edge, edge - 1, edge - 2, 0] {
                table.set(key, value);
                assert_eq!(table.get(key), Some(value));
            }
        }
    }
}
