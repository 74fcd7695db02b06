//! What must hold for any input at all. The fuzz targets call these, and so do the tests.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::cli::config::Config;
use crate::judge::{Code, Options, Referee, Rules, Verdict, play_word};
use crate::names::Named;
use crate::notation::{CastlingLetters, Fen, Language, Notation, Speller, read_fen};
use crate::pgn::{CodePage, Parser, Span, Text};
use crate::pipeline::{Origin, ReadOptions, Record, Survey, Wanted};
use crate::report::findings::{Diagnostic, Format, Full};
use crate::report::pgn::{Rewriter, Rewritten};
use crate::report::{Palette, printable_lines};

/// However a file of games is cut into batches, its games and the bytes of its records are the same.
pub fn split(bytes: &[u8]) {
    // The first batch alone decides whether a file holds positions, and outside this test its size is fixed.
    let is_taken_for_positions = AtomicBool::new(false);
    let read = |batch_bytes| {
        let reading = ReadOptions {
            batch_bytes,
            ..ReadOptions::new(Wanted::Games, NonZero::<usize>::MIN)
        };
        let survey = Survey::new(vec![Origin::Memory("fuzz".into(), bytes.into())], reading);
        let describe = |record: &Record<'_>, (text, games): &mut (Vec<u8>, Vec<String>)| {
            text.extend(record.bytes());
            let is_refusal = record
                .findings()
                .iter()
                .any(|finding| finding.message.ends_with("positions, not games"));
            is_taken_for_positions.fetch_or(is_refusal, Ordering::Relaxed);
            let mut shown = String::new();
            record.findings().iter().for_each(|finding| {
                Full(Palette::default()).finding(&mut shown, &Diagnostic::new(record, finding))
            });
            assert!(
                !shown.contains(|letter: char| letter.is_control() && letter != '\n'),
                "{}",
                printable_lines(&shown)
            );
            games.extend(record.game().map(|game| {
                let codes: Vec<Code> = game
                    .verdict
                    .findings
                    .iter()
                    .map(|finding| finding.code)
                    .collect();
                format!(
                    "{} {} {:?} {codes:?}",
                    game.number,
                    game.line(),
                    game.verdict.moves
                )
            }));
        };
        let (mut text, mut games) = (Vec::new(), Vec::new());
        let delivered = survey.run(describe, |mut chunk| {
            text.append(&mut chunk.output.0);
            games.append(&mut chunk.output.1);
            Ok(())
        });
        assert!(delivered.is_ok());
        (text, games)
    };
    let (whole, in_pieces) = (read(1 << 20), read(64));
    if !is_taken_for_positions.into_inner() {
        assert_eq!(whole, in_pieces);
    }
}

/// The fast path reads what tidying reads, and a game that is rewritten stays the same game and needs no second pass.
pub fn tidy(bytes: &[u8]) {
    let text = Text {
        bytes,
        code_page: CodePage::default(),
    };
    let (mut fast, mut thorough) = (Parser::default(), Parser::tidying_every_word());
    // The second time round, the fast path knows every word.
    for _ in 0..2 {
        fast.parse(text);
        thorough.parse(text);
        assert_eq!(fast.parsed, thorough.parsed);
    }
    for (once, verdict) in rewrite(bytes) {
        let [(twice, again)] = rewrite(once.as_bytes())
            .try_into()
            .unwrap_or_else(|_| panic!("not one valid game: {once}"));
        assert_eq!(
            (&twice, again.moves, again.result),
            (&once, verdict.moves, verdict.result)
        );
    }
}

/// The standard text of each game that has one.
fn rewrite(bytes: &[u8]) -> Vec<(String, Verdict)> {
    let (text, mut parser) = (
        Text {
            bytes,
            code_page: CodePage::default(),
        },
        Parser::default(),
    );
    let (options, mut rules) = (
        Options {
            records_steps: true,
            ..Options::default()
        },
        Rules::default(),
    );
    Rules::STRICT
        .into_iter()
        .for_each(|code| rules.select(code));
    parser.parse(text);
    let Parser {
        parsed, vocabulary, ..
    } = &mut parser;
    let standard = |game| {
        let verdict = Referee::is_game(&game, vocabulary)
            .then(|| Referee::new(options).judge(&game, vocabulary, &rules))?;
        let mut out = String::new();
        let is_standard = matches!(
            Rewriter {
                options,
                applies_repairs: true
            }
            .game(&mut out, &game, &verdict),
            Rewritten::Standard
        );
        is_standard.then_some((out, verdict))
    };
    parsed.games(text).filter_map(standard).collect()
}

/// A FEN is refused at a place within it, or is written back as one that reads the same and can be played from.
pub fn fen(text: &str) {
    match read_fen(text, CastlingLetters::Outermost) {
        Err(problem) => assert!(text.get(problem.span).is_some()),
        Ok(read) => {
            let written = Fen(read.state).to_string();
            assert_eq!(
                read_fen(&written, CastlingLetters::Outermost).map(|again| again.state),
                Ok(read.state)
            );
            let position = read.state.position;
            assert!(
                position
                    .legal_moves()
                    .into_iter()
                    .all(|played| position.keeps_king_safe(played))
            );
            crate::chess::Ending::quick(&[read.state]);
        }
    }
}

