//! Properties that must hold for any file of games.

use std::num::NonZero;
use std::ops::ControlFlow;

use crate::chess::Move;
use crate::edit::{Correction, Rewriter};
use crate::lint::{CheckedGame, Code, Group, InputFault, RuleSet, check_game};
use crate::pgn::{
    Game, GameTree, Interest, Outcome, Parser, PgnStyle, Text, Vocabulary, write_game,
};
use crate::pipeline::{Origin, ReadOptions};
use crate::query::{Body, Pass, PassOptions, Record, Settings};
use crate::replay::{Lines, ReplayOptions, Replayer, is_game};
use crate::report::findings::{Diagnostic, FindingFormat};
use crate::report::{Style, printable_lines};
use crate::select::{PositionTest, Search};

/// However a file of games is cut into batches, its games and the bytes of its records are the same.
pub fn split(bytes: &[u8]) {
    let whole = read_in_batches(bytes, 1 << 20);
    let in_pieces = read_in_batches(bytes, 64);
    // The first batch alone decides whether a file holds positions, and outside this test its size is fixed.
    if !whole.holds_positions && !in_pieces.holds_positions {
        assert_eq!(whole, in_pieces);
    }
}

#[derive(Debug, Default, PartialEq)]
struct Reading {
    text: Vec<u8>,
    games: Vec<String>,
    holds_positions: bool,
}

impl Reading {
    fn add(record: &Record<'_>, reading: &mut Self) {
        assert_findings_are_printable(record);
        reading.text.extend(record.bytes());
        reading.holds_positions |= matches!(
            record.body,
            Body::BadEnd {
                fault: InputFault::HoldsPositions,
                ..
            }
        );
        if let Some(game) = record.game() {
            let codes: Vec<Code> = record
                .findings()
                .iter()
                .map(|finding| finding.code)
                .collect();
            reading.games.push(format!(
                "{} {} {:?} {codes:?}",
                game.number,
                game.line(),
                game.replay.moves()
            ));
        }
    }
}

fn read_in_batches(bytes: &[u8], batch_bytes: usize) -> Reading {
    let origins = [Origin::Memory {
        name: "fuzz".into(),
        bytes: bytes.into(),
    }];
    let settings = Settings {
        reading: ReadOptions {
            batch_bytes,
            ..ReadOptions::default()
        },
        ..Settings::default()
    };
    let mut total = Reading::default();
    let delivered = Pass::new(&origins, &settings, PassOptions::default()).run(
        Reading::default,
        Reading::add,
        |batch| {
            total.text.extend(batch.output.text);
            total.games.extend(batch.output.games);
            total.holds_positions |= batch.output.holds_positions;
            ControlFlow::Continue(())
        },
    );
    assert!(delivered.is_ok());
    total
}

fn assert_findings_are_printable(record: &Record<'_>) {
    let mut renderer = (FindingFormat::Full.entry().new_renderer)(Style::default());
    for finding in record.findings() {
        let shown = renderer.finding(&Diagnostic::new(record, finding));
        let can_act = shown.contains(|letter: char| letter.is_control() && letter != '\n');
        assert!(!can_act, "{}", printable_lines(&shown));
    }
}

/// The lexer's fast path reads the same as its slow path, and a rewritten game stays the same game and
/// does not change when it is rewritten again.
pub fn fix(bytes: &[u8]) {
    let text = Text::new(bytes);
    let mut fast = Parser::default();
    let mut thorough = Parser {
        vocabulary: Vocabulary::that_never_learns(),
        ..Parser::default()
    };
    // The second time round, the fast path knows every word.
    for _ in 0..2 {
        fast.parse(text);
        thorough.parse(text);
        assert_eq!(fast.parsed, thorough.parsed);
    }
    assert_screen_changes_nothing(text, &mut fast);

    for once in rewrite(bytes) {
        assert_eq!(rewrite(once.text.as_bytes()), [once]);
    }
}

#[derive(Debug, PartialEq)]
struct StandardGame {
    text: String,
    moves: Vec<Move>,
    result: Outcome,
}

/// Rewrites in standard PGN each game that needs no correction.
fn rewrite(bytes: &[u8]) -> Vec<StandardGame> {
    let mut rules = RuleSet::default();
    rules.select_group(Group::Strict);
    let mut replayer = Replayer::new(ReplayOptions {
        finds_repairs: true,

        ..ReplayOptions::default()
    });
    let rewriter = Rewriter {
        applies_repairs: true,
        reads_back: true,
        ..Rewriter::default()
    };
    let mut parser = Parser::default();
    parser.parse(Text::new(bytes));

    let mut games = Vec::new();
    for game in parser.parsed.games(Text::new(bytes)) {
        if !is_game(&game, &mut parser.vocabulary) {
            continue;
        }
        let replay = replayer.replay(&game, &mut parser.vocabulary);
        let verdict = check_game(&game, replay, &rules);
        let mut tree = GameTree::default();
        let correction = rewriter.build_tree(
            &mut tree,
            CheckedGame {
                game: &game,
                replay,
                verdict: &verdict,
            },
        );
        if matches!(correction, Ok(Correction::None)) {
            let mut text = Vec::new();
            write_game(&mut text, &tree, PgnStyle::default());
            games.push(StandardGame {
                text: String::from_utf8(text).expect("standard PGN is UTF-8"),
                moves: replay.moves().to_vec(),
                result: replay.result,
            });
        }
    }
    games
}

/// Skipping the moves of unwanted games changes neither where a game lies nor its result, and no game is unwanted
/// that reaches the position which is searched for.
fn assert_screen_changes_nothing(text: Text<'_>, parser: &mut Parser) {
    let outline = |game: Game<'_>| {
        (
            game.span(),
            game.content(),
            game.marker(),
            game.tags.to_vec(),
        )
    };
    let outlines: Vec<_> = parser.parsed.games(text).map(outline).collect();

    let mut replayer = Replayer::new(ReplayOptions::default());
    for game in parser.parsed.games(text) {
        let states = replayer.replay(&game, &mut parser.vocabulary).states();
        for wanted in states
            .iter()
            .step_by(3)
            .take(8)
            .filter_map(|state| state.epd().parse().ok())
        {
            let search = Search::new(
                vec![vec![PositionTest::Position(wanted)]],
                NonZero::<usize>::MIN,
                Lines::Mainline,
            );
            assert!(search.is_some_and(|search| search.interest_in(&game) != Interest::Unwanted));
        }
    }

    parser.parse_screened(text, Some(&|_| Interest::Unwanted));
    assert_eq!(
        parser.parsed.games(text).map(outline).collect::<Vec<_>>(),
        outlines
    );
}
