//! One file has one code page.

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1252};

use crate::support::{
    assert_contains, column, compress, game, read, run, run_with_input, tag_values, write,
};

const POLISH: [&str; 4] = [
    "Soćko, B",
    "Kępiński, Paweł",
    "Wójcik, Michał",
    "Dąbrowski, Łukasz",
];

fn games_of(names: &[&str], encoding: &'static Encoding) -> Vec<u8> {
    let text: String = names
        .iter()
        .map(|name| game("1. e4", "*", &[&format!("White={name}")]))
        .collect();
    encoding.encode(&text).0.into_owned()
}

/// More games in plain ASCII than one batch holds.
fn many_plain_games() -> Vec<u8> {
    game("1. e4 e5 2. Nf3 Nc6", "*", &["Event=Open", "White=Plain"])
        .repeat(6000)
        .into_bytes()
}

#[test]
fn a_western_file_is_converted_whole_and_without_a_word() {
    let names = [
        "Hübner, Jörg",
        "Dupont, Hélène",
        "Lefèvre, Joël",
        "Peña, José",
    ];
    let done = run_with_input(".", "convert", games_of(&names, WINDOWS_1252));
    assert_eq!(
        (tag_values(&done.out, "White"), done.err.as_str()),
        (names.to_vec(), "")
    );
}

#[test]
fn symbols_among_the_moves_raise_no_doubt() {
    let (bytes, ..) = WINDOWS_1252.encode("1.\u{a0}e4 e5 2. Nf3 ± Nc6 {2... d6±} ½–½\n");
    let done = run_with_input(".", "convert", bytes);
    assert_eq!((done.code, done.err.as_str()), (0, ""));
}

#[test]
fn nothing_is_written_of_a_file_in_doubt_and_the_readings_are_shown() {
    let folder = tempfile::tempdir().unwrap();
    write(
        &folder,
        "polish.pgn",
        [many_plain_games(), games_of(&POLISH, WINDOWS_1250)].concat(),
    );
    write(&folder, "other.pgn", game("1. d4", "*", &["White=Other"]));
    for command in ["convert", "fix", "convert -j 1"] {
        let done = run(&folder, &format!("{command} polish.pgn other.pgn"));
        assert_eq!(
            (done.code, tag_values(&done.out, "White")),
            (1, vec!["Other"])
        );
        assert_contains(
            &done.err,
            "--encoding windows-1250 reads `Dąbrowski`, --encoding iso-8859-2 reads `Dšbrowski`, \
             and --encoding windows-1252 reads `D¹browski`",
        );
    }
    let named = run(&folder, "convert --encoding windows-1250 polish.pgn");
    assert!(tag_values(&named.out, "White").ends_with(&POLISH));
}

#[test]
fn a_stream_is_judged_by_the_text_that_follows_too() {
    let text = [
        games_of(&POLISH[..1], WINDOWS_1250),
        many_plain_games(),
        games_of(&POLISH, WINDOWS_1250),
    ]
    .concat();
    let done = run_with_input(".", "convert", compress(&text));
    assert_eq!((done.code, done.out.as_str()), (1, ""));
    assert_eq!(column("game", "", compress(&text)).len(), 6005);
}

#[test]
fn a_stream_that_comes_into_doubt_late_makes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let text = [many_plain_games(), games_of(&POLISH, WINDOWS_1250)].concat();
    write(&folder, "in.pgn.zst", compress(&text));
    run(&folder, "convert -o out.pgn in.pgn.zst")
        .assert_failed_with("cannot write the rest of in.pgn.zst");
    assert!(!folder.path().join("out.pgn").exists());
}

#[test]
fn every_game_of_a_file_in_doubt_is_reported_and_can_be_copied() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "in.pgn", games_of(&POLISH, WINDOWS_1250));
    let checked = run(&folder, "validate --format short in.pgn");
    assert_eq!(checked.out.matches("warning[unknown-encoding]").count(), 4);
    run(&folder, "filter -o out.pgn in.pgn");
    assert_eq!(read(&folder, "out.pgn"), read(&folder, "in.pgn"));
}

#[test]
fn every_command_that_shows_garbled_names_says_which_encoding_to_try() {
    let text = game("1. e4", "1-0", &["White=Карпов, Иван", "Black=Белов, Пётр"]);
    let (bytes, ..) = encoding_rs::WINDOWS_1251.encode(&text);
    for command in ["validate", "convert", "replay", "stats --by player"] {
        let shown = run_with_input(".", command, &bytes);
        assert_contains(&(shown.out + &shown.err), "--encoding windows-1251");
    }
}
