//! Proves that new text means what the old did, by reading it back.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::loss::Loss;
use super::tag_values::START_TAGS;
use crate::chess::{Language, Move};
use crate::lint::{CheckedGame, RuleSet, check_game, standardised_date};
use crate::pgn::{
    Game, GameTree, NameTable, Parser, PgnStyle, Text, TokenKind, is_space, write_game,
};
use crate::replay::{Letters, ReplayOptions, Replayer};

/// What a token of the movetext says, whatever its spelling and its layout.
#[derive(PartialEq, Eq)]
enum MeaningItem {
    /// `None` is a null move.
    Move(Option<Move>),
    /// The text of a comment, without white space, since lines are wrapped anew.
    Comment(String),
    /// A NAG, or a bracket of a variation.
    Other(TokenKind),
}

/// Whether `new` says all that `old` does and nothing against it. It may have more tags and more comments.
fn keeps_meaning(old: CheckedGame<'_>, new: CheckedGame<'_>) -> bool {
    let mut unmatched = movetext_of(old).into_iter().peekable();
    let is_explained = |item: &MeaningItem| {
        unmatched.next_if_eq(item).is_some() || matches!(item, MeaningItem::Comment(_))
    };
    let has_movetext = movetext_of(new).iter().all(is_explained) && unmatched.next().is_none();
    let new_tags = tags_of(new.game);
    let is_kept = |(name, value)| new_tags.get(&name) == Some(&value);
    has_movetext
        && old.replay.start() == new.replay.start()
        && old.replay.result == new.replay.result
        && old.game.uneven_half_points() == new.game.uneven_half_points()
        && old.game.has_forfeit_mark() == new.game.has_forfeit_mark()
        && tags_of(old.game).into_iter().all(is_kept)
}

/// The value of each tag that is not about the start or the result, by its name in lowercase.
fn tags_of(game: &Game<'_>) -> FxHashMap<String, String> {
    let mut tags = FxHashMap::default();
    for tag in game.tags {
        let name = game.decode(tag.name);
        let is_covered = START_TAGS
            .iter()
            .chain(&["Result"])
            .any(|covered| name.eq_ignore_ascii_case(covered));
        if !is_covered && name.is_ascii() {
            let value =
                standardised_date(game, tag).unwrap_or_else(|| game.value_of(tag).into_owned());
            tags.insert(name.to_ascii_lowercase(), value);
        }
    }
    tags
}

fn movetext_of(checked: CheckedGame<'_>) -> Vec<MeaningItem> {
    let CheckedGame { game, replay, .. } = checked;
    let mut steps = replay.steps(game).into_iter().peekable();
    let mut items = Vec::new();
    for (index, token) in game.tokens.iter().enumerate() {
        if let Some(step) = steps.next_if(|step| step.token == index) {
            items.push(MeaningItem::Move(step.ply.played));
            continue;
        }
        match token.kind {
            TokenKind::Number { .. } | TokenKind::VariationResult(_) => {}
            TokenKind::Comment
            | TokenKind::LineComment
            | TokenKind::EscapeLine
            | TokenKind::Remark => {
                let text = game
                    .comment(token)
                    .unwrap_or_else(|| game.decode(token.span));
                items.push(MeaningItem::Comment(
                    text.chars().filter(|&letter| !is_space(letter)).collect(),
                ));
            }
            kind => items.push(MeaningItem::Other(kind)),
        }
    }
    items
}

/// Fails unless `new_text`, with the piece letters of `language`, is one game that means what `old` does and has no
/// error that `old` lacks.
pub(super) fn check_same_meaning(
    old: CheckedGame<'_>,
    new_text: &[u8],
    language: Language,
) -> Result<(), Loss> {
    let text = Text {
        bytes: new_text,
        ..old.game.text
    };
    let options = ReplayOptions {
        letters: Letters::Only(language),
        ..old.replay.options
    };
    let is_same = |new: CheckedGame<'_>| {
        new.verdict.is_intact >= old.verdict.is_intact && keeps_meaning(old, new)
    };
    if recheck(text, options, None, is_same) != Some(true) {
        return Err(Loss::ReadsBackOtherwise);
    }
    Ok(())
}

/// Reads edited text again, so that no edit is taken on trust, and shows the game to `inspect`.
/// `None` if the text is not exactly one game.
pub(crate) fn recheck<T>(
    text: Text<'_>,
    options: ReplayOptions,
    names: Option<&Arc<NameTable>>,
    inspect: impl FnOnce(CheckedGame<'_>) -> T,
) -> Option<T> {
    let mut parser = Parser::with_names(names.cloned());
    parser.parse(text);
    let games: Vec<_> = parser.parsed.games(text).collect();
    let [game] = &games[..] else { return None };

    let mut replayer = Replayer::new(ReplayOptions {
        finds_repairs: false,
        ..options
    });
    let replay = replayer.replay(game, &mut parser.vocabulary);
    let verdict = &check_game(game, replay, &RuleSet::default());
    Some(inspect(CheckedGame {
        game,
        replay,
        verdict,
    }))
}

/// Shows `inspect` the game that a reader would find in the text of a tree.
pub(crate) fn inspect_tree<T>(
    tree: &GameTree,
    inspect: impl FnOnce(CheckedGame<'_>) -> T,
) -> Option<T> {
    let mut text = Vec::new();
    write_game(&mut text, tree, PgnStyle::default());
    let options = ReplayOptions {
        plays_null_moves: true,
        ..ReplayOptions::default()
    };
    recheck(Text::new(&text), options, None, inspect)
}
