//! A file as people really save it gives the verdict of a clean one.

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::sample::subsequence;

use super::CLEAN;
use crate::base::Named;
use crate::chess::{GameState, Language, Move, Notation, Speller, State};
use crate::lint::{Code, Status};
use crate::pgn::{KnownTag, Outcome, Parser, Text};
use crate::testing::{
    Checked, apply_damage, archive, check, check_all, codes, damage, fuzzing, move_choice,
    play_choices, seeded,
};

/// A summary of everything that is read from each game, except its variations.
fn mainlines(pgn: &[u8]) -> Vec<String> {
    let describe = |Checked {
                        replay,
                        status,
                        findings,
                        is_intact,
                    }| {
        let outcome = (replay.result, replay.ending, replay.reason, replay.evidence);
        format!(
            "{status} {is_intact} {findings:?} {outcome:?} {:?}",
            replay.states()
        )
    };
    check_all(pgn).into_iter().map(describe).collect()
}

fn assert_reads_as_clean(pgn: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(pgn.as_ref()).into_owned();
    assert_eq!(
        mainlines(pgn.as_ref()),
        mainlines(CLEAN.as_bytes()),
        "{shown}"
    );
    fuzzing::fix(pgn.as_ref());
}

fn assert_each_reads_as_clean(changes: &[(&str, &str)]) {
    for (from, to) in changes {
        assert!(CLEAN.contains(from), "{from}");
        assert_reads_as_clean(CLEAN.replace(from, to));
    }
}

#[test]
fn the_clean_text_is_two_valid_games() {
    let summary = |verdict: &Checked| {
        (
            verdict.status,
            verdict.replay.moves().len(),
            verdict.replay.result,
            verdict.findings.len(),
        )
    };
    let found: Vec<_> = check_all(CLEAN).iter().map(summary).collect();
    assert_eq!(
        found,
        [
            (Status::Valid, 22, Outcome::WhiteWins, 0),
            (Status::Valid, 4, Outcome::Draw, 0)
        ]
    );
}

#[test]
fn line_ends_spaces_and_invisible_marks_make_no_difference() {
    assert_each_reads_as_clean(&[
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\r\r\n"),
        ("\n", "\n\n"),
        ("\n\n", "\n"),
        ("\n", " "),
        ("\n", "  \n\t"),
        ("]\n", "]"),
        (" ", "\u{A0}"),
        (" ", "\t"),
        (". ", ". \u{200E}"),
        ("[Event", "\u{FEFF}[Event"),
        ("-1/2\n", "-1/2\n\u{1A}"),
        ("-1/2\n", "-1/2"),
    ]);
}

#[test]
fn text_around_games_and_comments_within_them_make_no_difference() {
    assert_each_reads_as_clean(&[
        ("[Event", "Round 3 [rapid]\n=======\n1. Smith 5.5\n[Event"),
        ("[Event", "{A long\n\npreface.}\n\n[Event"),
        ("[White", "% 1. e4 {\n; nor this\n[White"),
        ("-1/2\n", "-1/2 {agreed}\n\nThanks to all.\n"),
        ("6. Nf3", "; not 6. Qh5 {\n6. Nf3"),
        ("6. Nf3", "{as} 6. Nf3 {long}"),
        ("6. Nf3", "{see\n[Event \"Other\"]\n\n1-0 ( { } {} 6. Nf3"),
        (
            "Qd7",
            "Qd7 N (5... Qd6 (5... --) 6. d3 1-0) () (=) (D) [#] (0:01.5) {weak on e4 {sic} $14 +- ± +/- (!?)",
        ),
    ]);
}

