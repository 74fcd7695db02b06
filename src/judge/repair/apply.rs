//! Makes a repair in the text of its game.

use super::Repair;
use crate::judge::Verdict;
use crate::notation::{Notation, Speller};
use crate::pgn::{Game, Span};

impl Repair {
    /// The game's text with the repair made in the game's own language, and the original in a comment.
    pub(crate) fn apply(&self, game: &Game<'_>, verdict: &Verdict) -> String {
        let mut state = verdict.states().nth(self.ply - 1);
        let spell = |&played| {
            let before = state?;
            state = Some(before.play(played));
            Some(Speller::in_language(verdict.language).spell(
                Notation::San,
                &before.position,
                played,
            ))
        };
        let moves: Vec<String> = self.moves.iter().filter_map(spell).collect();
        let original = self.from.replace(['{', '}', '[', ']'], "");
        let note = match (original.is_empty(), moves.is_empty()) {
            (true, _) => format!("{{repaired: {} was missing}}", self.to),
            (_, true) => format!("{{repaired: removed {original}}}"),
            _ => format!("{{repaired: was {original}}}"),
        };

        let (mut text, mut at) = (String::new(), game.span().start());
        for (index, span) in self.spans.iter().enumerate() {
            text.push_str(&game.decode(Span::new(at, span.start())));
            let is_insertion = self.from.is_empty();
            let words = if is_insertion {
                moves.join(" ")
            } else {
                moves.get(index).cloned().unwrap_or_default()
            };
            text += &format!(
                " {words} {} ",
                if index + 1 == self.spans.len() {
                    &note
                } else {
                    ""
                }
            );
            at = if is_insertion {
                span.start()
            } else {
                span.end()
            };
        }
        text + &game.decode(Span::new(at, game.span().end()))
    }
}
