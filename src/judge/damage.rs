//! Findings about the text of a game, as against its moves.

use super::finding::quote;
use super::{Code, Finding, Rules};
use crate::pgn::{Damage, DamageKind, Game, KnownTag, Outcome, Span, TokenKind, is_line_end};

/// What is wrong with text that is no game.
pub(crate) fn judge_prose(prose: &Game<'_>, rules: &Rules) -> Vec<Finding> {
    let mut findings = Vec::new();
    let is_first_move = |index: &usize| prose.tokens[*index].kind.is_move_or_word();
    let numbered = prose.tokens.windows(2).any(|pair| {
        matches!(
            (pair[0].kind, pair[1].kind),
            (
                TokenKind::Number { .. },
                TokenKind::Move(_) | TokenKind::Word
            )
        )
    });
    if let Some(first) = (0..prose.tokens.len())
        .find(is_first_move)
        .filter(|_| numbered)
    {
        let span = prose.tokens[first].span;
        let message = format!(
            "these moves belong to no game: they have no tags, and {} is not a legal first move",
            quote(&prose.decode(span))
        );
        findings.push(Finding::new(Code::NoGames, span, message).with_help(STRAY_HELP));
    }
    let is_fault = |damage: &&Damage| {
        !matches!(
            damage.kind,
            DamageKind::UnopenedVariation | DamageKind::UnclosedVariation
        )
    };
    findings.extend(
        prose
            .damage
            .iter()
            .filter(is_fault)
            .map(|damage| finding(prose, damage)),
    );
    rules.apply(&mut findings);
    findings
}

const STRAY_HELP: &str =
    "a game may have lost its beginning, or the one before has a result in the middle of its moves";

pub(super) fn finding(game: &Game<'_>, damage: &Damage) -> Finding {
    let new = |code, message: &str| Finding::new(code, damage.span, message);
    match damage.kind {
        DamageKind::MalformedTag(lack) => new(
            Code::MalformedTag,
            &format!("this tag cannot be read: {lack}"),
        )
        .with_help("a tag looks like `[Event \"Club night\"]`, on one line"),
        DamageKind::CutTag => new(Code::TruncatedGame, "the text stops inside a tag"),
        DamageKind::DuplicateTag(earlier) => {
            let earlier = &game.tags[earlier];
            let (name, value) = (
                quote(&game.decode(earlier.name)),
                quote(&game.value_of(earlier)),
            );
            new(
                Code::DuplicateTag,
                &format!("the {name} tag comes again, and replaces \"{value}\""),
            )
        }
        DamageKind::UnclosedComment => new(
            Code::UnclosedComment,
            "this comment never closes, and hides what follows it",
        )
        .with_help("add `}` where it ends"),
        DamageKind::LostBrace => new(
            Code::UnclosedComment,
            "this comment has lost its `}`, and hides the moves up to the next one",
        )
        .with_help("add `}` where it ends"),
        DamageKind::OtherResult => new(
            Code::ResultMismatch,
            "a second result follows the first, and differs from it",
        ),
        DamageKind::UnclosedVariation => {
            new(Code::UnbalancedVariation, "this variation never closes")
                .with_help("add `)` where it ends")
        }
        DamageKind::UnopenedVariation => {
            new(Code::UnbalancedVariation, "this `)` closes no variation")
        }
        DamageKind::MergeMarker => new(Code::MergeConflict, "a merge conflict was never resolved")
            .with_help("keep one version and delete the markers"),
        DamageKind::StrayMoves => {
            new(Code::NoGames, "these moves belong to no game").with_help(STRAY_HELP)
        }
        DamageKind::Binary => new(Code::NoGames, "binary data stands where games should be"),
        DamageKind::Limit(limit, things) => new(
            Code::LimitExceeded,
            &format!("the game has more than {limit} {things}, so it is not checked"),
        ),
    }
}

/// For a game with no result after its moves: was it cut off, or did someone leave the result out?
pub(super) fn missing_marker(game: &Game<'_>, tag_result: Option<Outcome>) -> Finding {
    let end = game.content().end();
    let last = game
        .tokens
        .last()
        .map(|token| token.span)
        .or(game.tags.last().map(|tag| tag.span));
    let span = last.unwrap_or(Span::new(end, end));
    let after = &game.text.bytes[span.end()..game.span().end().max(span.end())];

    let plies = game
        .mainline()
        .filter(|(_, token)| token.kind.is_move_or_word())
        .count();
    let promised = game
        .number(KnownTag::PlyCount)
        .filter(|&promised| plies < promised as usize);
    let is_finished = tag_result.is_some_and(|result| result != Outcome::Unknown);
    let why = if after.is_empty() && ends_inside_word(game) {
        format!("inside `{}`", quote(&game.decode(span)))
    } else if let Some(promised) = promised {
        format!("after {plies} half-moves, though its PlyCount is {promised}")
    } else if is_finished && !after.iter().copied().any(is_line_end) {
        "in the middle of a line, with no result".to_owned()
    } else {
        let what = if plies == 0 { "tags" } else { "moves" };
        return Finding::new(
            Code::MissingResult,
            span,
            format!("no result follows the {what}"),
        )
        .with_help(format!(
            "add `{}` at the end",
            tag_result.unwrap_or(Outcome::Unknown)
        ));
    };
    Finding::new(Code::TruncatedGame, span, format!("the game stops {why}"))
        .with_help("the file may have been cut short")
}

/// Every whole move has a rank or is castling, so a last word with neither is a stump.
pub(super) fn ends_inside_word(game: &Game<'_>) -> bool {
    game.tokens.last().is_some_and(|token| {
        let word = game.text.slice(token.span);
        let is_stump =
            word.len() <= 6 && (word[0].is_ascii_digit() || !word.iter().any(u8::is_ascii_digit));
        token.kind == TokenKind::Word && token.span.end() == game.span().end() && is_stump
    })
}