#[test]
fn numbers_glyphs_and_results_may_be_spelt_in_any_way() {
    assert_each_reads_as_clean(&[
        (". ", "."),
        (". ", " "),
        (". ", ") "),
        ("e4 d5", "e4 1... d5"),
        ("e4 d5", "e4, 1… d5,"),
        ("e4 d5", "e4 1. ... d5"),
        ("e4 d5", "e4 1. - d5"),
        ("e4 d5", "e4...d5"),
        ("exf6", "exf6 e.p."),
        ("exf6", "exf6(ep)"),
        ("=Q", "(Q)"),
        ("O-O", "0-0"),
        ("Nf3", "Nf3!?±"),
        ("Nf3", "Nf3+="),
        ("Nf3", "Nf3+-"),
        ("Nf3", "Nf3$1"),
        ("Qxd8+", "Qxd8!+"),
        ("Qxd8+", "Qxd8 +"),
        ("1-0", "1–0"),
        ("1-0", "1 - 0"),
        ("1-0", "1:0"),
        ("1-0", "+/-"),
        ("1/2-1/2", "½-½"),
        ("1/2-1/2", "1/2"),
        ("1/2-1/2", "0,5-0,5"),
    ]);
}

#[test]
fn a_game_in_lower_case_has_bishops_only_where_no_pawn_can_go() {
    assert_reads_as_clean(CLEAN.to_lowercase());
    let both_can_take = "[FEN \"4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1\"] 1. bxc3 *";
    assert_eq!(
        check(both_can_take).replay.moves()[0].from.to_string(),
        "b2"
    );
    assert_eq!(codes(&check("1. e4 e5 2. Nf3 bc5 *")), [Code::IllegalMove]);
}

#[test]
fn forfeit_symbols_are_results_only_last_and_with_the_tag() {
    assert_eq!(
        check("[Result \"-/+\"]\n\n-/+\n").replay.result,
        Outcome::BlackWins
    );
    let double_forfeit = check("[Result \"0-0\"]\n\n0-0\n");
    assert_eq!(
        (double_forfeit.replay.result, codes(&double_forfeit)),
        (Outcome::Unknown, vec![])
    );
    assert_eq!(
        codes(&check("[Result \"1-0\"]\n\n1. e4 +/-\n")),
        [Code::MissingResult]
    );
}

#[test]
fn games_without_tags_or_without_moves_are_told_apart() {
    assert_eq!(
        check_all("My games\n\n1. e4 e5 1-0 1. d4 *\n\n1. c4 c5\n\n1. Nf3\n").len(),
        4
    );
    assert_eq!(
        check_all("[Event \"A\"]\n[Round \"1\"]\n\n[Board \"2\"]\n[Event \"B\"]\n\n1. e4 *").len(),
        2
    );
    assert_eq!(
        check_all("[Event \"A\"]\n\n{not played}\n[Event \"B\"]\n\n1. e4 *").len(),
        2
    );
    assert_eq!(
        check_all("[Event \"A\"]\n\n[Round \"1\"]\n[Round \"2\"]\n\n1. e4 *").len(),
        1
    );
}

