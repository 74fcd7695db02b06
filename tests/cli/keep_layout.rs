//! `fix --keep-layout`, the fixes that are unambiguous, and the same edits as SARIF fixes.

use serde_json::Value;

use crate::support::{read, run, samples, write};

/// The bytes of a file after `fix --write` with these flags. A second run must change nothing.
fn fixed(flags: &str, pgn: impl AsRef<[u8]>) -> Vec<u8> {
    let folder = samples();
    write(&folder, "game.pgn", pgn);
    let command = format!("fix {flags} --write game.pgn");
    run(&folder, &command);
    let once = read(&folder, "game.pgn");
    run(&folder, &command);
    assert_eq!(read(&folder, "game.pgn"), once);
    once
}

fn fixed_text(flags: &str, pgn: &str) -> String {
    String::from_utf8(fixed(flags, pgn)).unwrap()
}

#[test]
fn only_moves_results_and_dates_change() {
    for (before, after) in [
        (
            "A title\r\n\r\n1.e2-e4!? e5\r\n\t(1...c5 {sharp,\r\n  good} 2. Nxf3)\r\n2. Nf3+ Nc6 ½-½\r\n",
            "A title\r\n\r\n1.e4!? e5\r\n\t(1...c5 {sharp,\r\n  good} 2. Nf3)\r\n2. Nf3 Nc6 1/2-1/2\r\n",
        ),
        ("1. e4 d5 2. Bb5! + c6 *", "1. e4 d5 2. Bb5+! c6 *"),
        (
            "1. e4 a6 2. e5 d5 3. ed6 e.p. *",
            "1. e4 a6 2. e5 d5 3. exd6 *",
        ),
        (
            "1. e4 e5 2. Sf3 Sc6 3. Lb5 *",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
        ),
        (
            "[Result \"1:0\"]\n\n1. e4 ; good\n",
            "[Result \"1-0\"]\n\n1. e4 ; good\n1-0\n",
        ),
        (
            "[ Date \"2022-11-7\" ] 1. e4 *",
            "[ Date \"2022.11.07\" ] 1. e4 *",
        ),
        ("[Result \"?\"] 1. e4 1-0", "[Result \"1-0\"] 1. e4 1-0"),
        (
            "[Result \"?\"] 1. f3 e5 2. g4 Qh4 *",
            "[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# 0-1",
        ),
    ] {
        assert_eq!(fixed_text("--keep-layout", before), after);
    }
}

#[test]
fn what_is_in_doubt_or_says_more_stays() {
    for pgn in [
        "[Date \"05/06/2022\"] 1. e4 *",
        "[Date \"2010-11\"] 1. e4 *",
        "[Date \"2022-17-11\"] 1. e4 *",
        "[Result \"1-0 ff\"] 1-0",
        "[Result \"?\"] 1. f3 e5 2. g4 Qh4# 1-0",
        "1. e2-e4 e5 2. Ke3 *",
    ] {
        assert_eq!(fixed_text("--keep-layout", pgn), pgn);
    }
}

#[test]
fn the_encoding_is_kept() {
    let after = fixed("--keep-layout", b"[White \"R\xE9ti\"] 1. e2e4 \xBD-\xBD");
    assert_eq!(after, b"[White \"R\xE9ti\"] 1. e4 1/2-1/2");
}

#[test]
fn the_standard_layout_gets_the_same_fixes() {
    let after = fixed_text("", "[Date \"2022/11/17\"][Result \"?\"] 1. e4 0-1");
    assert!(after.contains("[Date \"2022.11.17\"]"), "{after}");
    assert!(after.contains("[Result \"0-1\"]\n\n1. e4 0-1"), "{after}");
}

const OPERA_GAME: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 \
    7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 \
    14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

#[test]
fn a_repair_keeps_the_numbers_in_step() {
    for (sound, broken, repaired) in [
        ("7. Qb3", "7. Qa3", "7. Qb3 {repaired: was Qa3}"),
        (
            "2. Nf3 d6",
            "2. Nf3 d6 2. Nf3 d6",
            "2. Nf3 d6 {repaired: removed Nf3 d6}",
        ),
        (
            "5. Qxf3 dxe5",
            "dxe5",
            "5. Qxf3 {repaired: Qxf3 was missing} dxe5",
        ),
        (
            "10. Nxb5 cxb5",
            "10. Nxb5",
            "10. Nxb5 cxb5 {repaired: cxb5 was missing}",
        ),
    ] {
        let after = fixed_text("--keep-layout --repair", &OPERA_GAME.replace(sound, broken));
        assert_eq!(after, OPERA_GAME.replace(sound, repaired));
    }
}

/// Applies the first SARIF fix of the only finding in one line of ASCII text.
fn with_sarif_fix(pgn: &str) -> String {
    let folder = samples();
    write(&folder, "game.pgn", pgn);
    let report = run(&folder, "validate --format sarif game.pgn").out;
    let report: Value = serde_json::from_str(&report).unwrap();
    let change = &report["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0];

    let mut text = pgn.to_owned();
    for replacement in change["replacements"].as_array().unwrap().iter().rev() {
        let offset = |name: &str| replacement["deletedRegion"][name].as_u64().unwrap() as usize - 1;
        let inserted = replacement["insertedContent"]["text"].as_str().unwrap();
        text.replace_range(offset("startColumn")..offset("endColumn"), inserted);
    }
    text
}

#[test]
fn sarif_fixes_resolve_their_findings() {
    for (before, after) in [
        ("1. e4 e5 2. Nf3 + *", "1. e4 e5 2. Nf3 *"),
        ("1. e4 e5 2. Nxf3 *", "1. e4 e5 2. Nf3 *"),
        (
            "1. e4 e5 2. Sf3 Sc6 3. Lb5 *",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
        ),
        (
            "[Result \"1-0\"] 1. e4 e5\n",
            "[Result \"1-0\"] 1. e4 e5 1-0\n",
        ),
        ("[Result \"?\"] 1. e4 1-0", "[Result \"1-0\"] 1. e4 1-0"),
        (&OPERA_GAME.replace("Qb3", "Qa3"), OPERA_GAME),
    ] {
        assert_eq!(with_sarif_fix(before), after);
    }
}

#[test]
fn an_added_result_follows_a_line_end_of_the_files_own_kind() {
    let game = "[Result \"1-0\"]\r\r1. e4 ; resigns\r\r[Event \"Next\"]\r\r*\r";
    let fixed = crate::support::run_with_input(".", "fix --keep-layout", game);
    assert_eq!(fixed.out, game.replace("resigns", "resigns\r1-0"));
}
