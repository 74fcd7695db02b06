//! `index`, and the commands that use one.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::support::{assert_contains, compress, game, read, read_text, run, samples, write};

const QUESTIONS: [&str; 9] = [
    "filter --player morphy",
    "filter --white 'Ret*' --result 1-0 --date ..1950",
    "filter --invalid",
    "replay --format csv --columns file,game,line,match_ply --position '1. e4 e5' --either-colour",
    "replay --format csv --columns file,game,line --material 'KQ?R*B*N*P*vKR*B*N*P*' --variations",
    "stats --format json --move 'N@*'",
    "explore --format json",
    "explore --format json --position '1. e4' --player morphy",
    "explore --format json --position '1. e4 e5 2. Nf3' --ignore null-move",
];

/// An indexed folder `a` with games of every kind, some of them compressed.
fn archive() -> TempDir {
    let folder = samples();
    for name in [
        "games.pgn",
        "swiss.pgn",
        "repertoire.pgn",
        "typo.pgn",
        "untidy.pgn",
    ] {
        write(&folder, &format!("a/{name}"), read(&folder, name));
    }
    write(
        &folder,
        "a/old/games.pgn.zst",
        compress(read_text(&folder, "games.pgn").as_bytes()),
    );
    let odd = [
        "A line of prose.\n\n".to_owned(),
        game(
            "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxg2 4. Bxg2 Nf6 5. Bxb7 Bxb7 6. Nf3 Bxf3 7. Qxf3 N@d4",
            "*",
            &["Variant=Crazyhouse"],
        ),
        game("1. e4 e5 2. Nf3 -- 3. d4", "*", &["White=Morphy, Paul"]),
        game(
            "1... e5",
            "*",
            &["FEN=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"],
        ),
        game("1. e4", "*", &["White=Last"]),
    ];
    write(&folder, "a/odd.pgn", odd.concat());
    assert_eq!(run(&folder, "index a").code, 0);
    folder
}

#[track_caller]
fn assert_agrees_with_scan(folder: &TempDir, path: &str) {
    for question in QUESTIONS {
        let indexed = run(folder, &format!("{question} {path}"));
        let scanned = run(folder, &format!("{question} --no-index {path}"));
        assert!(scanned.code < 2, "{}", scanned.err);
        assert_eq!(
            (indexed.code, indexed.out),
            (scanned.code, scanned.out),
            "{question}"
        );
    }
}

fn segments(folder: &TempDir, index: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.path().join(index)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "segment"))
        .collect()
}

fn append(folder: &TempDir, name: &str, text: &str) {
    write(folder, name, read_text(folder, name) + text);
}

#[test]
fn an_index_changes_no_answer_and_serves_a_part_of_its_folder() {
    let folder = archive();
    for path in ["a", "a/old", "a/games.pgn a/games.pgn"] {
        assert_agrees_with_scan(&folder, path);
        assert_eq!(run(&folder, &format!("explore {path}")).err, "");
    }
}

#[test]
fn new_games_are_read_as_text_with_one_note_until_they_are_indexed() {
    let folder = archive();
    let new = game("1. e4 c5", "0-1", &["White=Morphy, Paul"]);
    append(&folder, "a/games.pgn", &format!("\n{new}"));
    write(&folder, "a/new.pgn", new.repeat(2));
    fs::remove_file(folder.path().join("a/swiss.pgn")).unwrap();
    assert_agrees_with_scan(&folder, "a");
    assert_eq!(
        run(&folder, "filter --player morphy --unique --black nobody a")
            .err
            .matches("`chesstool index a` would")
            .count(),
        1
    );

    assert_contains(&run(&folder, "index a").err, "in 7 files, 3 new");
    assert_contains(&run(&folder, "index a").err, "in 7 files, 0 new");
    assert_agrees_with_scan(&folder, "a");
    assert_eq!(run(&folder, "explore a").err, "");
}

#[cfg(unix)]
#[test]
fn an_edit_that_keeps_the_size_and_the_date_is_seen() {
    let folder = archive();
    let path = folder.path().join("a/games.pgn");
    let modified = path.metadata().unwrap().modified().unwrap();
    fs::write(
        &path,
        read_text(&folder, "a/games.pgn").replace("Morphy", "Murphy"),
    )
    .unwrap();
    fs::File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(modified)
        .unwrap();
    assert_eq!(
        run(&folder, "explore --format json --player murphy a").json()["games"],
        1
    );
}

#[test]
fn a_moved_file_keeps_its_index() {
    let folder = samples();
    run(&folder, "index games.pgn");
    write(&folder, "moved.pgn", read_text(&folder, "games.pgn"));
    fs::rename(
        folder.path().join("games.pgn.chessindex"),
        folder.path().join("moved.pgn.chessindex"),
    )
    .unwrap();
    assert_eq!(run(&folder, "explore moved.pgn").err, "");
    assert_contains(&run(&folder, "index moved.pgn").err, ", 0 new");
}

#[test]
fn a_damaged_index_is_passed_over_and_made_again() {
    let folder = archive();
    for damaged in [
        segments(&folder, "a/.chessindex").remove(0),
        folder.path().join("a/.chessindex/manifest"),
    ] {
        let reversed: Vec<u8> = fs::read(&damaged).unwrap().into_iter().rev().collect();
        fs::write(damaged, reversed).unwrap();
        assert_agrees_with_scan(&folder, "a");
        assert_contains(&run(&folder, "explore a").err, "the index of a is damaged");
        assert_eq!(run(&folder, "index a").code, 0);
        assert_eq!(run(&folder, "explore a").err, "");
        assert_eq!(segments(&folder, "a/.chessindex").len(), 1);
    }
}

