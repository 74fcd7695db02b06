//! What makes a finding the same one after its file has been edited.
//!
//! Baselines store it, so a change to what goes into the hash needs a new version of their format.

use std::borrow::Cow;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::diagnostic::Diagnostic;
use crate::names::Named;
use crate::pgn::{Game, KnownTag, Span};
use crate::play::GameState;
use crate::record::Body;
use crate::wording::quote;

/// The tags that tell one game from another. The result is left out, since it is often what gets mended.
const NAMING_TAGS: [KnownTag; 6] = [
    KnownTag::Event,
    KnownTag::Site,
    KnownTag::Date,
    KnownTag::Round,
    KnownTag::White,
    KnownTag::Black,
];
/// A game with no players goes by so many of its first half-moves.
const NAMING_PLIES: usize = 10;
/// No word is longer than this.
const MAX_WORD_BYTES: usize = 100;

/// It depends on no line number, game number, comment or wording of a message.
pub(super) struct Identity {
    /// Of the code and of what the finding is about, but not of the file.
    pub(super) hash: u64,
    /// The same in words, for someone who reads a diff.
    pub(super) label: String,
}

impl Identity {
    pub(super) fn of(diagnostic: &Diagnostic<'_>) -> Self {
        let violation = &diagnostic.finding.violation;
        let mut parts = vec![diagnostic.finding.code.name().to_owned()];
        let label = match &violation.subject {
            Some(subject) => subject.clone(),
            None => {
                parts.extend(violation.position.as_ref().map(first_four_fields));
                describe_place(diagnostic, &mut parts)
            }
        };
        parts.push(label.clone());
        Self {
            hash: xxh3_64(parts.join("\n").as_bytes()),
            label,
        }
    }
}

/// By this a service tells old findings from new. The printer numbers those that have the same one.
pub(super) fn fingerprint(diagnostic: &Diagnostic<'_>) -> String {
    let path = diagnostic.repository_path();
    format!(
        "{:016x}",
        xxh3_64_with_seed(path.as_bytes(), Identity::of(diagnostic).hash)
    )
}

/// Names the game or position, and the word at fault. What is too long for that goes into `parts`.
fn describe_place(diagnostic: &Diagnostic<'_>, parts: &mut Vec<String>) -> String {
    let record = diagnostic.record;
    let word = first_word(diagnostic, diagnostic.finding.span());
    match record.body {
        Body::Game(record) => {
            let game = record.game;
            parts.extend(
                NAMING_TAGS.map(|tag| naming_value(game, tag).unwrap_or_default().into_owned()),
            );
            let [white, black] = KnownTag::PLAYERS.map(|tag| naming_value(game, tag));
            if white.is_none() && black.is_none() {
                if diagnostic.finding.violation.position.is_none() {
                    parts.extend(first_moves(game));
                }
                return word;
            }
            let [white, black] = [white, black].map(|name| quote(name.as_deref().unwrap_or("?")));
            format!("{white} - {black}: {word}")
        }
        Body::Position { .. } => {
            let board = first_word(diagnostic, record.span);
            if board == word {
                board
            } else {
                format!("{board}: {word}")
            }
        }
        _ => word,
    }
}

/// A tag's value as version 1 of the baseline format hashes it. Unlike [`Game::given_value`], this must
/// never change, so it keeps spaces and values such as `????.??.??`.
fn naming_value<'a>(game: &Game<'a>, tag: KnownTag) -> Option<Cow<'a, str>> {
    game.value(tag)
        .filter(|value| !matches!(value.trim(), "" | "?" | "-"))
}

fn first_moves(game: &Game<'_>) -> Vec<String> {
    let words = game.mainline_words().take(NAMING_PLIES);
    words
        .map(|(_, word)| game.decode(word.span).into_owned())
        .collect()
}

/// The rest of a span may run over comments and line ends.
fn first_word(diagnostic: &Diagnostic<'_>, span: Span) -> String {
    let text = diagnostic.record.source.text;
    let bytes = text.slice(span).iter().take(MAX_WORD_BYTES);
    let length = bytes
        .take_while(|&&byte| !byte.is_ascii_whitespace() && byte != b'{')
        .count();
    text.decode(Span::new(span.start(), span.start() + length))
        .into_owned()
}

/// The start of a FEN, without the counters of moves or of checks.
fn first_four_fields(state: &GameState) -> String {
    let fen = state.fen();
    let fields: Vec<&str> = fen.split(' ').take(4).collect();
    fields.join(" ")
}
