//! Rewriting keeps every byte, respells it knowingly, or refuses.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::sample::select;

use super::Loss;
use super::rewrite::Rewriter;
use super::second_reader::reads_back;
use crate::commands::{FixedBatch, Fixer};
use crate::pgn::{GameTree, Span, Text, is_known_filler};
use crate::query::Settings;
use crate::testing::{archive, describe_records, in_memory, seeded};

/// The new text of a file, with each refusal in the place of its game.
fn rewrite(pgn: impl AsRef<[u8]>) -> String {
    let fixer = Fixer {
        rewriter: Rewriter {
            reads_back: true,
            ..Rewriter::default()
        },
        ..Fixer::default()
    };
    let parts = describe_records(&[in_memory(pgn)], &Settings::default(), |record, parts| {
        let mut batch = FixedBatch::default();
        if let Err(loss) = fixer.add(record, &mut batch) {
            assert_eq!(batch.text, record.bytes());
            parts.push(format!("refused: {loss:?} "));
        }
        parts.push(String::from_utf8_lossy(&batch.text).into_owned());
    });
    parts.concat()
}

#[test]
fn what_the_standard_has_no_place_for_is_kept() {
    for (pgn, kept) in [
        ("1. 5254 5755 *", "1. e4 e5 *"),
        ("1. e4 0-1/2", "[Result \"0-1/2\"]\n\n1. e4 *"),
        ("1. e4 e5 1858. 2. Nf3 *", "e5 {1858.} 2. Nf3"),
        (
            "[Result \"1-0\"][result \"0-1\"] 0-1",
            "[Result \"0-1\"]\n\n{Result: 1-0} 0-1",
        ),
        ("[FEN \"\"][SetUp \"1\"] 1. e4 *", "[Result \"*\"]\n\n1. e4"),
        (
            "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\"] *",
            "w - - bm e4;}",
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w KQ - 0 1\"] *",
            "w KQ - 0 1}",
        ),
        (
            "[FEN \"nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1\"] *",
            "KQkq - 0 1\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]",
        ),
        (
            r#"[Site "\\server\share"] *"#,
            r#"[Site "\\\\server\\share"]"#,
        ),
        (
            "1. e4 e5 5. Nf3 (2. d4 d5) Nc6 6. Bb5 *",
            "(2. d4 d5) 2... Nc6 3. Bb5 *",
        ),
    ] {
        let rewritten = rewrite(pgn);
        assert!(
            rewritten.contains(kept) && !rewritten.contains("refused"),
            "{pgn} became {rewritten}"
        );
        assert_eq!(rewrite(&rewritten), rewritten);
    }
}

#[test]
fn text_whose_encoding_is_in_doubt_is_refused() {
    for (pgn, loss) in [
        (
            &b"1. e4 {M\xC3\xBCller caf\xE9} *"[..],
            Loss::MixedEncodings,
        ),
        (b"1. e4 {\0} *", Loss::BinaryData),
    ] {
        assert!(
            rewrite(pgn).starts_with(&format!("refused: {loss:?}")),
            "{loss}"
        );
    }
    assert!(rewrite(b"[White \"M\xFCller\"] 1. e4 *").contains("Müller"));
}

#[test]
fn only_known_marks_may_lie_between_tokens() {
    let is_filler = |gap: &str| is_known_filler(Text::new(gap.as_bytes()), Span::new(0, gap.len()));
    assert!(is_filler(" e.p. +, ... <br /> "));
    assert!(!is_filler(" 5254 ") && !is_filler("/2") && !is_filler(" resigns "));
}

#[test]
fn reading_back_notices_a_text_that_is_not_the_tree() {
    let mut tree = GameTree::default();
    tree.push_tag("White", "A");
    assert!(reads_back(&tree, b"[White \"A\"]\n\n*\n"));
    for other in [
        "[White \"B\"]\n\n*\n",
        "[White \"A\"]\n\n1. e4 *\n",
        "[White \"A\"]\n\n{x} *\n",
        "[White \"A\"]\n\n1-0\n",
    ] {
        assert!(!reads_back(&tree, other.as_bytes()), "{other}");
    }
}

/// The places where people put text, and some where they should not. `@` stands for the text.
const FRAMES: &[&str] = &[
    " {@} ",
    " @ ",
    "@",
    " ;@\n",
    "\n%@\n",
    "\n[Note \"@\"]\n",
    " (@) ",
    " {@ {@} ",
    " {@",
    "\n\n@\n\n",
];

/// Games that have lost a character and gained some words that are nothing in chess, with those words.
fn games_with_scattered_words() -> impl Strategy<Value = (String, Vec<String>)> {
    let insertions = vec((any::<Index>(), select(FRAMES), any::<bool>()), 1..6);
    (archive(1..=3), any::<Index>(), insertions).prop_map(|(games, lost, insertions)| {
        let mut text = games.concat();
        text.remove(lost.index(text.len()));
        let mut words = Vec::new();
        for (index, (gap, frame, is_number)) in insertions.into_iter().enumerate() {
            let word = if is_number {
                format!("99{index}99")
            } else {
                format!("zq{index}wy")
            };
            let gaps: Vec<usize> = text.match_indices([' ', '\n']).map(|(at, _)| at).collect();
            text.insert_str(*gap.get(&gaps), &frame.replace('@', &word));
            words.push(word);
        }
        (text, words)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_word_of_a_damaged_file_is_lost((text, words) in games_with_scattered_words()) {
        let rewritten = rewrite(&text);
        for word in words {
            prop_assert!(rewritten.contains(&word), "{word} of\n{text}\nis not in\n{rewritten}");
        }
    }

    #[test]
    fn no_sound_game_is_refused(games in archive(1..=2)) {
        prop_assert!(!rewrite(games.concat()).contains("refused"));
    }
}
