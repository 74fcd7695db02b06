//! Properties that must hold for any short text: a FEN, a move, a pattern, a comment or a stored file.

use std::num::NonZero;
use std::ops::ControlFlow;

use crate::analysis::annotated_moves;
use crate::base::Named;
use crate::chess::{
    CastlingLetters, Color, Ending, Fen, GameState, Language, MoveNumber, Notation, Score, Speller,
    Variant, VariantState, read_fen,
};
use crate::lint::check_typed_move;
use crate::pgn::{Parser, Span, Text, TimeControl, commands};
use crate::pipeline::Origin;
use crate::query::config::Config;
use crate::query::{Pass, PassOptions, Record, Settings, Wanted};
use crate::replay::{Lines, ReplayOptions, Replayer, play_word};
use crate::report::findings::Baseline;
use crate::select::{PositionTest, Search};

/// A FEN is refused at a place within it, or is written back as one that reads the same and can be played from.
fn fen(text: &str) {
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
            Ending::quick(&[read.state.into()]);
        }
    }
}

/// A word is refused with a reason, or is a legal move whose standard spelling reads the same.
pub fn san(word: &str) {
    for fen in [
        "r3k2r/1P2ppb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq c6 0 9",
        "4k3/8/8/1B6/8/8/3r2p1/K3R3 b - - 0 1",
    ] {
        let line = Vec::from_iter(
            read_fen(fen, CastlingLetters::Outermost).map(|read| GameState::from(read.state)),
        );
        for &language in Language::ALL {
            match play_word(&line, word, language) {
                Err(error) => assert!(check_typed_move(&error, Span::default()).is_error()),
                Ok(played) => {
                    assert!(line[0].legal_moves().contains(&played));
                    let standard = line[0].san(played, Speller::in_language(language));
                    assert_eq!(play_word(&line, &standard, language), Ok(played));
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

/// A baseline is read, or refused with a line number. One that is read is still read when joined to itself.
pub fn baseline(text: &str) {
    match Baseline::parse(text) {
        Ok(_) => assert!(Baseline::parse(&format!("{text}\n{text}")).is_ok()),
        Err(error) => assert!(
            error
                .to_string()
                .starts_with(|first: char| first.is_ascii_digit())
        ),
    }
}

/// The findings on lines of FEN or EPD lie within the text. In each variant, a FEN is refused or can be
/// played from, and is written back as one that reads the same.
pub fn epd(text: &str) {
    fen(text);

    let origins = [Origin::Memory {
        name: "fuzz.epd".into(),
        bytes: text.as_bytes().into(),
    }];
    let check_spans = |record: &Record<'_>, (): &mut ()| {
        for finding in record.findings() {
            assert!(finding.span().end() <= record.source.text.len());
        }
    };
    for wanted in [Wanted::Either, Wanted::Positions] {
        let settings = Settings::default();
        assert!(
            Pass::new(&origins, &settings, PassOptions::for_validation(wanted))
                .run(|| (), check_spans, |_| ControlFlow::Continue(()))
                .is_ok()
        );
    }

    for &variant in Variant::ALL {
        let Ok(read) = VariantState::from_fen(variant, text) else {
            continue;
        };
        let again = VariantState::from_fen(variant, &read.state.fen());
        assert_eq!(again.map(|again| again.state.fen()), Ok(read.state.fen()));
        for played in read.state.legal_moves() {
            read.state.spell(played, Notation::San, Speller::default());
        }
    }
}

/// A position selector is refused, or matches no later in a game with `--either-colour` than without.
pub fn pattern(text: &str) {
    const GAME: &[u8] =
        b"1. e4 d5 2. exd5 (2. e5 f5 3. exf6) Nf6 3. Bb5+ c6 4. dxc6 e5 5. cxb7+ Ke7 6. bxa8=N *";

    let tests = [
        text.parse().ok().map(PositionTest::Pattern),
        text.parse().ok().map(PositionTest::Material),
        text.parse().ok().map(PositionTest::Move),
        text.parse().ok().map(PositionTest::Position),
        text.parse().ok().map(PositionTest::At),
    ];
    let mut parser = Parser::default();
    let mut replayer = Replayer::new(ReplayOptions::default());
    for test in tests.into_iter().flatten() {
        let own = Search::new(vec![vec![test]], NonZero::<usize>::MIN, Lines::All)
            .expect("it has a test");
        let either = own.clone().for_either_color();
        parser.parse(Text::new(GAME));
        for game in parser.parsed.games(Text::new(GAME)) {
            let replay = replayer.replay(&game, &mut parser.vocabulary);
            let ply = |search: &Search| {
                search
                    .find(&game, replay, None)
                    .map_or(usize::MAX, |found| found.ply)
            };
            assert!(ply(&either) <= ply(&own));
        }
    }
}

/// What is read from a comment or a time control is a number that JSON can hold, and a time is not negative.
pub fn comment(text: &str) {
    let is_time = |seconds: f64| seconds.is_finite() && seconds >= 0.0;
    let control = TimeControl::from_tag(text.as_bytes());
    let increment = control.map_or(0.0, |control| {
        control.increment_at(MoveNumber {
            number: 41,
            color: Color::Black,
        })
    });
    assert!(is_time(increment));

    let pgn = format!("1. e4 {{[%clk 0:01:00]}} e5 2. d4 {{{text}}} *");
    let mut replayer = Replayer::new(ReplayOptions::default());
    let mut parser = Parser::default();
    parser.parse(Text::new(pgn.as_bytes()));
    for game in parser.parsed.games(Text::new(pgn.as_bytes())) {
        let replay = replayer.replay(&game, &mut parser.vocabulary);
        for annotated in annotated_moves(&game, replay, Lines::All) {
            let annotation = annotated.annotation;
            let spent = annotated.time_spent(&game.increments());
            assert!([annotation.clock, spent].into_iter().flatten().all(is_time));
            assert!(
                annotation
                    .evaluation
                    .and_then(Score::pawns)
                    .is_none_or(f64::is_finite)
            );
        }
    }

    let mut rest = String::new();
    if commands::remove(text, commands::CLOCKS, &mut rest) {
        assert!(rest.len() < text.len());
    }
}