#[test]
fn small_segments_are_joined_after_some_updates() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "games.pgn", "");
    for week in 1..=20 {
        append(
            &folder,
            "games.pgn",
            &game("1. e4", "1-0", &["White=Morphy"]).repeat(3),
        );
        assert_contains(
            &run(&folder, "index games.pgn").err,
            &format!("{} games in 1 file, 3 new", 3 * week),
        );
        assert!(segments(&folder, "games.pgn.chessindex").len() <= 8);
    }
    assert_agrees_with_scan(&folder, "games.pgn");
}

#[test]
fn names_that_are_nearly_the_players_are_noted_as_in_a_scan() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        "Kortchnoi, Viktor",
        "Korchnoi, Viktor",
        "Tal, Mikhail",
        "Tal, Mikhail",
    ];
    write(
        &folder,
        "games.pgn",
        names
            .map(|name| game("1. e4", "*", &[&format!("White={name}")]))
            .concat(),
    );
    run(&folder, "index games.pgn");
    assert_contains(
        &run(&folder, "explore --player 'Korchnoi, Viktor' games.pgn").err,
        "does not match `Kortchnoi, Viktor` (1 game)",
    );
    for name in ["'Korchnoi, Viktor'", "orchn"] {
        let notes = run(&folder, &format!("filter --player {name} games.pgn")).err;
        assert_contains(&notes, "match");
        assert_eq!(
            notes,
            run(
                &folder,
                &format!("filter --no-index --player {name} games.pgn")
            )
            .err
        );
    }
}

#[test]
fn a_table_of_names_applies_to_an_index_that_was_made_without_it() {
    let folder = archive();
    write(
        &folder,
        "names.csv",
        "from,to\n\"Morphy, Paul\",The Pride\n",
    );
    let explored = run(
        &folder,
        "explore --format json --names names.csv --player pride a/old",
    );
    assert_eq!(
        (&explored.json()["top_games"][0]["white"], &*explored.err),
        (&"The Pride".into(), "")
    );
}

#[test]
fn other_settings_pass_the_index_over_with_a_note() {
    let folder = archive();
    assert_contains(
        &run(&folder, "explore --lang de a").err,
        "a was indexed with other settings",
    );
    run(&folder, "index --lang de a");
    assert_eq!(run(&folder, "explore --lang de a").err, "");
}

#[test]
fn an_indexed_book_has_the_moves_of_its_text() {
    let folder = archive();
    let book = [
        game("1. Nf3 Nf6 2. Ng1 Ng8 3. b3", "*", &[]),
        game("1. g4? d5", "*", &[]),
        game("1. g4 e5 (1... h5)", "*", &[]),
        game("1. h4", "*", &["Variant=Atomic"]),
        game("1. c4", "*", &[]),
    ];
    write(&folder, "book.pgn", book.concat());
    write(
        &folder,
        "mine.pgn",
        game("1. a3", "*", &[]) + &game("1. g4 a6", "*", &[]),
    );
    run(&folder, "index book.pgn");
    for flag in ["", "--no-index"] {
        let rows = run(
            &folder,
            &format!("replay --format csv --columns book_moves --book book.pgn {flag} mine.pgn"),
        );
        assert_eq!(
            (&*rows.out, &*rows.err),
            ("book_moves\nNf3 b3 c4\nd5 e5 h5\n", "")
        );
    }
}

#[test]
fn what_cannot_be_indexed_is_refused() {
    let folder = samples();
    run(&folder, "index -").assert_failed_with("standard input cannot be indexed");
    run(&folder, "index games.pgn missing.pgn").assert_failed_with("cannot read missing.pgn");
    assert!(!folder.path().join("games.pgn.chessindex").exists());
}

#[cfg(unix)]
#[test]
fn the_index_of_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = samples();
    fs::set_permissions(
        folder.path().join("games.pgn"),
        fs::Permissions::from_mode(0o600),
    )
    .unwrap();
    run(&folder, "index games.pgn");
    let index = folder
        .path()
        .join("games.pgn.chessindex")
        .metadata()
        .unwrap();
    assert_eq!(index.permissions().mode() & 0o077, 0);
}

#[test]
fn a_file_of_no_games_is_an_error_of_explore_with_or_without_an_index() {
    let folder = samples();
    write(&folder, "b/games.pgn", read(&folder, "games.pgn"));
    write(
        &folder,
        "b/binary.pgn",
        b"\0\x01\x02 binary \0\0\0".repeat(20),
    );
    assert_contains(&run(&folder, "index b").err, "could not index 1 file");
    assert_agrees_with_scan(&folder, "b");
    assert_eq!(run(&folder, "explore b").code, 1);
}

#[test]
fn a_folders_fresh_index_serves_a_file_whose_own_is_outdated() {
    let folder = archive();
    run(&folder, "index a/games.pgn");
    append(&folder, "a/games.pgn", "\n1. e4 *\n");
    run(&folder, "index a");
    assert_eq!(run(&folder, "explore a").err, "");
}

#[cfg(unix)]
#[test]
fn a_link_in_the_place_of_an_index_is_not_followed() {
    let folder = samples();
    write(&folder, "manifest", "mine");
    std::os::unix::fs::symlink(".", folder.path().join("games.pgn.chessindex")).unwrap();
    run(&folder, "index games.pgn").assert_failed_with("it is a link");
    assert_eq!(read_text(&folder, "manifest"), "mine");
}
