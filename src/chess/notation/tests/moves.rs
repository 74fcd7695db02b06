//! Reading moves as people write them.

use crate::chess::notation::{CheckMark, Language, MoveForm, read_move, san};
use crate::testing::state;

/// The move that a word names, in English SAN.
fn spelled(fen: &str, word: &str, language: Language) -> Option<String> {
    let position = state(fen).position;
    let written = read_move(word, language)?;
    let played = written.resolve(&position).ok()?;
    Some(san(&position, played))
}

#[test]
fn a_move_is_read_in_every_spelling() {
    let fen = "1n2k3/P7/8/3pP3/8/5p2/8/R3K1N1 w Q d6 0 2";
    for (standard, spellings) in [
        (
            "Nxf3",
            "Nf3 Nхf3 N:f3 Nf3: N×f3 Ngf3 N1xf3 Ng1-f3 Ng1xf3 g1f3 g1–f3 nxf3 NXF3 ♘xf3 ♞f3 Ｎｆ３ N\u{200E}f3",
        ),
        ("O-O-O", "0-0-0 o-o-o OOO 000 O–O–O О-О-О e1c1 e1a1 Ke1-c1"),
        (
            "axb8=Q+",
            "axb8Q ab8=Q axb8(Q)+ axb8/Q axb8=q a7b8q axb8=♕† axb8Qch Pa7xb8=Q++",
        ),
        ("exd6", "exd6e.p. exd6ep ed6 e:d6 ed exd e5d6 Pxd6 ♙exd6"),
    ] {
        for word in spellings.split(' ') {
            assert_eq!(
                spelled(fen, word, Language::English).as_deref(),
                Some(standard),
                "{word}"
            );
        }
    }
}

#[test]
fn a_damaged_word_is_not_taken_for_a_move() {
    for word in [
        "Nf9", "Ni3", "N", "Nx", "xe5", "ee4", "2e4", "e44", "Sf3", "Cd4", "NNf3", "O", "O-",
        "O-O-O-O", "P@e", "N@@e4", "P@e4=Q", "e4e", "-e4",
    ] {
        assert_eq!(read_move(word, Language::English), None, "{word}");
    }
}

#[test]
fn letters_that_begin_alike_are_told_apart() {
    let fen = "4k3/8/8/8/8/8/8/3QK1N1 w - - 0 1";
    for (word, language, standard) in [
        ("מהf3", Language::Hebrew, "Qf3"),
        ("מה2", Language::Hebrew, "Ke2"),
        ("מהה2", Language::Hebrew, "Qe2+"),
        ("Кре2", Language::Russian, "Ke2"),
        ("Kpe2", Language::Russian, "Ke2"),
        ("Ке2", Language::Russian, "Ne2"),
        ("Re2", Language::French, "Ke2"),
        ("Pe2", Language::Dutch, "Ne2"),
    ] {
        assert_eq!(
            spelled(fen, word, language).as_deref(),
            Some(standard),
            "{word}"
        );
    }
}

#[test]
fn a_null_move_is_read_in_every_spelling() {
    for word in ["--", "Z0", "z0", "0000", "@@@@"] {
        let written = read_move(word, Language::English).unwrap();
        assert_eq!(written.form, MoveForm::Null, "{word}");
    }

    let with_check = read_move("--+", Language::English).unwrap();
    assert_eq!(with_check.check_mark, Some(CheckMark::Check));
}
