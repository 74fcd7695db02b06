//! What the commands write reads back as the same games, whatever their results, letters and code page.

use chesstool::Position;
use encoding_rs::Encoding;
use fastrand::Rng;
use tempfile::TempDir;

use crate::support::{
    assert_contains, convert, game, read, run, run_with_input, tag_values, write,
};

const SEEDS: u64 = 12;
const GAMES: usize = 30;
const WRITERS: [&str; 6] = [
    "fix",
    "fix --keep-layout",
    "convert",
    "convert --keep-invalid",
    "convert --strip comments --width 0",
    "filter --unique",
];
const LANGUAGES: [&str; 12] = [
    "en", "de", "fr", "es", "it", "nl", "pt", "pl", "cs", "hu", "ru", "he",
];

/// Each value of a Result tag, with what stands after the moves.
const RESULTS: [(&str, &str); 11] = [
    ("1-0", "1-0"),
    ("0-1", "0-1"),
    ("1/2-1/2", "1/2-1/2"),
    ("*", "*"),
    ("1/2-0", "1/2-0"),
    ("0-1/2", "0-1/2"),
    ("0-0", "0-0"),
    ("1-0 ff", "1-0"),
    ("+/-", "+/-"),
    ("-/+", "-/+"),
    ("1:0", "1:0"),
];

const CODE_PAGES: [(&Encoding, [&str; 3]); 6] = [
    (
        encoding_rs::UTF_8,
        ["Dvořák, Jiří", "Карпов, Иван", "王小明"],
    ),
    (
        encoding_rs::WINDOWS_1252,
        ["Müller, Jürgen", "Peña, José", "Sørensen, Åke"],
    ),
    (
        encoding_rs::WINDOWS_1250,
        ["Dvořák, Jiří", "Łęcki, Paweł", "Kovács, Győző"],
    ),
    (
        encoding_rs::WINDOWS_1251,
        ["Карпов, Иван", "Белов, Пётр", "Орлова, Анна"],
    ),
    (encoding_rs::GBK, ["王小明", "李国强", "张丽华"]),
    (encoding_rs::SHIFT_JIS, ["山田太郎", "鈴木花子", "佐藤十表"]),
];

const ROWS: &str = "replay --format csv --per-move --columns game,White,Black,result,status,uci";

fn random_game(rng: &mut Rng, round: usize, players: [&str; 3]) -> String {
    let mut position = Position::default();
    let mut moves = String::new();
    for ply in 0..rng.usize(..24) {
        // A mate would settle the result.
        let goes_on = |played: &String| {
            position
                .play(played)
                .is_ok_and(|next| !next.legal_moves().is_empty())
        };
        let Some(played) = rng.choice(
            position
                .legal_moves()
                .into_iter()
                .filter(goes_on)
                .collect::<Vec<_>>(),
        ) else {
            break;
        };
        if ply % 2 == 0 {
            moves += &format!("{}.", ply / 2 + 1);
        }
        moves += &format!("{played} ");
        if rng.u8(..10) == 0 {
            moves += &format!("{{{}}} ", players[ply % 3]);
        }
        position = position.play(&played).unwrap();
    }

    let (tag, marker) = rng.choice(RESULTS).unwrap();
    let first = rng.usize(..3);
    let (white, black) = (players[first], players[(first + 1) % 3]);
    format!(
        "[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{tag}\"]\n\n{moves}{marker}\n\n"
    )
}

fn random_archive(seed: u64, players: [&str; 3]) -> String {
    let mut rng = Rng::with_seed(seed);
    (1..=GAMES)
        .map(|round| random_game(&mut rng, round, players))
        .collect()
}

/// The moves, results and standings of a file, which must have no error.
fn meaning(folder: &TempDir, flags_and_file: &str) -> [String; 2] {
    let checked = run(folder, &format!("validate {flags_and_file}"));
    assert_eq!(checked.code, 0, "{flags_and_file}: {}", checked.out);
    [ROWS, "stats --standings --format csv"]
        .map(|command| run(folder, &format!("{command} {flags_and_file}")).out)
}

