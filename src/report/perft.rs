//! What `perft` prints.

use serde_json::json;

use super::{Palette, View, board, json, printable};
use crate::chess::perft::Details;
use crate::engine::{Difference, Fault};
use crate::names::named_enum;
use crate::notation::Fen;

named_enum! {
    pub(crate) enum Format {
        Text = "text",
        Jsonl = "jsonl",
    }
}

impl Format {
    pub(crate) fn count(self, depth: u8, nodes: u128) -> String {
        match self {
            Self::Text => format!("{nodes}\n"),
            Self::Jsonl => format!("{{\"depth\":{depth},\"nodes\":{nodes}}}\n"),
        }
    }

    /// The text is Stockfish's, so that the two can be compared with `diff`.
    pub(crate) fn divided_move(self, uci: &str, nodes: u128) -> String {
        match self {
            Self::Text => format!("{uci}: {nodes}\n"),
            Self::Jsonl => format!("{{\"move\":\"{uci}\",\"nodes\":{nodes}}}\n"),
        }
    }

    pub(crate) fn divided_total(self, depth: u8, nodes: u128) -> String {
        if self == Self::Text {
            format!("\nNodes searched: {nodes}\n")
        } else {
            self.count(depth, nodes)
        }
    }

    pub(crate) fn details(self, details: &Details) -> String {
        let mut out = String::new();
        if self == Self::Jsonl {
            json::push_line(&mut out, details);
            return out;
        }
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
        if details.depth == 1 {
            out = columns
                .map(|(name, width, _)| format!("{name:>width$}"))
                .join(" ")
                + "\n";
        }
        out + &columns
            .map(|(_, width, count)| format!("{count:>width$}"))
            .join(" ")
            + "\n"
    }

    /// One count of a suite. As text, only a wrong one is printed.
    pub(crate) fn suite_count(
        self,
        place: (&str, u64),
        fen: Fen,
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
            Self::Jsonl => format!(
                "{{\"line\":{line},\"fen\":\"{fen}\",\"depth\":{depth},\"expected\":{expected},\"nodes\":{nodes}}}\n"
            ),
        }
    }

    pub(crate) fn agreement(self, depth: u8, nodes: u128) -> String {
        if self == Self::Text {
            format!("The engine agrees: {nodes} at depth {depth}.\n")
        } else {
            self.count(depth, nodes)
        }
    }

    pub(crate) fn difference(
        self,
        Difference {
            state,
            moves,
            faults,
        }: &Difference,
        palette: Palette,
    ) -> String {
        let mut out = String::new();
        if self == Self::Jsonl {
            json::push_line(
                &mut out,
                &json!({ "fen": Fen(*state), "moves": moves, "faults": faults }),
            );
            return out;
        }
        let way = if moves.is_empty() {
            "in the first position".into()
        } else {
            format!("after {}", moves.join(" "))
        };
        let squares = faults.iter().flat_map(|fault| {
            fault
                .uci
                .as_bytes()
                .chunks(2)
                .filter_map(crate::chess::Square::from_name)
        });
        let view = View {
            marked: squares.collect(),
            is_flipped: false,
        };
        let board = board::with_captions(
            state.position.board(),
            view,
            palette,
            &[format!("{} to move", state.position.turn())],
        );
        put!(
            out,
            "The engine goes wrong {way}\n\n{board}\nFEN: {}\n",
            Fen(*state)
        );
        for Fault { kind, uci, reason } in faults {
            put!(
                out,
                "{} {}: {}\n",
                palette.bold(kind),
                printable(uci),
                printable(reason)
            );
        }
        out
    }
}
