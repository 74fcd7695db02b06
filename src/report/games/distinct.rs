//! Leaves out each line of FEN or EPD whose position has been written before.

use super::Aggregator;
use crate::base::Result;
use crate::identity::duplicates::DistinctPositions;
use crate::report::Print;

/// The number of fields of a FEN that make up the position. The counters follow them.
const POSITION_FIELDS: usize = 4;

impl Aggregator for DistinctPositions {
    fn add(&mut self, written: &[u8], print: Print<'_>) -> Result<()> {
        let mut new_lines = Vec::new();
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', written) {
            if self.is_new(position_in(&written[start..end])) {
                new_lines.extend_from_slice(&written[start..=end]);
            }
            start = end + 1;
        }
        print(&new_lines)
    }
}

fn position_in(line: &[u8]) -> &[u8] {
    let mut ends = memchr::memchr_iter(b' ', line).chain([line.len()]);
    let end = ends.nth(POSITION_FIELDS - 1).unwrap_or(line.len());
    // The checks that are left in three-check, such as `3+2`, are part of the position.
    match ends.next() {
        Some(next_end) if line[end..next_end].contains(&b'+') => &line[..next_end],
        _ => &line[..end],
    }
}
