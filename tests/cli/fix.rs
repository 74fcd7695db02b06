//! `fix`.

use crate::support::{
    assert_contains, column, compress, read, read_text, run, run_with_input, samples, write,
};

#[test]
fn fix_write_replaces_only_what_changes_and_a_second_pass_finds_nothing() {
    let folder = samples();
    let checked = run(&folder, "fix --check games.pgn untidy.pgn");
    assert_eq!(checked.out, "would change untidy.pgn\n");

    let printed = run(&folder, "fix untidy.pgn");
    let written = run(
        &folder,
        "fix --write --encoding latin1 games.pgn untidy.pgn",
    );
    assert_eq!(
        written.err,
        "rewrote untidy.pgn, reading what was not UTF-8 as windows-1252\n"
    );
    assert_eq!(read_text(&folder, "untidy.pgn"), printed.out);

    assert_eq!(run(&folder, "fix --check untidy.pgn").code, 0);
    let validated = run(&folder, "validate --strict --deny warnings untidy.pgn");
    assert_eq!(validated.code, 0);
}

#[cfg(unix)]
#[test]
fn fix_write_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = samples();
    let file = folder.path().join("untidy.pgn");
    let link = folder.path().join("link.pgn");
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();

    assert_eq!(
        run(&folder, "fix --write --encoding latin1 link.pgn").code,
        0
    );
    assert!(link.is_symlink());
    assert!(read_text(&folder, "untidy.pgn").starts_with("% Aus"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn fix_write_leaves_a_compressed_file_alone() {
    let folder = samples();
    let packed = compress(&read(&folder, "untidy.pgn"));
    write(&folder, "a.pgn.zst", &packed);

    assert_eq!(
        run(&folder, "fix --write --encoding latin1 a.pgn.zst").code,
        2
    );
    assert_eq!(read(&folder, "a.pgn.zst"), packed);
}

#[test]
fn fix_passes_a_broken_game_through_and_repairs_it_only_when_asked() {
    let folder = samples();
    let kept = run(&folder, "fix typo.pgn");
    assert_eq!(kept.code, 1);
    assert_eq!(kept.out, read_text(&folder, "typo.pgn"));

    let repaired = run(&folder, "fix --repair typo.pgn");
    assert_eq!(repaired.code, 0);
    assert_contains(&repaired.out, "7. Qb3\n{repaired: was Qa3} 7... Qe7");
}

#[test]
fn fix_translates_there_and_back() {
    let folder = samples();
    let english = read_text(&folder, "games.pgn");
    for language in ["de", "fr", "ru", "he"] {
        let translate = format!("fix --lang {language}");
        let foreign = run_with_input(&folder, &translate, &english).out;
        assert!(!foreign.contains("Nf3"), "{language}");

        assert_eq!(run_with_input(&folder, &translate, &foreign).out, foreign);
        assert_eq!(run_with_input(&folder, "fix", &foreign).out, english);
    }
}

#[test]
fn fix_write_leaves_alone_what_is_not_text_or_holds_no_games() {
    let prose: &[u8] = b"# Notes\n\n  indented\n";
    let program: &[u8] = b"\x7FELF\0\xE9\n1.e4 *";
    let broken_utf16: &[u8] = b"\xFF\xFE1\0.\0e\x004\0{\0\0\xD8}\0*\0";

    let folder = samples();
    for bytes in [prose, program, broken_utf16] {
        write(&folder, "other", bytes);
        assert_eq!(run(&folder, "fix --write other").code, 1);
        assert_eq!(read(&folder, "other"), bytes);
    }
}

#[test]
fn fix_write_does_not_convert_a_multi_byte_encoding_twice() {
    let folder = samples();
    let (encoded, ..) = encoding_rs::SHIFT_JIS.encode("[White \"羽生\"] 1. e4 *");
    write(&folder, "a.pgn", encoded);

    for _ in 0..2 {
        let fixed = run(&folder, "fix --encoding shift_jis --write a.pgn");
        assert_eq!(fixed.code, 0);
        assert_contains(&read_text(&folder, "a.pgn"), "[White \"羽生\"]");
    }
}

#[test]
fn fix_does_not_guess_between_two_languages() {
    let doubtful = "1. e4 e5 2. Se2 *\n";
    let fixed = run_with_input(".", "fix", doubtful);
    assert_eq!(fixed.out, doubtful);
    assert_contains(&fixed.err, "or else Czech");
}

#[test]
fn fix_notes_a_gap_in_the_move_numbers() {
    let fixed = run_with_input(".", "fix", "1. e4 e5 5. Nf3 Nc6 6. Bb5 *");
    assert_contains(&fixed.out, "e5 {numbered 5} 2. Nf3 Nc6 3. Bb5");
}

#[test]
fn fix_keeps_a_forfeit_in_its_tag() {
    let fixed = run_with_input(".", "fix", "[Result \"+/-\"] +/-");
    assert!(
        fixed.out.ends_with("[Result \"+/-\"]\n\n1-0\n\n"),
        "{}",
        fixed.out
    );
}

#[test]
fn padding_an_open_marker_and_a_last_comment_are_no_errors_and_are_tidied() {
    let header = "[Result \"1-0\"]\n\n";
    for (moves, tidy) in [
        ("1. e4 1-0\0\0", "1. e4 1-0"),
        (
            "1. e4 1-0\0\0\r\n\n[Event \"b\"]\n\n*\n",
            "1. e4 1-0\r\n\n[Event \"b\"]\n\n*\n",
        ),
        ("1. e4 *\n", "1. e4 1-0\n"),
        ("1. e4 {resigns}", "1. e4 {resigns} 1-0"),
    ] {
        let text = format!("{header}{moves}");
        let checked = run_with_input(".", "validate", &text);
        assert!(
            checked.code == 0 && checked.out.contains("1 warning"),
            "{}",
            checked.out
        );
        assert_eq!(
            run_with_input(".", "fix --keep-layout", &text).out,
            format!("{header}{tidy}")
        );
        let fixed = run_with_input(".", "fix", &text).out;
        assert_eq!(
            run_with_input(".", "validate --format jsonl", fixed).out,
            ""
        );
    }
}

#[test]
fn zero_bytes_that_may_have_replaced_part_of_a_game_stay_errors() {
    for text in ["1. e4 e5 \0\0", "1. e4 1-0\0\0\0 Nf6 3. d4 0-1"] {
        assert_eq!(run_with_input(".", "validate", text).code, 1, "{text:?}");
    }
    let broken = run_with_input(".", "fix", "1. e4 Ke3 1-0\0\0\n");
    assert_eq!(broken.out, "1. e4 Ke3 1-0\n");
}

#[test]
fn a_brace_in_a_comment_does_not_take_the_blame_for_a_wrong_move() {
    for text in [
        "1. e4 e5 { a { b } 2. Ka5 *",
        "1. e4 { a { b } Ka5 *",
        "1. e4 e5 {since 1851 {sic} 2. Ka5 *",
    ] {
        let findings = run_with_input(".", "validate --format jsonl", text).json_lines();
        let codes: Vec<_> = findings.iter().map(|finding| &finding["code"]).collect();
        assert_eq!(codes, ["illegal-move"], "{text}");
    }
}

#[test]
fn convert_writes_what_fix_writes() {
    for (flags, games) in [
        (
            "",
            "[Result \"?\"]\n[Date \"2022-11-17\"]\n\n1. f3 e5 2. g4 Qh4# *",
        ),
        ("", "[Result \"?\"]\n\n1. e4 e5 1-0"),
        ("--deny warnings", "1. e4+ e5 *"),
    ] {
        let converted = run_with_input(".", &format!("convert {flags}"), games);
        assert_eq!(converted.code, 0, "{games}");
        assert_eq!(converted.out, run_with_input(".", "fix", games).out);
    }
}

#[test]
fn fix_keeps_the_games_of_two_files_apart() {
    let folder = samples();
    write(&folder, "b.pgn", "1. d4 d5 2. Kd3 0-1\n");
    for first in [
        "[White \"A\"]\n[Black \"B\"]\nx]\n",
        "1. e4 e5 2. Ke3",
        "1. e4 *\nThe end\n",
    ] {
        write(&folder, "a.pgn", first);
        for command in ["fix", "fix --keep-layout"] {
            let joined = run(&folder, &format!("{command} a.pgn b.pgn")).out;
            assert_eq!(column("game", "", &joined).len(), 2, "{joined}");
        }
    }
}
