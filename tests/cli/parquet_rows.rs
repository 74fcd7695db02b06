//! Parquet, read back and compared with the JSON rows.
#![cfg(feature = "parquet")]

use std::fs::File;

use parquet::basic::{Compression, Encoding};
use parquet::file::reader::{FileReader, SerializedFileReader};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{read, read_text, run, samples, write};

fn write_parquet(folder: &TempDir, arguments: &str) -> SerializedFileReader<File> {
    let replayed = run(folder, &format!("replay -o rows.parquet {arguments}"));
    assert!(replayed.code < 2, "{}", replayed.err);
    SerializedFileReader::new(File::open(folder.path().join("rows.parquet")).unwrap()).unwrap()
}

fn rows_of(file: &SerializedFileReader<File>) -> Vec<Value> {
    let rows = file.get_row_iter(None).unwrap();
    rows.map(|row| row.unwrap().to_json_value()).collect()
}

fn column_names(file: &SerializedFileReader<File>) -> Vec<String> {
    let fields = file.metadata().file_metadata().schema().get_fields();
    fields.iter().map(|field| field.name().to_owned()).collect()
}

/// The JSON rows, with findings cut down to their codes, as in Parquet.
fn json_rows(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let mut rows = run(folder, &format!("replay --format jsonl {arguments}")).json_lines();
    for row in &mut rows {
        if let Some(Value::Array(findings)) = row.get_mut("findings") {
            for finding in findings {
                *finding = finding["code"].take();
            }
        }
    }
    rows
}

#[test]
fn every_column_of_games_and_of_moves_equals_its_json() {
    let folder = samples();
    for kind in ["", "--per-move --variations", "--move Nf6", "--ply last"] {
        let arguments = format!("{kind} annotated.pgn games.pgn typo.pgn");
        let file = write_parquet(&folder, &arguments);
        let columns = column_names(&file).join(",");
        let expected = json_rows(&folder, &format!("--columns {columns} {arguments}"));
        assert!(expected.len() > 1, "{kind}");
        assert_eq!(rows_of(&file), expected, "{kind}");
    }
}

#[test]
fn it_holds_every_column_of_the_manual_under_names_that_sql_tells_apart() {
    let folder = samples();
    let manual = std::fs::read_to_string("docs/columns.md").unwrap();
    let (of_game, of_move) = manual.split_once("## Of a move").unwrap();
    for (kind, section) in [("", of_game), ("--per-move", of_move)] {
        let names = column_names(&write_parquet(&folder, &format!("{kind} annotated.pgn")));
        for line in section
            .lines()
            .filter(|line| !line.contains(", from "))
            .filter_map(|line| line.strip_prefix("| `"))
        {
            let (name, _) = line.split_once('`').unwrap();
            let alike = names
                .iter()
                .filter(|other| other.eq_ignore_ascii_case(name));
            let is_default = !["moves", "uci_moves"].contains(&name);
            assert_eq!(alike.count(), usize::from(is_default), "{name}");
        }
    }
}

#[test]
fn repeated_text_has_a_dictionary_and_all_is_compressed() {
    let file = write_parquet(&samples(), "--per-move --columns san,fen games.pgn");
    let columns = file.metadata().row_group(0).columns();
    let has_dictionary = |index: usize| {
        columns[index]
            .encodings()
            .any(|used| used == Encoding::RLE_DICTIONARY)
    };
    assert!(has_dictionary(0));
    assert!(!has_dictionary(1));
    assert!(matches!(columns[0].compression(), Compression::ZSTD(_)));
}

#[test]
fn a_run_that_stops_early_or_finds_nothing_still_ends_its_file() {
    let folder = samples();
    let cases = [
        ("--game 2", vec![json!({"game": 2})]),
        ("--limit 1", vec![json!({"game": 1})]),
        ("--player nobody", vec![]),
    ];
    for (arguments, expected) in cases {
        let file = write_parquet(&folder, &format!("--columns game {arguments} games.pgn"));
        assert_eq!(rows_of(&file), expected, "{arguments}");
    }
}

#[test]
fn row_groups_keep_their_order_on_any_threads() {
    let folder = samples();
    // A tag that is repeated for each move fills row groups with few rows.
    let game = format!(
        "[Event \"{}\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *\n\n",
        "x".repeat(20_000)
    );
    write(&folder, "wide.pgn", game.repeat(450));

    let arguments = "--per-move --columns game,Event wide.pgn";
    write_parquet(&folder, &format!("-j 1 {arguments}"));
    let on_one_thread = read(&folder, "rows.parquet");
    let file = write_parquet(&folder, &format!("-j 4 {arguments}"));
    assert!(read(&folder, "rows.parquet") == on_one_thread);

    assert_eq!(file.metadata().num_row_groups(), 3);
    let games: Vec<Value> = rows_of(&file)
        .iter()
        .map(|row| row["game"].clone())
        .collect();
    let expected: Vec<Value> = (0..450 * 8).map(|row| json!(row / 8 + 1)).collect();
    assert_eq!(games, expected);
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = samples();
    write(&folder, "rows.parquet", "old");
    run(&folder, "replay -o rows.parquet games.pgn missing.pgn").assert_failed_with("missing.pgn");
    assert_eq!(read_text(&folder, "rows.parquet"), "old");
}

#[test]
fn no_file_gets_two_columns_of_one_name() {
    let folder = samples();
    for tags in ["White,White", "date"] {
        run(
            &folder,
            &format!("replay -o rows.parquet --tags {tags} swiss.pgn"),
        )
        .assert_failed_with("is named twice");
        assert!(!folder.path().join("rows.parquet").exists());
    }
}
