//! The player's own side, built-in openings, and books.

use serde_json::{Value, json};

use crate::support::{
    assert_contains, column, convert, game, read, run, run_with_input, samples, tag_values, write,
};

fn games() -> String {
    [
        game(
            "1. e4 e5 2. Nf3 Nc6 3. Bb5",
            "1-0",
            &["White=Ann", "Black=Bob", "Date=2024.01.05"],
        ),
        game(
            "1. Nf3 Nc6 2. e4 e5 3. Bc4",
            "0-1",
            &["White=Bob", "Black=Ann", "Date=2024.02.05"],
        ),
        game("1. e4 c5", "1/2-1/2", &["White=Ann", "Black=Ann Other"]),
        game(
            "1. e4 e5 2. Nf3 Nc6 3. Bc4",
            "0-1",
            &["White=Ann", "Black=Cy"],
        ),
    ]
    .concat()
}

fn table(arguments: &str, name: &str, keys: &[&str]) -> Value {
    let stats = run_with_input(
        ".",
        &format!("stats --format json --by {name} {arguments}"),
        games(),
    )
    .json();
    let rows = stats["tables"][name].as_array().unwrap().iter();
    rows.map(|row| Value::from_iter(keys.iter().map(|&key| row[key].clone())))
        .collect()
}

#[test]
fn results_and_moves_are_chosen_from_the_players_side() {
    assert_eq!(column("game", "--player ann --result win", games()), [1, 2]);
    assert_eq!(
        column("game", "--player ann --result loss,draw", games()),
        [3, 4]
    );
    assert_eq!(
        column(
            "san",
            "--player ann --game 2 --per-move --matching --to-move player",
            games()
        ),
        ["Nc6", "e5"]
    );
    run_with_input(".", "filter --result win", games()).assert_failed_with("exactly one --player");
}

#[test]
fn a_group_has_the_players_results_beside_whites() {
    assert_eq!(
        table(
            "--player ann",
            "side",
            &["name", "wins", "player_wins", "player_losses"]
        ),
        json!([["white", 1, 1, 1], ["?", 0, 0, 0], ["black", 0, 1, 0]])
    );
    assert_eq!(
        table("", "month", &["name"]),
        json!([["2024-01"], ["2024-02"], ["?"]])
    );
}

#[test]
fn openings_are_named_without_a_list_by_any_order_of_moves() {
    assert_eq!(
        column("opening_family", "", games()),
        [
            "Ruy Lopez",
            "Italian Game",
            "Sicilian Defense",
            "Italian Game"
        ]
    );
    assert_eq!(
        table("--top 1", "opening", &["name", "games"]),
        json!([["C50 Italian Game", 2]])
    );
    assert_eq!(
        tag_values(&convert("--add-tags opening --limit 1", &games()), "ECO"),
        ["C60"]
    );
}

#[test]
fn a_book_is_left_at_the_same_place_as_pgn_and_as_polyglot() {
    let folder = samples();
    write(
        &folder,
        "book.pgn",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n\n1. d4 d5 2. Nf3 *\n",
    );
    write(
        &folder,
        "in.pgn",
        games() + &game("1. Nf3 d5 2. d4 Nf6", "*", &[]),
    );
    assert_eq!(run(&folder, "convert -o book.bin book.pgn").code, 0);
    for book in ["book.pgn", "book.bin"] {
        let rows = run(
            &folder,
            &format!(
                "replay --book {book} --format csv --columns book_ply,left_by,book_moves in.pgn"
            ),
        );
        assert_eq!(
            rows.out,
            "book_ply,left_by,book_moves\n5,,\n4,white,Bb5\n1,black,e5\n4,white,Bb5\n3,,\n",
            "{book}"
        );
    }

    let book = format!(
        "--book {}",
        shlex::try_quote(folder.path().join("book.pgn").to_str().unwrap()).unwrap()
    );
    assert_eq!(
        table(&book, "deviation", &["name", "games"]),
        json!([["1. Nf3 Nc6 2. e4 e5 3. Bc4", 2], ["1. e4 c5", 1]])
    );
    assert_eq!(
        column(
            "game",
            &format!("{book} --player ann --left-by player"),
            games()
        ),
        [4]
    );
    assert_contains(
        &convert(&format!("{book} --comment book"), &games()),
        "1. e4 c5 {The book plays 1... e5}",
    );
}

#[test]
fn a_damaged_book_names_the_place() {
    let folder = samples();
    let with_book = |name: &str, bytes: &[u8]| {
        write(&folder, name, bytes);
        run(&folder, &format!("replay --book {name} games.pgn"))
    };
    assert_contains(
        &with_book("a.pgn", b"1. e4 *\n\n1. d4 (1. e5) *").err,
        "a.pgn:3: 1. e5 (in a variation) is illegal",
    );
    with_book("a.bin", &[1; 20]).assert_failed_with("at byte 16 is cut off");
    with_book("a.bin", &[[2; 16], [1; 16]].concat())
        .assert_failed_with("at byte 16 is out of order");
    with_book("a.bin", b"").assert_failed_with("holds no moves");
}

#[test]
fn min_games_keeps_the_common_moves_of_a_book() {
    let folder = samples();
    run_with_input(&folder, "convert --min-games 3 -o book.bin", games());
    assert_eq!(
        read(&folder, "book.bin").len(),
        16,
        "only 1. e4 was played three times"
    );
}

#[test]
fn a_book_recommends_no_marked_error_but_holds_the_lines_after_it() {
    let folder = samples();
    let lines = "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Nxe5?? Nxe5 4. d4) (3. h4? d5) *\n\n1. e4 e5 2. Nf3 Nc6 3. h4 *\n";
    write(&folder, "book.pgn", lines);
    let games = "1. e4 e5 2. Nf3 Nc6 3. h3 *\n\n1. e4 e5 2. Nf3 Nc6 3. Nxe5 a6 *\n";
    let done = run_with_input(
        &folder,
        "replay --book book.pgn --columns book_moves --format csv",
        games,
    );
    assert_eq!(done.out, "book_moves\nBb5\nNxe5\n");
}

#[test]
fn a_deviation_is_shown_by_its_commonest_order_of_moves() {
    let folder = samples();
    write(&folder, "book.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bc4 *\n");
    let games =
        "1. e4 Nc6 2. Nf3 e5 3. d4 *\n\n".to_owned() + &"1. e4 e5 2. Nf3 Nc6 3. d4 *\n\n".repeat(2);
    let stats = run_with_input(
        &folder,
        "stats --book book.pgn --by deviation --format json",
        games,
    )
    .json();
    assert_eq!(
        stats["tables"]["deviation"][0]["name"],
        "1. e4 e5 2. Nf3 Nc6 3. d4"
    );
}

#[test]
fn a_game_of_a_book_counts_up_to_its_error_with_one_note() {
    let folder = samples();
    write(
        &folder,
        "book.pgn",
        "1. e4 e5 2. Ke3 *\n\n1. d4 d5 2. Kd3 *\n",
    );
    let done = run_with_input(
        &folder,
        "replay --book book.pgn --columns book_moves --format csv",
        "1. e4 c5 *\n\n1. d4 f5 *\n",
    );
    assert_eq!((done.code, done.out.as_str()), (0, "book_moves\ne5\nd5\n"));
    assert_eq!(done.err.matches("note:").count(), 1);
    assert_contains(&done.err, "2 games with an error");
}
