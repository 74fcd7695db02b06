//! What the text around a failed move says about it.

use crate::base::{Named, list, quote};
use crate::chess::{Language, MoveForm, read_move};
use crate::pgn::{Game, KnownTag, Outcome, Token, TokenKind};
use crate::replay::{MoveError, Replay};

const MAX_WORDS_NAMED: usize = 5;

pub(super) fn clue(game: &Game<'_>, replay: &Replay, error: &MoveError) -> Option<String> {
    let bytes = game.text.slice(game.tokens[error.token].span);
    let word = String::from_utf8_lossy(bytes);
    let language = replay.reading.language;
    let token = replay.reading.tokens(game.tokens)[error.token];

    let clue = if lacks_its_fen(game) {
        "SetUp is 1, but there is no FEN tag, so play started from the usual position"
    } else if let Some(clue) = glued_result(&word) {
        return Some(clue);
    } else if continues_its_move(game, replay, error) {
        "this variation continues the move before it, but a variation replaces that move; start it with that move, or put it after the reply"
    } else if error.is_unreadable_word() && is_drop(token) {
        "only crazyhouse has drops; if that is the game, add `[Variant \"Crazyhouse\"]`"
    } else if error.is_unreadable_word() && read_move(&word, Language::English).is_some() {
        let (name, _) = language.describe();
        &format!("it has an English letter, but the game's other moves are {name}")
    } else if str::from_utf8(bytes).is_err() {
        "the text is not UTF-8; name its code page with `--encoding`, such as windows-1251"
    } else if language == Language::English && may_be_french_king_move(game, error, &word) {
        "in French, Spanish and Italian `R` is the king, and that move is legal: try `--lang fr`"
    } else {
        return None;
    };
    Some(clue.to_owned())
}

fn is_drop(token: Token) -> bool {
    matches!(token.kind, TokenKind::Move(written) if written.form == MoveForm::Drop)
}

fn lacks_its_fen(game: &Game<'_>) -> bool {
    game.given_value(KnownTag::Fen).is_none()
        && game
            .value_named("SetUp")
            .is_some_and(|value| value.trim() == "1")
}

/// The help for a move with the result stuck to it, as in `Qg20-1`.
fn glued_result(word: &str) -> Option<String> {
    Outcome::NAMES.iter().find_map(|result| {
        let played = word.strip_suffix(result)?;
        read_move(played, Language::English)?;
        Some(format!(
            "the result is glued to the move; write `{played} {result}`"
        ))
    })
}

/// Whether the first move of a variation would be legal after the move that the variation follows.
fn continues_its_move(game: &Game<'_>, replay: &Replay, error: &MoveError) -> bool {
    let tokens = replay.reading.tokens(game.tokens);
    let TokenKind::Move(written) = tokens[error.token].kind else {
        return false;
    };
    let is_play = |kind: &TokenKind| {
        kind.is_move_or_word()
            || matches!(kind, TokenKind::OpenVariation | TokenKind::CloseVariation)
    };
    let kinds = tokens[..error.token].iter().map(|token| token.kind);
    let mut earlier = kinds.rev().filter(is_play);
    let (Some(TokenKind::OpenVariation), Some(TokenKind::Move(replaced))) =
        (earlier.next(), earlier.next())
    else {
        return false;
    };

    let state = &error.state;
    state
        .resolve(replaced)
        .is_ok_and(|played| state.play(played).resolve(written).is_ok())
}

/// Whether an `R` move is legal as a French king's. A game whose only piece letter is `R` does not show its language.
fn may_be_french_king_move(game: &Game<'_>, error: &MoveError, word: &str) -> bool {
    let has_english_letter = |token: &Token| {
        let mut letters = game.text.slice(token.span).iter();
        token.kind.is_move_or_word() && letters.any(|letter| b"KQBN".contains(letter))
    };
    if game.tokens.iter().any(has_english_letter) || !word.starts_with('R') {
        return false;
    }
    read_move(word, Language::French).is_some_and(|written| error.state.resolve(written).is_ok())
}

/// Names the words at these tokens, which play never reached.
pub(super) fn other_unreadable_words(game: &Game<'_>, tokens: &[usize]) -> Option<String> {
    if tokens.is_empty() {
        return None;
    }
    let mut words = Vec::new();
    for &token in tokens.iter().take(MAX_WORDS_NAMED) {
        let word = quote(&game.decode(game.tokens[token].span));
        words.push(format!("`{word}`"));
    }
    if tokens.len() > MAX_WORDS_NAMED {
        words.push(format!("{} more", tokens.len() - MAX_WORDS_NAMED));
    }
    Some(format!(
        "also unreadable in this game: {}",
        list(&words, "and")
    ))
}