#[test]
fn every_writer_keeps_the_moves_names_and_standings_and_a_second_pass_changes_nothing() {
    for (seed, (encoding, players)) in (0..SEEDS).zip(CODE_PAGES.into_iter().cycle()) {
        let folder = tempfile::tempdir().unwrap();
        write(
            &folder,
            "old.pgn",
            encoding.encode(&random_archive(seed, players)).0,
        );
        let flags = format!("--encoding {}", encoding.name());
        let expected = meaning(&folder, &format!("{flags} old.pgn"));

        for writer in WRITERS {
            assert_eq!(
                run(&folder, &format!("{writer} {flags} -o once.pgn old.pgn")).code,
                0,
                "{writer}, seed {seed}"
            );
            assert_eq!(
                meaning(&folder, &format!("{flags} once.pgn")),
                expected,
                "{writer}, seed {seed}"
            );
            run(&folder, &format!("{writer} {flags} -o twice.pgn once.pgn"));
            assert_eq!(
                read(&folder, "once.pgn"),
                read(&folder, "twice.pgn"),
                "{writer}, seed {seed}"
            );
        }

        assert_eq!(
            run(&folder, &format!("fix --write {flags} old.pgn")).code,
            0,
            "seed {seed}"
        );
        assert_eq!(meaning(&folder, "old.pgn"), expected, "seed {seed}");
    }
}

#[test]
fn the_letters_of_every_language_are_read_back() {
    for (seed, language) in (0..).zip(LANGUAGES) {
        let folder = tempfile::tempdir().unwrap();
        write(&folder, "old.pgn", random_archive(seed, CODE_PAGES[0].1));
        let expected = meaning(&folder, "old.pgn");
        for writer in ["fix", "fix --keep-layout", "convert"] {
            run(
                &folder,
                &format!("{writer} --input-lang en --lang {language} -o new.pgn old.pgn"),
            );
            assert_eq!(
                meaning(&folder, &format!("--lang {language} new.pgn")),
                expected,
                "{writer} in {language}"
            );
        }
    }
}

#[test]
fn a_game_that_reads_as_other_moves_in_two_languages_is_left_alone() {
    let rook_or_king = game("1. Rh2", "*", &["FEN=4k3/8/8/8/8/8/R7/7K w - - 0 1"]);
    let dutch = game("1. e4 e5 2. Pf3", "*", &[]);
    for (flags, text) in [("--lang fr", &rook_or_king), ("", &dutch)] {
        assert_eq!(
            &run_with_input(".", &format!("fix {flags}"), text).out,
            text
        );
        let converted = run_with_input(".", &format!("convert {flags}"), text);
        assert_eq!((converted.code, converted.out.as_str()), (1, ""));
        assert_contains(&converted.err, "lang");
    }
    assert_contains(
        &convert("--input-lang en --lang fr", &rook_or_king),
        "1. Th2",
    );
    assert_contains(&convert("--input-lang nl", &dutch), "2. Nf3");
}

#[test]
fn no_file_is_replaced_on_a_guess_at_its_code_page() {
    for (encoding, players) in &CODE_PAGES[1..] {
        let folder = tempfile::tempdir().unwrap();
        let text = encoding.encode(&random_archive(0, *players)).0.into_owned();
        write(&folder, "games.pgn", &text);
        let refused = run(&folder, "fix --write games.pgn");
        assert_eq!((refused.code, read(&folder, "games.pgn")), (1, text));
        assert_contains(&refused.err, "--encoding");
    }
}

#[test]
fn a_table_of_names_follows_the_encoding() {
    for (encoding, [name, ..]) in CODE_PAGES {
        let folder = tempfile::tempdir().unwrap();
        write(
            &folder,
            "names.csv",
            encoding.encode(&format!("from,to\nOld,\"{name}\"\n")).0,
        );
        let arguments = format!("convert --encoding {} --names names.csv", encoding.name());
        let converted = run_with_input(&folder, &arguments, game("1. e4", "*", &["White=Old"]));
        assert_eq!(tag_values(&converted.out, "White"), [name]);
    }
}