#[test]
fn tag_values_are_read_whatever_they_hold() {
    let cases: [(&[u8], &str); 11] = [
        (br#"[Event "Blitz [5']"]"#, "Blitz [5']"),
        (br#"[Event "The \"Open\" \\ B"]"#, r#"The "Open" \ B"#),
        (br#"[Event "The "Open" final"]"#, r#"The "Open" final"#),
        (br#"[Event "C:\games\new\"]"#, r"C:\games\new\"),
        (br#"[Event "a [\"b\"] c"]"#, r#"a ["b"] c"#),
        (br#"[ event  "Open [A] {x};" ]"#, "Open [A] {x};"),
        (br#"[Event ""]"#, ""),
        ("[Event “Malmö”]".as_bytes(), "Malmö"),
        (b"[Event \x93Le\xF3n\x94]", "León"),
        (b"[Event \"\xC3\xA9\"]", "é"),
        (b"[Site \"\xE9\"][Event \"\xC3\xA9\"]", "é"),
    ];
    for (tag, value) in cases {
        let mut parser = Parser::default();
        parser.parse(Text::new(tag));
        let game = parser.parsed.games(Text::new(tag)).next().unwrap();
        assert_eq!(
            (game.value(KnownTag::Event).as_deref(), game.damage),
            (Some(value), &[][..])
        );
    }
}

/// What people write in place of a part of a move.
const SUBSTITUTES: [(&str, &str); 10] = [
    ("x", ":"),
    ("x", "×"),
    ("x", ""),
    ("+", ""),
    ("#", "+"),
    ("=", ""),
    ("-", "–"),
    ("O", "0"),
    ("N", "♘"),
    ("Q", "♛"),
];
const SEPARATORS: &[&str] = &[
    " ", " ", "\n", "\r\n\r\n", "! ", "?! ", " $3 ", "{x}", "\u{A0}", ", ", " ± ", " ; a\n",
];

/// A game in one of the styles that people use, with noise between its moves, and those moves.
fn respelt_game(
    languages: impl Strategy<Value = Language>,
) -> impl Strategy<Value = (String, Vec<Move>)> {
    let substitutes = subsequence(&SUBSTITUTES[..], 0..=5);
    let style = (0..4usize, weighted(0.125), substitutes, select(SEPARATORS));
    let notations = select(&[Notation::San, Notation::LongAlgebraic][..]);
    // A short game can be read in several languages.
    let plies = vec((move_choice(), style), 100..200);
    (languages, notations, plies).prop_map(|(language, notation, plies)| {
        let mut pgn = String::from("[Result \"*\"]\n");
        let mut moves = Vec::new();
        for (before, played, style) in play_choices(State::START, plies) {
            let (numbering, prefers_uci, substitutes, separator) = style;
            let number = GameState::from(before).move_number().to_string();
            let numbers = [
                format!("{number} "),
                number.replace("...", "…"),
                format!("{} ", before.move_number),
                String::new(),
            ];
            let is_uci = prefers_uci && language == Language::English;
            let notation = if is_uci { Notation::Uci } else { notation };
            let mut word = Speller::in_language(language).spell(notation, &before.position, played);
            for (from, to) in substitutes {
                word = word.replace(from, to);
            }
            pgn.extend([&numbers[numbering], &word, separator]);
            moves.push(played);
        }
        (pgn + "*", moves)
    })
}

/// Known words, comments, and all at which the scan of a comment stops.
const COMMENT_PIECES: &[&str] = &[
    "e5 ",
    "2.Nf3 ",
    "2... ",
    "-> ",
    " ",
    "\r\n",
    "{a}",
    "{ [%clk 0:05:00] } ",
    "{[%clk\n1:30:00]} ",
    "{",
    "}",
    "[",
    "[%",
    "<",
    ">",
    "some longer words of a comment ",
    "\n>>>>>>> theirs\n",
    "\n\n[Event \"?\"]\n[Site \"?\"]\n",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn respelling_a_game_never_changes_its_verdict(
        (pgn, moves) in respelt_game(prop_oneof![Just(Language::English), select(Language::ALL)]),
    ) {
        let found = check(pgn);
        prop_assert!(codes(&found).iter().all(|&code| code == Code::ForeignNotation), "{:?}", found.findings);
        prop_assert_eq!(found.replay.moves(), moves);
    }

    #[test]
    fn parsing_every_word_gives_exactly_what_the_fast_path_gives(
        games in archive(0..=6),
        (respelt, _) in respelt_game(Just(Language::English)),
        damage in damage(select(&b"{}()[]\"%;\n\r .-=+!01N\0\xE9"[..]), 0..=11),
    ) {
        let mut pgn = (games.concat() + &respelt).into_bytes();
        apply_damage(&mut pgn, &damage);
        fuzzing::fix(&pgn);
    }

    #[test]
    fn comments_at_any_place_in_a_window_are_read_as_by_the_careful_path(
        pieces in vec(select(COMMENT_PIECES), 0..120),
    ) {
        // The first game teaches the words, so that the second takes the fast path.
        let game = format!("[Event \"?\"]\n[Site \"?\"]\n\n1. e4 {} *\n\n", pieces.concat());
        fuzzing::fix(game.repeat(2).as_bytes());
    }
}
