//! What makes a finding the same one after its file has been edited.
//!
//! Baselines store it, so a change to what goes into the hash needs a new version of their format.

use std::borrow::Cow;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::diagnostic::Diagnostic;
use crate::base::{Named, quote};
use crate::chess::GameState;
use crate::pgn::{Game, KnownTag, Span};
use crate::query::Body;

/// The tags that tell one game from another. The result is left out, since it is often what gets fixed.
const NAMING_TAGS: [KnownTag; 6] = [
    KnownTag::Event,
    KnownTag::Site,
    KnownTag::Date,
    KnownTag::Round,
    KnownTag::White,
    KnownTag::Black,
];
/// A game with no named players is identified by this many of its first half-moves.
const NAMING_PLIES: usize = 10;
/// The word at fault is truncated to this length.
const MAX_WORD_BYTES: usize = 100;

/// Identifies a finding without using any line number, game number, comment or wording of a message.
pub(super) struct FindingIdentity {
    /// A hash of the code and of what the finding is about, but not of the file.
    pub(super) hash: u64,
    /// What the finding is about in words, for someone who reads a diff of the baseline.
    pub(super) label: String,
}

impl FindingIdentity {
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

/// The hash by which a CI service tells old findings from new. The printer numbers findings that share one.
pub(super) fn fingerprint(diagnostic: &Diagnostic<'_>) -> String {
    let path = diagnostic.repository_path();
    let seed = FindingIdentity::of(diagnostic).hash;
    format!("{:016x}", xxh3_64_with_seed(path.as_bytes(), seed))
}

/// Returns a label for the game or position and the word at fault. Details too long for it are added to `parts`.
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

/// The first word of a span. The rest is not stable, since it may run over comments and line ends.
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
