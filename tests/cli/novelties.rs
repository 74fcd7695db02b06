//! `convert --comment novelty`.

use crate::support::{assert_contains, game, run, run_with_input, write};

const OURS: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bc4 Nf6";

#[test]
fn only_games_that_are_surely_earlier_count() {
    let folder = tempfile::tempdir().unwrap();
    let book = [
        game(
            "1. Nf3 Nc6 2. e4 e5 3. Bb5 a6 4. Ba4",
            "*",
            &[
                "White=Tal",
                "Black=Keres",
                "Event=Riga",
                "Date=1990.01.01",
                "WhiteElo=2700",
            ],
        ),
        game(
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4",
            "*",
            &["Date=1980.??.??"],
        ),
        game("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6", "*", &[]),
        game(OURS, "*", &["Date=2020.??.??"]),
        game(OURS, "*", &["Date=2020.05.01"]),
    ];
    write(&folder, "book.pgn", book.concat());
    let convert = |games: &str| {
        run_with_input(
            &folder,
            "convert --width 0 --book book.pgn --comment novelty",
            games,
        )
        .out
    };
    for _ in ["as text", "from the index"] {
        let marked = convert(&book[4]);
        assert_contains(
            &marked,
            "4. Bc4 $146 {Novelty. The commonest move was 4. Ba4 (2 games), as in Tal - Keres, Riga 1990.} 4... Nf6",
        );
        assert_eq!(convert(&marked), marked);
        assert!(!convert(&game(OURS, "*", &["Date=2020.05.02"])).contains("$146"));
        run(&folder, "index book.pgn");
    }
}

#[test]
fn a_book_without_games_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, "convert --book book.bin --comment novelty")
        .assert_failed_with("needs a book of PGN");
    run(&folder, "convert --book missing.pgn --comment novelty")
        .assert_failed_with("cannot read missing.pgn");
}
