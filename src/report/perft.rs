//! What `perft` prints.

use serde::Serialize;

use super::style::Palette;
use super::{View, board, json, printable};
use crate::analysis::{Difference, MoveFault, MoveFaultKind};
use crate::base::named_enum;
use crate::chess::perft::Details;
use crate::chess::{Bitboard, GameState, Language, Square};
use crate::lint::{check_typed_move, describe_legal_move};
use crate::pgn::Span;
use crate::replay::play_word;

named_enum! {
    pub(crate) enum PerftFormat {
        Text = "text",
        Jsonl = "jsonl",
    }
}

#[derive(Serialize)]
struct CountRow {
    depth: u8,
    nodes: u128,
}

#[derive(Serialize)]
struct MoveRow<'a> {
    #[serde(rename = "move")]
    uci: &'a str,
    nodes: u128,
}

#[derive(Serialize)]
struct SuiteRow<'a> {
    line: u64,
    fen: &'a str,
    depth: u8,
    expected: u128,
    nodes: u128,
}

#[derive(Serialize)]
struct DifferenceRow<'a> {
    faults: Vec<FaultRow<'a>>,
    fen: String,
    moves: &'a [String],
}

/// A move that the engine got wrong, with the reason in words.
#[derive(Serialize)]
struct FaultRow<'a> {
    kind: &'static str,
    reason: String,
    uci: &'a str,
}

impl PerftFormat {
    pub(crate) fn count(self, depth: u8, nodes: u128) -> String {
        match self {
            Self::Text => format!("{nodes}\n"),
            Self::Jsonl => json::line(&CountRow { depth, nodes }),
        }
    }

    /// Formats the count after one move. The text format is Stockfish's, so that the two can be compared with `diff`.
    pub(crate) fn divided_move(self, uci: &str, nodes: u128) -> String {
        match self {
            Self::Text => format!("{uci}: {nodes}\n"),
            Self::Jsonl => json::line(&MoveRow { uci, nodes }),
        }
    }

    pub(crate) fn divided_total(self, depth: u8, nodes: u128) -> String {
        match self {
            Self::Text => format!("\nNodes searched: {nodes}\n"),
            Self::Jsonl => self.count(depth, nodes),
        }
    }

    pub(crate) fn details(self, details: &Details) -> String {
        match self {
            Self::Text => details_text(details),
            Self::Jsonl => json::line(details),
        }
    }

    /// Formats one count of a suite. The text format prints only wrong counts.
    pub(crate) fn suite_count(
        self,
        place: (&str, u64),
        fen: &str,
        depth: u8,
        expected: u128,
        nodes: u128,
    ) -> String {
        let (file, line) = place;
        match self {
            Self::Text if nodes == expected => String::new(),
            Self::Text => format!(
                "{}:{line}: depth {depth}: the file says {expected}, but it is {nodes}: {fen}\n",
                printable(file)
            ),
            Self::Jsonl => json::line(&SuiteRow {
                line,
                fen,
                depth,
                expected,
                nodes,
            }),
        }
    }

    pub(crate) fn agreement(self, depth: u8, nodes: u128) -> String {
        match self {
            Self::Text => format!("The engine agrees: {nodes} at depth {depth}.\n"),
            Self::Jsonl => self.count(depth, nodes),
        }
    }

    pub(crate) fn difference(self, difference: &Difference, palette: Palette) -> String {
        let describe = |fault| describe_fault(difference, fault);
        let row = DifferenceRow {
            faults: difference.faults.iter().map(describe).collect(),
            fen: difference.state().fen(),
            moves: &difference.moves,
        };
        match self {
            Self::Text => difference_text(&row, &difference.state(), palette),
            Self::Jsonl => json::line(&row),
        }
    }
}

/// A row of the table, with the headings above the first.
fn details_text(details: &Details) -> String {
    // The heading, the width and the value.
    let columns = [
        ("depth", 5, u64::from(details.depth)),
        ("nodes", 13, details.nodes),
        ("captures", 12, details.captures),
        ("en passant", 11, details.en_passant),
        ("castles", 10, details.castles),
        ("promotions", 11, details.promotions),
        ("checks", 11, details.checks),
        ("discovered", 11, details.discovery_checks),
        ("double", 8, details.double_checks),
        ("mates", 9, details.checkmates),
    ];

    let mut out = String::new();
    if details.depth == 1 {
        let headings = columns.map(|(heading, width, _)| format!("{heading:>width$}"));
        put!(out, "{}\n", headings.join(" "));
    }
    let cells = columns.map(|(_, width, value)| format!("{value:>width$}"));
    put!(out, "{}\n", cells.join(" "));
    out
}

fn describe_fault<'a>(difference: &Difference, fault: &'a MoveFault) -> FaultRow<'a> {
    let (kind, reason) = match fault.kind {
        MoveFaultKind::Missing(played) => {
            let description = describe_legal_move(&difference.state(), played);
            ("missing", format!("it is legal: {description}"))
        }
        MoveFaultKind::Extra => ("extra", why_not_legal(difference, &fault.uci)),
        MoveFaultKind::Repeated { times } => {
            ("repeated", format!("the engine lists it {times} times"))
        }
        MoveFaultKind::Inconsistent { theirs, ours } => (
            "inconsistent",
            format!(
                "the engine counts {theirs} after it, not {ours}, yet is right when given that \
                 position; look at its hash table and at how it takes moves back"
            ),
        ),
    };
    FaultRow {
        kind,
        reason,
        uci: &fault.uci,
    }
}

fn why_not_legal(difference: &Difference, uci: &str) -> String {
    match play_word(&difference.line, uci, Language::English) {
        Err(error) => check_typed_move(&error, Span::default()).violation.message,
        // Only castling has a second spelling in UCI.
        Ok(_) => {
            "castling is written the other way here: `e1g1`, or `e1h1` with `--chess960`".to_owned()
        }
    }
}

fn difference_text(row: &DifferenceRow<'_>, state: &GameState, palette: Palette) -> String {
    let mut out = String::new();
    if row.moves.is_empty() {
        put!(out, "The engine goes wrong in the first position\n");
    } else {
        put!(out, "The engine goes wrong after {}\n", row.moves.join(" "));
    }

    let view = View::marking(squares_named(&row.faults));
    let caption = format!("{} to move", state.turn());
    let diagram = board::with_captions(state.board(), view, palette, &[caption]);
    put!(out, "\n{diagram}\nFEN: {}\n", row.fen);

    for fault in &row.faults {
        let kind = palette.bold(fault.kind);
        let uci = printable(fault.uci);
        put!(out, "{kind} {uci}: {}\n", printable(&fault.reason));
    }
    out
}

/// The origins and targets of the faulty moves.
fn squares_named(faults: &[FaultRow<'_>]) -> Bitboard {
    faults
        .iter()
        .flat_map(|fault| fault.uci.as_bytes().chunks(2))
        .filter_map(Square::from_name)
        .collect()
}
