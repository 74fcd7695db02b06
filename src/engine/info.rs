//! Reads the score in an engine's `info` lines.

use crate::chess::Advantage;

/// The score of the best line at the end of a search, for the side to move.
pub(super) fn last_score(lines: &[String]) -> Option<Advantage> {
    lines.iter().rev().find_map(|line| read_score(line))
}

fn read_score(line: &str) -> Option<Advantage> {
    // All that follows `string` is free text.
    let words: Vec<&str> = line
        .split_whitespace()
        .take_while(|&word| word != "string")
        .collect();
    let after = |name: &str| Some(&words[words.iter().position(|&word| word == name)? + 1..]);

    let is_best_line = after("multipv").is_none_or(|rest| rest.first() == Some(&"1"));
    if words.first() != Some(&"info") || !is_best_line {
        return None;
    }
    match after("score")? {
        ["cp", centipawns, ..] => Some(Advantage::centipawns(centipawns.parse().ok()?)),
        ["mate", moves, ..] if moves.parse::<i32>().ok()? > 0 => Some(Advantage::MATES),
        ["mate", ..] => Some(-Advantage::MATES),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(answer: &str) -> Option<Advantage> {
        last_score(&answer.lines().map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn the_last_score_of_the_best_line_counts() {
        let answer = "info depth 1 score cp 5\n\
            info depth 2 multipv 1 score cp -31 upperbound pv e2e4\n\
            info depth 2 multipv 2 score cp -90\n\
            info string score cp 7\n\
            bestmove e2e4";
        assert_eq!(score(answer), Some(Advantage::centipawns(-31)));
    }

    #[test]
    fn a_mate_has_its_side_and_a_broken_line_no_score() {
        assert_eq!(score("info score mate 3"), Some(Advantage::MATES));
        assert_eq!(score("info score mate -3"), Some(-Advantage::MATES));
        assert_eq!(score("info score mate 0"), Some(-Advantage::MATES));
        assert_eq!(score("info score cp\ninfo score\ninfo multipv"), None);
    }
}
