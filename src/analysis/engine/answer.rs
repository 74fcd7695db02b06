//! Reads an engine's answer to `go perft`, which UCI does not define and engines word in many ways.

use crate::chess::Square;

/// The count that an engine gives for one of its moves.
pub(crate) struct MoveCount {
    pub(super) uci: String,
    pub(super) nodes: u128,
}

/// An answer to `go perft`, collected line by line.
pub(crate) struct PerftAnswer {
    depth: u8,
    counts: Vec<MoveCount>,
    total: Option<u128>,
}

impl PerftAnswer {
    pub(crate) fn new(depth: u8) -> Self {
        Self {
            depth,
            counts: Vec::new(),
            total: None,
        }
    }

    /// Takes in a line, and says whether it ends the answer. An engine that has no `go perft` may take that for `go`,
    /// and end with its best move.
    pub(crate) fn add_line(&mut self, line: &str) -> bool {
        self.counts.extend(read_move_count(line));
        self.total = read_total(line).or_else(|| self.total_in_info(line));
        self.total.is_some() || line.starts_with("bestmove")
    }

    /// The counts of a whole answer, or why it makes no sense.
    pub(crate) fn counts(self) -> Result<Vec<MoveCount>, String> {
        let Some(total) = self.total else {
            return Err("it searched for a move, so it may not have `go perft`".to_owned());
        };
        let counts = self.counts.iter().map(|count| count.nodes);
        let sum = counts.fold(0, u128::saturating_add);
        if sum != total {
            return Err(format!(
                "its lines like `e2e4: 20` add up to {sum}, but its total is {total}"
            ));
        }
        Ok(self.counts)
    }

    /// Reads `info depth 3 nodes 8902`. A line that reports progress, or a search, has no moves before it,
    /// or names another depth or a current move.
    fn total_in_info(&self, line: &str) -> Option<u128> {
        let words: Vec<&str> = line.strip_prefix("info ")?.split_whitespace().collect();
        let number_after = |key| {
            let index = words.iter().position(|word| *word == key)?;
            words.get(index + 1)?.parse::<u128>().ok()
        };
        let nodes = number_after("nodes")?;
        let is_at_depth = number_after("depth") == Some(self.depth.into());
        let follows_moves = !self.counts.is_empty() || nodes == 0;
        let is_progress = words.contains(&"currmove") || words.contains(&"score");
        (is_at_depth && follows_moves && !is_progress).then_some(nodes)
    }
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

/// Whether a word is two squares, and perhaps a letter for a promotion.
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
