//! What the text around a failed move says about it.

use crate::notation::{Language, read_move};
use crate::pgn::{Game, TokenKind};
use crate::replay::{MoveError, Replay};
use crate::wording::{list, quote};

/// How many tokens before a failed move are searched for a comment.
const COMMENT_REACH: usize = 3;
const MAX_WORDS_NAMED: usize = 5;

pub(super) fn clue(game: &Game<'_>, replay: &Replay, error: &MoveError) -> Option<String> {
    let bytes = game.text.slice(game.tokens[error.token].span);
    let word = String::from_utf8_lossy(bytes);
    let language = replay.reading.language;

    if follows_comment_with_brace(game, error.token) {
        Some("the comment before it holds another `{`, so a `}` may be missing".into())
    } else if error.is_unreadable_word() && read_move(&word, Language::English).is_some() {
        Some(format!(
            "it has an English letter, but the game's other moves are {}",
            language.describe().0
        ))
    } else if str::from_utf8(bytes).is_err() {
        Some(
            "the text is not UTF-8; name its code page with `--encoding`, such as windows-1251"
                .into(),
        )
    } else if language == Language::English && may_be_french_king_move(game, error, &word) {
        Some("in French, Spanish and Italian `R` is the king, and that move is legal: try `--lang fr`".into())
    } else {
        None
    }
}

fn follows_comment_with_brace(game: &Game<'_>, token: usize) -> bool {
    let mut earlier = game.tokens[..token].iter().rev().take(COMMENT_REACH);
    earlier.any(|token| {
        token.kind == TokenKind::Comment && game.text.slice(token.span)[1..].contains(&b'{')
    })
}

/// A game whose only piece letter is `R` does not show its language.
fn may_be_french_king_move(game: &Game<'_>, error: &MoveError, word: &str) -> bool {
    let mut words = game
        .tokens
        .iter()
        .filter(|token| token.kind.is_move_or_word());
    let has_english_letter = words.any(|token| {
        game.text
            .slice(token.span)
            .iter()
            .any(|letter| b"KQBN".contains(letter))
    });
    if has_english_letter || !word.starts_with('R') {
        return false;
    }
    read_move(word, Language::French)
        .is_some_and(|written| written.resolve(&error.state.position).is_ok())
}

/// Names the words at these tokens, which play never reached.
pub(super) fn other_unreadable_words(game: &Game<'_>, tokens: &[usize]) -> Option<String> {
    if tokens.is_empty() {
        return None;
    }
    let mut words = Vec::new();
    for &token in tokens.iter().take(MAX_WORDS_NAMED) {
        words.push(format!(
            "`{}`",
            quote(&game.text.decode(game.tokens[token].span))
        ));
    }
    if tokens.len() > MAX_WORDS_NAMED {
        words.push(format!("{} more", tokens.len() - MAX_WORDS_NAMED));
    }
    Some(format!(
        "also unreadable in this game: {}",
        list(&words, "and")
    ))
}