/// A word is refused with a reason, or is a legal move whose standard spelling reads the same.
pub fn san(word: &str) {
    for fen in [
        "r3k2r/1P2ppb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq c6 0 9",
        "4k3/8/8/1B6/8/8/3r2p1/K3R3 b - - 0 1",
    ] {
        let line = Vec::from_iter(read_fen(fen, CastlingLetters::Outermost).map(|read| read.state));
        for &language in Language::ALL {
            match play_word(&line, word, language, Span::default()) {
                Err(finding) => assert!(finding.is_error()),
                Ok(played) => {
                    assert!(line[0].position.legal_moves().contains(&played));
                    let standard = Speller::in_language(language).spell(
                        Notation::San,
                        &line[0].position,
                        played,
                    );
                    assert_eq!(
                        play_word(&line, &standard, language, Span::default()),
                        Ok(played)
                    );
                }
            }
        }
    }
}

/// A configuration is read, or refused with a line number.
pub fn config(text: &str) {
    if let Err(error) = Config::parse(text) {
        assert!(
            error
                .to_string()
                .starts_with(|first: char| first.is_ascii_digit())
        );
    }
}

/// Inputs that once broke something, cut down.
#[cfg(test)]
mod regressions {
    /// A cut needs text after it, and falls where the batch happens to end. So this pads the input and shifts it.
    fn split_anywhere(bytes: &[u8]) {
        super::split(bytes);
        for shift in (0..bytes.len()).step_by(8) {
            let (before, after) = (
                format!("1. e4 {{{}}} *\n", "x".repeat(2037 - shift)),
                format!("\n%{}", "x".repeat(2600)),
            );
            super::split(&[before.as_bytes(), bytes, after.as_bytes()].concat());
        }
    }

    #[test]
    fn a_tag_name_in_mixed_encodings_is_rewritten_as_a_name() {
        super::tidy(b"[\xC3\xA6ite \"\xFF\"] *");
    }

    #[test]
    fn a_corrupt_archive_gives_the_same_text_in_batches_of_any_size() {
        super::split(include_bytes!("../testdata/fuzz/corrupt-archive.bin"));
    }

    #[test]
    fn tags_inside_an_unclosed_comment_are_read_alike_wherever_the_batch_ends() {
        let game = "[Event \"a\"]\n[Site \"b\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *\n\n";
        split_anywhere(format!("1. e4 {{lost\n{}", game.repeat(4)).as_bytes());
    }

    #[test]
    fn a_batch_does_not_end_in_the_middle_of_a_damaged_line() {
        split_anywhere(
            format!(
                "[Event \"a\"]\n\n1. e4 {{{}}} *\"?\"]\n{}",
                "h".repeat(40),
                "[Site \"b\"]\n1. e4 *x\n".repeat(9)
            )
            .as_bytes(),
        );
        split_anywhere(
            format!(
                "[Date \"x\"\n][Round \"{} e4\n7. a3 *\n\n[Event \"a\"]\n\n1. e4 b5 2. Nh3",
                "h".repeat(130)
            )
            .as_bytes(),
        );
    }

    #[test]
    fn a_result_with_a_comment_is_no_broken_tag_of_the_next_game() {
        let tags = "[Site \"b\"]\n[Date \"?\"]\n[White \"Alekhine, Alexander\"]\n[Black \"Bogoljubov, Efim\"]\n";
        split_anywhere(format!("{tags}\n1-0;\n[Round \"1\"]\n{tags}{tags}\n1. e4 *").as_bytes());
    }

    #[test]
    fn a_broken_tag_straight_after_a_result_is_no_place_to_cut() {
        split_anywhere(b"[E[White \"A\"]\n[Black \"B\"]\n*[Resu\xFF\xFF\xFF\x01\0\0:\xFF\xFF\xFF\xFF\x7F\0 - 0 1\"]\n\n1. a7=Q *\n\n");
    }

    #[test]
    fn a_result_inside_a_broken_tag_is_no_place_to_cut() {
        let tags = "[Event \"b\"]\n[Site \"?\"]\n[Round \"1\"]\n[White \"Alekhine, Alexander\"]\n";
        split_anywhere(format!("title\n1. e4 [Date \"2024 e5 1-0\n\n{tags}\n1. d4 *\n").as_bytes());
    }

    #[test]
    fn games_with_no_sure_start_are_read_alike_wherever_the_batch_ends() {
        for sample in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/fuzz/cuts")).unwrap()
        {
            split_anywhere(&std::fs::read(sample.unwrap().path()).unwrap());
        }
    }

    #[test]
    fn utf16_that_stops_within_a_character_keeps_its_end() {
        for letters in 58..66 {
            super::split(&[b"a\0".repeat(letters), b"b".to_vec()].concat());
        }
    }

    #[test]
    fn the_other_targets_take_their_samples() {
        super::fen("4k3/8/8/3pP3/8/8/8/4K3_w_KQ_d6");
        super::san("bxa8(Q)+");
        super::config("deny = [");
    }
}
