//! A file, or a part of one, that holds no game.

use crate::base::quote;
use crate::lint::rule::{Check, Example, Group, Impact, InputFault, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Damage, DamageKind, Game, Span, Token, TokenKind};

pub(super) const RULE: Rule = Rule {
    name: "no-games",
    severity: Severity::Error,
    group: Group::Default,
    impact: Impact::LosesText,
    stage: Stage::Syntax,
    checks: &[
        Check::Input(check_input),
        Check::Prose(check_prose),
        Check::Damage(check_damage),
    ],
    summary: "A file, or a part of one, that holds no game",
    meaning: "The file is empty or is something else, such as a web page. Between games, it \
        marks binary data, or numbered moves that have no tags and do not start from the \
        first position.",
    example: Example::Text("<html><h1>404 Not Found</h1></html>"),
    fix: "Fetch the file again. Give stray moves their tags back, or put them in braces.",
};

const STRAY_MOVES_HELP: &str =
    "a game may have lost its beginning, or the one before has a result in the middle of its moves";

fn check_input(fault: &InputFault<'_>, span: Span) -> Option<Violation> {
    let why = match *fault {
        InputFault::NoGames {
            text,
            is_whole_input,
        } => match text.bytes[text.skip_space(0)..] {
            [] if is_whole_input => "the input is empty",
            [b'<', ..] if is_whole_input => {
                "this looks like a web page, perhaps the error page of a download"
            }
            _ if text.bytes.starts_with(b"version https://git-lfs") => {
                "this is a Git LFS pointer; run `git lfs pull`"
            }
            _ if is_table(text.bytes) => "this is a CSV file or another table, and not PGN",
            _ => "nothing here is a tag or a first move",
        },
        InputFault::OtherFormat(why) => why,
        InputFault::HoldsPositions => "it holds positions, not games",
        InputFault::EmptyDirectory => "it is a directory with no chess files in it",
        InputFault::EmptyZip => "it is a zip with no chess files in it",
        InputFault::DamagedArchive(_) | InputFault::Oversize(_) => return None,
    };
    Some(Violation::new(span, format!("no games: {why}")))
}

/// Whether the first rows all have the same number of cells, and more than one.
fn is_table(text: &[u8]) -> bool {
    const ROWS: usize = 5;

    [b',', b';', b'\t'].into_iter().any(|delimiter| {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .from_reader(text);
        let rows: Result<Vec<_>, _> = reader.byte_records().take(ROWS).collect();
        rows.is_ok_and(|rows| rows.len() > 1 && rows[0].len() > 1)
    })
}

/// Reports text that starts as movetext does, but not with a legal first move.
fn check_prose(prose: &Game<'_>) -> Option<Violation> {
    let is_numbered_move = |[number, word]: &[Token; 2]| {
        matches!(number.kind, TokenKind::Number { .. }) && word.kind.is_move_or_word()
    };
    if !prose.tokens.array_windows().any(is_numbered_move) {
        return None;
    }

    let mut tokens = prose.tokens.iter();
    let first = tokens.find(|token| token.kind.is_move_or_word())?;
    let message = format!(
        "these moves belong to no game: they have no tags, and {} is not a legal first move",
        quote(&prose.decode(first.span))
    );
    Some(Violation::new(first.span, message).with_help(STRAY_MOVES_HELP))
}

fn check_damage(game: &Game<'_>, damage: &Damage) -> Option<Violation> {
    let violation = |message| Violation::new(damage.span, message);
    Some(match damage.kind {
        DamageKind::StrayMoves if game.has_tag_section() => {
            violation("these moves come after the game's result")
                .with_help("move the result to the end, or put the moves in braces")
        }
        DamageKind::StrayMoves if is_table(game.text.slice(game.content())) => {
            violation("these moves are in a CSV file or another table, and not in PGN")
        }
        DamageKind::StrayMoves => {
            violation("these moves belong to no game").with_help(STRAY_MOVES_HELP)
        }
        DamageKind::BinaryInProse => violation("binary data stands where games should be"),
        _ => return None,
    })
}
