//! The names of openings that are built in. They are Lichess's (CC0), from <https://github.com/lichess-org/chess-openings>.
//!
//! Each row of the table is the hash of a position, its code and name, and the moves to it. The hashes spare a run the
//! replay of every line, which would take longer than a question to an index. A test holds them to the moves.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

const TABLE: &str = include_str!("../../data/openings.tsv");

/// The length of the longest line in the table, in half-moves.
pub(super) const MAX_PLIES: usize = 36;

/// The name of a position.
#[derive(Clone, Copy)]
pub(crate) struct Opening<'a> {
    /// The opening's code, as in the ECO tag.
    pub(crate) code: Option<&'a str>,
    pub(crate) name: Option<&'a str>,
    /// The code and the name together, for display.
    pub(crate) title: &'a str,
}

pub(super) fn opening_at(hash: u64) -> Option<Opening<'static>> {
    /// The text from the second column of each row on.
    static BY_HASH: LazyLock<FxHashMap<u64, &str>> = LazyLock::new(|| {
        let row_starts = memchr::memchr_iter(b'\n', TABLE.as_bytes()).map(|line_end| line_end + 1);
        let read_row = |start: usize| {
            let (hash, rest) = TABLE[start..].split_at_checked(16)?;
            Some((u64::from_str_radix(hash, 16).ok()?, &rest[1..]))
        };
        Vec::from_iter(row_starts.filter_map(read_row))
            .into_iter()
            .collect()
    });
    let (title, _) = BY_HASH.get(&hash)?.split_once('\t')?;
    let (code, name) = title.split_once(' ')?;
    Some(Opening {
        code: Some(code),
        name: Some(name),
        title,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::position_hash;
    use crate::testing::line;

    /// `BLESS=1 cargo test` writes the hashes of rows that were added.
    #[test]
    fn each_hash_is_that_of_its_moves_and_of_no_other_row() {
        let (header, rows) = TABLE.split_once('\n').unwrap();
        let mut expected = format!("{header}\n");
        let mut lengths = FxHashMap::default();
        for row in rows.lines() {
            let [_, title, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let states = line("startpos", moves);
            let hash = position_hash(states.last().unwrap());
            assert_eq!(lengths.insert(hash, states.len() - 1), None, "{row}");
            expected += &format!("{hash:016x}\t{title}\t{moves}\n");
        }
        assert_eq!(lengths.into_values().max(), Some(MAX_PLIES));
        if std::env::var_os("BLESS").is_some() {
            return std::fs::write("data/openings.tsv", expected).unwrap();
        }
        assert!(expected == TABLE, "run `BLESS=1 cargo test`");
    }
}
