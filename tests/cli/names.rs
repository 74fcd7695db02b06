//! `--names`, and which players `--player` takes.

use tempfile::TempDir;

use crate::support::{assert_contains, column, game, read, run, run_with_input, tag_values, write};

fn with_table(rows: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "names.csv", format!("from,to\n{rows}"));
    folder
}

const KRAMER: &str = "\"Kramer,V\",\"Kramer, Viktor\"\n";

fn games_of(names: &[&str], tags: &[&str]) -> String {
    let game_of = |name: &&str| {
        game(
            "1. e4",
            "1-0",
            &[&[format!("White={name}").as_str()], tags].concat(),
        )
    };
    names.iter().map(game_of).collect()
}

#[test]
fn fix_renames_in_games_with_errors_too_and_keeps_the_layout() {
    let folder = with_table(KRAMER);
    let text = game("1.e4   e5 {a}", "1-0", &["White=Kramer,V"])
        + &game("1.e4 Ke3", "1-0", &["Black=Kramer,V"]);
    let kept = run_with_input(&folder, "fix --keep-layout --names names.csv", &text);
    assert_eq!(kept.out, text.replace("Kramer,V", "Kramer, Viktor"));
    let standard = run_with_input(&folder, "fix --names names.csv", &text);
    assert_eq!(standard.out.matches("Kramer, Viktor").count(), 2);
}

#[test]
fn a_name_that_becomes_unknown_makes_no_copy_the_more_complete() {
    let folder = with_table("NN,?\n");
    let copy = |black| game("1. e4 e5", "1-0", &["White=Tal", black]);
    let games = copy("Black=?") + &copy("Black=NN");
    let kept = run_with_input(&folder, "filter --unique --names names.csv", &games);
    assert_eq!(tag_values(&kept.out, "Black"), ["?"]);
}

#[test]
fn a_name_is_replaced_once_and_its_quotes_are_escaped() {
    let folder = with_table("A,B\nB,\"C \"\"the Rook\"\"\"\n");
    write(&folder, "in.pgn", games_of(&["A", "B"], &[]));
    for command in ["convert", "fix", "fix --keep-layout"] {
        let done = run(&folder, &format!("{command} --names names.csv in.pgn"));
        assert_eq!(
            tag_values(&done.out, "White"),
            ["B", r#"C \"the Rook\""#],
            "{command}"
        );
    }
}

#[test]
fn a_new_name_is_written_in_the_files_own_code_page_or_not_at_all() {
    let folder = with_table("Muller,Müller\nSocko,Soćko\n");
    let line = "fix --keep-layout --write --names names.csv in.pgn";
    write(
        &folder,
        "in.pgn",
        b"[White \"Muller\"]\n\n*\n\n[White \"Pe\xF1a, Jos\xE9\"]\n\n*\n",
    );
    run(&folder, line);
    assert!(read(&folder, "in.pgn").starts_with(b"[White \"M\xFCller\"]"));

    let lacking = b"[White \"Socko\"]\n[Black \"Pe\xF1a, Jos\xE9\"]\n\n*\n";
    write(&folder, "in.pgn", lacking);
    assert_contains(&run(&folder, line).err, "its encoding lacks a letter");
    assert_eq!(read(&folder, "in.pgn"), lacking);
}

#[test]
fn the_configurations_names_serve_tables_rows_and_selectors() {
    let folder = with_table("Old,\"Kramer, Viktor\"\n");
    write(&folder, "chesstool.toml", "names = \"names.csv\"\n");
    write(
        &folder,
        "sub/in.pgn",
        games_of(&["Old", "Kramer, Viktor", "Other"], &[]),
    );
    let inside = folder.path().join("sub");

    let stats = run(&inside, "stats --by player --format json in.pgn").json();
    let row = &stats["tables"]["player"][1];
    assert_eq!(
        (&row["name"], &row["games"]),
        (&"Kramer, Viktor".into(), &2.into())
    );
    for selector in ["--player old", "--player kramer", "--tag White=Old"] {
        let copied = run(&inside, &format!("filter {selector} in.pgn"));
        assert_eq!(
            tag_values(&copied.out, "White"),
            ["Old", "Kramer, Viktor"],
            "{selector}"
        );
    }
    let rows = run(
        &inside,
        "replay --columns White --format csv --limit 1 in.pgn",
    );
    assert_eq!(rows.out, "White\n\"Kramer, Viktor\"\n");
}

#[test]
fn a_handle_is_taken_whole_unless_it_ends_in_a_star() {
    let games = games_of(
        &["Rook", "rook_77", "dark-rook", "Rook, Ann"],
        &["Site=https://lichess.org/abc"],
    );
    assert_eq!(
        column("White", "--player rook", &games),
        ["Rook", "Rook, Ann"]
    );
    assert_eq!(column("White", "--player rook_7*", &games), ["rook_77"]);
    assert_eq!(
        column("White", "--player rook*", &games),
        ["Rook", "rook_77", "Rook, Ann"]
    );
}

#[test]
fn apostrophes_do_not_count() {
    let games = games_of(&["O'Kelly, A", "OKelly, A", "O’Kelly, A", "Kelly, A"], &[]);
    for typed in ["OKelly", "\"O'Kelly\"", "O’Kelly"] {
        assert_eq!(
            column("game", &format!("--player {typed}"), &games),
            [1, 2, 3]
        );
    }
}

#[test]
fn another_spelling_that_is_not_taken_is_named() {
    let games = games_of(
        &[
            "Kramer, Garry",
            "Kramer, Gary",
            "Kramer, Gary",
            "Kramer, Greta",
            "Kremer, Garry",
        ],
        &[],
    );
    let done = run_with_input(".", "filter --player 'Kramer, Garry'", &games);
    assert_contains(&done.err, "does not match `Kramer, Gary` (2 games);");
    let both = run_with_input(
        ".",
        "filter --player 'Kramer, Garry' --player 'Gary Kramer'",
        &games,
    );
    assert_eq!(both.err, "");
}
