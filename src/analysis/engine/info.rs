//! Reads an engine's `info` lines.

use std::str::FromStr;

use crate::chess::Advantage;

/// An engine's score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EngineScore {
    Centipawns(i32),
    /// Mate in this many moves. It is 0 or less if the side to move is mated.
    Mate(i32),
}

impl From<EngineScore> for Advantage {
    fn from(score: EngineScore) -> Self {
        match score {
            EngineScore::Centipawns(centipawns) => Self::centipawns(centipawns),
            EngineScore::Mate(1..) => Self::MATES,
            EngineScore::Mate(_) => -Self::MATES,
        }
    }
}

/// What one `info` line says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Info {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    /// The rank of the line among the best, from 1.
    pub(super) rank: Option<usize>,
    pub(super) score: Option<EngineScore>,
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
                "cp" => info.score = number(words.peek()).map(EngineScore::Centipawns),
                "mate" => {
                    info.score =
                        number::<i16>(words.peek()).map(|moves| EngineScore::Mate(moves.into()));
                }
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
            score: Some(EngineScore::Centipawns(-31)),
            is_bound: true,
            moves: vec!["e2e4".into(), "e7e5".into()],
        };
        assert_eq!(info, Some(expected));
    }

    #[test]
    fn a_mate_has_its_side_and_free_text_no_score() {
        let advantage = |line| Info::read(line).unwrap().score.map(Advantage::from);
        assert_eq!(advantage("info score mate 3"), Some(Advantage::MATES));
        assert_eq!(advantage("info score mate -3"), Some(-Advantage::MATES));
        assert_eq!(advantage("info score mate 0"), Some(-Advantage::MATES));
        assert_eq!(advantage("info string score cp 7"), None);
        assert_eq!(advantage("info score cp"), None);
    }
}
