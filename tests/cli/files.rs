//! The commands that write games: `fix` and `filter`.

use crate::{read, run, run_with_input, samples, write};

#[test]
fn fix_write_replaces_only_what_changes_and_a_second_pass_finds_nothing() {
    let folder = samples();
    assert_eq!(
        run(&folder, "fix --check games.pgn untidy.pgn").out,
        "would change untidy.pgn\n"
    );
    let expected = run(&folder, "fix untidy.pgn").out;
    assert_eq!(
        run(&folder, "fix --write games.pgn untidy.pgn").err,
        "rewrote untidy.pgn, reading what was not UTF-8 as windows-1252\n"
    );
    assert_eq!(read(&folder, "untidy.pgn"), expected.as_bytes());
    assert_eq!(run(&folder, "fix --check untidy.pgn").code, 0);
    assert_eq!(
        run(&folder, "validate --strict --deny warnings untidy.pgn").code,
        0
    );
}

#[cfg(unix)]
#[test]
fn fix_write_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = samples();
    let (file, link) = (
        folder.path().join("untidy.pgn"),
        folder.path().join("link.pgn"),
    );
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640))
        .and_then(|()| symlink(&file, &link))
        .unwrap();
    assert_eq!(run(&folder, "fix --write link.pgn").code, 0);
    assert!(link.is_symlink() && read(&folder, "untidy.pgn").starts_with(b"% Aus"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn fix_write_leaves_a_compressed_file_alone() {
    let folder = samples();
    let packed = zstd::encode_all(&read(&folder, "untidy.pgn")[..], 1).unwrap();
    write(&folder, "a.pgn.zst", &packed);
    assert_eq!(
        (
            run(&folder, "fix --write a.pgn.zst").code,
            read(&folder, "a.pgn.zst")
        ),
        (2, packed)
    );
}

#[test]
fn fix_passes_a_broken_game_through_and_repairs_it_only_when_asked() {
    let folder = samples();
    let kept = run(&folder, "fix typo.pgn");
    assert_eq!(
        (kept.code, kept.out.as_bytes()),
        (1, &read(&folder, "typo.pgn")[..])
    );
    let repaired = run(&folder, "fix --repair typo.pgn");
    assert!(
        repaired.code == 0
            && repaired
                .out
                .contains("7. Qb3\n{repaired: was Qa3} 7... Qe7"),
        "{}",
        repaired.out
    );
}

#[test]
fn fix_translates_there_and_back() {
    let folder = samples();
    for language in ["de", "fr", "ru", "he"] {
        let foreign = run(&folder, &format!("fix --lang {language} games.pgn")).out;
        assert!(!foreign.contains("Nf3"), "{language}");
        assert_eq!(
            run_with_input(
                &folder,
                &format!("fix --lang {language}"),
                foreign.as_bytes()
            )
            .out,
            foreign
        );
        assert_eq!(
            run_with_input(&folder, "fix", foreign.as_bytes())
                .out
                .as_bytes(),
            read(&folder, "games.pgn")
        );
    }
}

#[test]
fn filter_splits_an_archive_with_no_byte_lost_or_changed() {
    let folder = samples();
    let (good, bad, untidy) = (
        read(&folder, "games.pgn"),
        read(&folder, "typo.pgn"),
        read(&folder, "untidy.pgn"),
    );
    write(&folder, "all.pgn", [&good[..], &bad, &untidy].concat());
    assert_eq!(
        run(&folder, "filter --valid -o good.pgn --rest bad.pgn all.pgn").code,
        0
    );
    let (title, game) = untidy.split_at(untidy.iter().position(|&byte| byte == b'[').unwrap());
    assert_eq!(
        (read(&folder, "good.pgn"), read(&folder, "bad.pgn")),
        ([&good, game].concat(), [&bad, title].concat())
    );
}

#[test]
fn each_selector_chooses_its_games() {
    let petroff = "--position 'rnbqkb1r/pppp1ppp/5n2/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -'";
    for (selectors, expected) in [
        ("--player 'richard reti'", "2"),
        ("--white morphy --white réti", "12"),
        ("--black morphy", ""),
        ("--event sample --result 0-1", "4"),
        ("--date ..1900", "1"),
        ("--date 1910-06..", "34"),
        ("--rating 1600..1800", "4"),
        ("--rating 1700..", ""),
        ("--ending checkmate --plies ..21", "2"),
        ("--reason time-forfeit,threefold-repetition", "34"),
        ("--tag ECO=C41 --tag ECO=C42 --tag Site~paris", "1"),
        ("--tag TimeControl --invert", "123"),
        ("--invalid", ""),
        ("--code missing-tag", ""),
        (petroff, "3"),
    ] {
        let rows = run(
            ".",
            &format!("replay --format csv testdata/games.pgn {selectors}"),
        )
        .out;
        assert_eq!(
            rows.lines()
                .skip(1)
                .map(|row| row.split(',').nth(1).unwrap())
                .collect::<String>(),
            expected,
            "{selectors}"
        );
        assert_eq!(
            run(".", &format!("filter testdata/games.pgn {selectors}"))
                .out
                .matches("[Event ")
                .count(),
            expected.len()
        );
    }
}

#[test]
fn filter_unique_keeps_the_fullest_copy_even_from_a_pipe() {
    let folder = samples();
    let cut = b"[White \"P. Morphy\"][Black \"Duke Karl\"]\n1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 *\n";
    let found = run_with_input(&folder, "filter --unique - games.pgn games.pgn", cut);
    assert_eq!(found.out.as_bytes(), read(&folder, "games.pgn"));
}

#[test]
fn an_output_that_is_an_input_is_refused_before_anything_is_written() {
    let folder = samples();
    let before = [read(&folder, "games.pgn"), read(&folder, "typo.pgn")];
    for arguments in [
        "filter -o ./games.pgn games.pgn",
        "filter -o typo.pgn --rest games.pgn games.pgn",
        "filter -o new.pgn --rest ./new.pgn games.pgn",
        "fix -o games.pgn .",
        "validate -o games.pgn games.pgn",
        "fix -o games.pgn mistyped.pgn",
    ] {
        assert_eq!(run(&folder, arguments).code, 2, "{arguments}");
    }
    assert_eq!(
        [read(&folder, "games.pgn"), read(&folder, "typo.pgn")],
        before
    );
}

#[test]
fn fix_write_leaves_alone_what_is_not_text_or_holds_no_games() {
    let folder = samples();
    for bytes in [
        &b"# Notes\n\n  indented\n"[..],
        b"\x7FELF\0\xE9\n1.e4 *",
        b"\xFF\xFE1\0.\0e\x004\0{\0\0\xD8}\0*\0",
    ] {
        write(&folder, "other", bytes);
        assert_eq!(
            (
                run(&folder, "fix --write other").code,
                &read(&folder, "other")[..]
            ),
            (1, bytes)
        );
    }
}

#[test]
fn fix_write_does_not_convert_a_multi_byte_encoding_twice() {
    let folder = samples();
    write(
        &folder,
        "a.pgn",
        encoding_rs::SHIFT_JIS.encode("[White \"羽生\"] 1. e4 *").0,
    );
    for _ in 0..2 {
        assert_eq!(
            run(&folder, "fix --encoding shift_jis --write a.pgn").code,
            0
        );
        assert!(
            String::from_utf8(read(&folder, "a.pgn"))
                .unwrap()
                .contains("[White \"羽生\"]")
        );
    }
}

#[test]
fn fix_neither_guesses_between_two_languages_nor_forgets_a_gap_or_a_forfeit() {
    let doubtful = run_with_input(".", "fix", b"1. e4 e5 2. Se2 *\n");
    assert!(doubtful.out == "1. e4 e5 2. Se2 *\n" && doubtful.err.contains("or else Czech"));
    assert!(
        run_with_input(".", "fix", b"1. e4 e5 5. Nf3 Nc6 6. Bb5 *")
            .out
            .contains("e5 {numbered 5} 2. Nf3 Nc6 3. Bb5")
    );
    assert!(
        run_with_input(".", "fix", b"[Result \"+/-\"] +/-")
            .out
            .ends_with("\n{Result: +/-} 1-0\n\n")
    );
}

#[test]
fn plain_text_is_not_written_under_the_name_of_an_archive() {
    let folder = samples();
    for command in [
        "fix -o out.pgn.gz games.pgn",
        "filter --valid -o out.pgn --rest rest.ZIP games.pgn",
    ] {
        let refused = run(&folder, command);
        assert!(
            refused.code == 2 && refused.err.contains("is named like an archive"),
            "{}",
            refused.err
        );
    }
    assert!(
        ["out.pgn.gz", "out.pgn", "rest.ZIP"]
            .iter()
            .all(|name| !folder.path().join(name).exists())
    );
}
