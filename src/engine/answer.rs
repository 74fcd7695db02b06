//! Reads an engine's answer to `go perft`, which UCI does not define and engines word in many ways.

use crate::chess::Square;

/// The count that an engine gives for one of its moves.
pub(super) struct MoveCount {
    pub(super) uci: String,
    pub(super) nodes: u128,
}

/// An engine that has no `go perft` may take it for `go`, and end with its best move.
pub(super) fn is_last_line(line: &str) -> bool {
    read_total(line).is_some() || line.starts_with("bestmove")
}

/// The counts of a whole answer, or why it makes no sense.
pub(super) fn read_counts(lines: &[String]) -> Result<Vec<MoveCount>, String> {
    let Some(total) = lines.last().and_then(|line| read_total(line)) else {
        return Err("it searched for a move, so it may not have `go perft`".to_owned());
    };

    let counts: Vec<MoveCount> = lines
        .iter()
        .filter_map(|line| read_move_count(line))
        .collect();
    let sum = counts
        .iter()
        .map(|count| count.nodes)
        .fold(0, u128::saturating_add);
    if sum != total {
        return Err(format!(
            "its lines like `e2e4: 20` add up to {sum}, but its total is {total}"
        ));
    }
    Ok(counts)
}

/// Reads `e2e4: 20`, with or without the colon.
fn read_move_count(line: &str) -> Option<MoveCount> {
    let words: Vec<&str> = line
        .split([' ', '\t', ':'])
        .filter(|word| !matches!(*word, "" | "-"))
        .collect();
    let [uci, nodes] = words[..] else {
        return None;
    };
    if !is_uci_move(uci.as_bytes()) {
        return None;
    }
    Some(MoveCount {
        uci: uci.to_ascii_lowercase(),
        nodes: nodes.parse().ok()?,
    })
}

/// Two squares, and perhaps a letter for a promotion.
fn is_uci_move(word: &[u8]) -> bool {
    matches!(word.len(), 4 | 5)
        && Square::from_name(&word[..2]).is_some()
        && Square::from_name(&word[2..4]).is_some()
}

/// Reads `Nodes searched: 20`, `Total: 20`, or the number alone.
fn read_total(line: &str) -> Option<u128> {
    let line = line.to_ascii_lowercase();
    if line.starts_with("nodes") || line.starts_with("total") {
        line.split([' ', ':', '='])
            .find_map(|word| word.parse().ok())
    } else {
        line.parse().ok()
    }
}
