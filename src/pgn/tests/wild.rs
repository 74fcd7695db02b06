//! Legal games in the forms in which mail, forums, old programs and arbiters leave them.

use crate::lint::{Code, Status};
use crate::pgn::{KnownTag, Outcome, Parser, Text};
use crate::testing::{check, check_all, codes};

fn plies_and_codes(pgn: &str) -> Vec<(usize, Vec<Code>)> {
    check_all(pgn)
        .iter()
        .map(|game| (game.replay.moves().len(), codes(game)))
        .collect()
}

fn codes_in_file(text: impl AsRef<[u8]>) -> Vec<&'static str> {
    crate::validate(text.as_ref())
        .findings
        .iter()
        .map(|finding| finding.code)
        .collect()
}

#[test]
fn rare_spellings_are_one_sound_game() {
    for pgn in [
        "1. e4 { [2.c3, 2.d4 {ECO ] } 1... c5 2. Nf3 g6 *",
        "1.- e4 c5 2.- Nf3 g6 *",
        "1. 5254 3735 2. 7163 7776 *",
        "1. e4 c5 2. Nf3N g6 *",
        "1. e4 c5 2. Nf3 N g6 *",
        "1. e4 (RR 1. d4) c5 ∞/= 2. Nf3 (2. <> e5) g6 *",
        "1. e4 c5 2. Nf3 g6 (1-0)",
        "[pgn] 1. e4 c5 2. Nf3 g6 * [/pgn]",
        "> [Event \"a\"]\n> [Site \"b\"]\n>\n> 1. e4 c5\n> 2. Nf3 g6 *",
        "[Event \"a\"]<br />[Site \"b\"]<br><br>1. e4 c5<br>2. Nf3 g6 *",
        "[White\n\"A\"]\n[Variant \"Classical\"] 1. e4 c5 2. Nf3 g6 *",
        "e4 games from the club\n\n1. e4 c5 2. Nf3 g6 *\n\n# Part two: lines with 3...a6\n",
        "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 0\"] 0. O-O O-O-O 1. Rf2 Rd7 *",
    ] {
        assert_eq!(plies_and_codes(pgn), [(4, vec![])], "{pgn}");
        assert_eq!(codes_in_file(pgn), [""; 0], "{pgn}");
    }
}

#[test]
fn a_brace_in_a_comment_shows_a_lost_one_only_if_the_game_is_then_out_of_step() {
    let lost = "1. e4 {good 1... e5 {also} 2. Nf3 *";
    assert_eq!(codes(&check(lost)), [Code::UnclosedComment]);
    let unrelated = "1. e4 {see {ECO} e5 2. Nf3 Nc6 3. Ke3 *";
    assert_eq!(codes(&check(unrelated)), [Code::IllegalMove]);
}

#[test]
fn numbers_that_start_again_on_a_new_line_start_a_game() {
    let found = plies_and_codes("[Event \"a\"]\n1. e4 e5 2. Nf3\n1. d4 d5 *");
    assert_eq!(found, [(3, vec![Code::MissingResult]), (2, vec![])]);
    assert_eq!(
        check_all("1. e4 e5 2. Nf3 (2. d4 {\n1. d4}) Nc6\n1. Bb5 *").len(),
        1
    );
}

#[test]
fn a_second_event_tag_starts_a_game_wherever_it_stands() {
    for (before, code) in [
        ("[Event \"a\"]\n[Site \"b\"]\n", Code::TruncatedGame),
        ("[Event \"a\"]\n[Site \"Lon", Code::TruncatedGame),
        ("[Event \"a\"]\n[Si", Code::TruncatedGame),
        ("[Eve", Code::TruncatedGame),
        ("[Event \"a\"]\n[Result \"1-0\"]", Code::MissingResult),
    ] {
        let found = plies_and_codes(&format!("{before}[Event \"c\"]\n\n1. d4 *"));
        assert_eq!(found, [(0, vec![code]), (1, vec![])], "{before}");
    }
}

#[test]
fn a_file_that_ends_at_a_mate_is_not_cut_short() {
    let found = check("[Result \"0-1\"] 1. f3 e5 2. g4 Qh4#");
    assert_eq!(
        (found.status, codes(&found)),
        (Status::Valid, vec![Code::MissingResult])
    );
}

#[test]
fn moves_after_the_result_are_an_error() {
    assert_eq!(
        codes(&check("[Event \"a\"] e4 e5 1-0 Nf3 Nc6")),
        [Code::NoGames]
    );
}

#[test]
fn half_a_point_for_one_side_is_no_win() {
    for result in ["1/2-0", "0-1/2", "½-0"] {
        let found = check(format!("[Result \"{result}\"] 1. e4 {result}"));
        assert_eq!(
            (found.replay.result, codes(&found)),
            (Outcome::Unknown, vec![])
        );
    }
}

#[test]
fn a_start_of_chess960_needs_no_variant_tag() {
    let pgn = "[FEN \"nnrbkqbr/pppppppp/8/8/8/8/PPPPPPPP/NNRBKQBR w KQkq - 0 1\"] 1. c3 c6 2. Bc2 Bc7 3. O-O-O *";
    assert_eq!(plies_and_codes(pgn), [(5, vec![])]);
}

#[test]
fn epd_operations_give_the_counters() {
    let found =
        check("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - c0 \\\"a; fmvn 2\\\"; hmvc 12; fmvn 31;\"] *");
    let start = found.replay.start().unwrap();
    assert_eq!(
        (start.halfmove_clock(), start.move_number().number),
        (12, 31)
    );
}

#[test]
fn backslashes_in_a_tag_are_escapes_only_if_all_of_them_are() {
    for value in [r"\\\\server\\share", r"\\server\share"] {
        let tag = format!("[Site \"{value}\"]");
        let text = Text::new(tag.as_bytes());
        let mut parser = Parser::default();
        parser.parse(text);
        let game = parser.parsed.games(text).next().unwrap();
        assert_eq!(game.value(KnownTag::Site).unwrap(), r"\\server\share");
    }
}

#[test]
fn plain_text_after_utf16_is_binary_data_and_chinese_is_not() {
    let utf16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let game = utf16(
        "\u{FEFF}[Event \"全国国际象棋锦标赛\"]\n\n1. e4 {こちらのほうがよいとおもわれます} *\n\n",
    );
    assert_eq!(codes_in_file(&game), [""; 0]);
    assert_eq!(
        codes_in_file([&game[..], b"[Event \"Next\"]\n\n1. d4 *\n"].concat()),
        ["binary-data"]
    );
}

#[test]
fn a_csv_file_is_called_one() {
    for table in [
        "white,black,result\nTal,Keres,1-0\n",
        "id;moves\n7;1. e4 e5 2. Nf3\n",
    ] {
        let report = crate::validate(table.as_bytes());
        assert!(report.findings[0].message.contains("CSV"), "{report:?}");
    }
}
