//! Reads an engine's `info` lines.

use std::str::FromStr;

use crate::chess::Score;

/// What one `info` line says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Info {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    /// The rank of the line among the best, from 1.
    pub(super) rank: Option<usize>,
    /// The score for the side to move.
    pub(super) score: Option<Score>,
    /// Whether the score is only an upper or a lower bound.
    pub(super) is_bound: bool,
    /// The principal variation, in UCI.
    pub(super) moves: Vec<String>,
}

impl Info {
    /// `None` for any other line. A field that cannot be read is left empty.
    pub(super) fn read(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace().peekable();
        words.next_if_eq(&"info")?;

        let mut info = Self::default();
        while let Some(word) = words.next() {
            match word {
                "depth" => info.depth = number(words.peek()),
                "nodes" => info.nodes = number(words.peek()),
                "multipv" => info.rank = number(words.peek()),
                "cp" => info.score = number(words.peek()).map(Score::from_centipawns),
                "mate" => info.score = number(words.peek()).map(mate_score),
                "lowerbound" | "upperbound" => info.is_bound = true,
                "pv" => {
                    while let Some(uci) = words.next_if(|word| word.contains(char::is_numeric)) {
                        info.moves.push(uci.to_owned());
                    }
                }
                // All that follows is free text.
                "string" => break,
                _ => {}
            }
        }
        Some(info)
    }
}

/// Engines give a mate in 0 when the side to move is mated already.
fn mate_score(moves: i16) -> Score {
    Score::mate_in(if moves == 0 { -1 } else { moves.into() })
}

fn number<T: FromStr>(word: Option<&&str>) -> Option<T> {
    word?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fields_may_come_in_any_order() {
        let info =
            Info::read("info multipv 2 pv e2e4 e7e5 score cp -31 upperbound nodes 70 depth 3");
        let expected = Info {
            depth: Some(3),
            nodes: Some(70),
            rank: Some(2),
            score: Some(Score::from_centipawns(-31)),
            is_bound: true,
            moves: vec!["e2e4".into(), "e7e5".into()],
        };
        assert_eq!(info, Some(expected));
    }

    #[test]
    fn a_mate_has_its_side_and_free_text_no_score() {
        let score = |line| Info::read(line).unwrap().score;
        assert_eq!(score("info score mate 3"), Some(Score::mate_in(3)));
        assert_eq!(score("info score mate -3"), Some(Score::mate_in(-3)));
        assert_eq!(score("info score mate 0"), Some(Score::mate_in(-1)));
        assert_eq!(score("info string score cp 7"), None);
        assert_eq!(score("info score cp"), None);
    }
}
