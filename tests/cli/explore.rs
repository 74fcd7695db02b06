//! `explore`.

use serde_json::json;

use crate::support::{assert_contains, game, run, run_with_input, write};

fn games() -> String {
    [
        game(
            "1. e4 e5 2. Nf3 Nc6 3. Bb5",
            "1-0",
            &["White=Tal", "WhiteElo=2700", "Date=1960.03.15"],
        ),
        game(
            "1. Nf3 Nc6 2. e4 e5 3. Bb5",
            "1/2-1/2",
            &["WhiteElo=2401", "Date=1999.??.??"],
        ),
        game(
            "1. e4 e5 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 Nc6 5. Bb5",
            "0-1",
            &[],
        ),
        game("1. e4 e5 2. Nf3 Nc6", "*", &[]),
        game("1. e4 e5 2. Nf3 Nc6 3. Bc4 Ke3", "*", &[]),
        game("1. d4", "*", &[]),
    ]
    .concat()
}

#[test]
fn each_valid_game_counts_once_at_its_first_visit_by_any_order_of_moves() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "games.pgn", games());
    for _ in ["as text", "from the index"] {
        let explored = run(
            &folder,
            "explore --format json --top 1 --position 'e4 e5 Nf3 Nc6' games.pgn",
        )
        .json();
        assert_eq!(explored["games"], 4);
        assert_eq!(
            explored["opening"],
            "King's Knight Opening: Normal Variation"
        );
        assert_eq!(
            explored["moves"],
            json!([
                {"san": "Bb5", "uci": "f1b5", "games": 2, "white_wins": 1, "draws": 1, "black_wins": 0, "mean_rating": 2551, "last_year": 1999},
                {"san": "Ng1", "uci": "f3g1", "games": 1, "white_wins": 0, "draws": 0, "black_wins": 1, "mean_rating": null, "last_year": null},
            ])
        );
        let top = &explored["top_games"][0];
        assert_eq!(
            json!([top["game"], top["white"], top["white_elo"], top["move"]]),
            json!([1, "Tal", 2700, "Bb5"])
        );
        run(&folder, "index games.pgn");
    }
}

#[test]
fn the_rows_say_which_moves_a_book_has() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "book.pgn", "1. e4 (1. d4?) *");
    let rows = run_with_input(
        &folder,
        "explore --format csv --book book.pgn --date 1950..1970",
        games(),
    )
    .out;
    let header = "san,uci,games,white_wins,draws,black_wins,mean_rating,last_year,in_book";
    assert_eq!(rows, format!("{header}\ne4,e2e4,1,1,0,0,2700,1960,true\n"));
}

#[test]
fn a_drop_is_shown_among_the_moves_of_chess() {
    let moves = "1. e4 d5 2. exd5 Qxd5";
    let drop = game(&format!("{moves} 3. P@e4"), "*", &["Variant=Crazyhouse"]);
    let explored = run_with_input(
        ".",
        &format!("explore --format jsonl --position '{moves}'"),
        drop,
    );
    assert_eq!(explored.json_lines()[0]["san"], "P@e4");
}

#[test]
fn a_name_stays_text_on_the_screen() {
    let shown = run_with_input(".", "explore", game("1. e4", "*", &["White=a\u{1b}[31mb"])).out;
    assert_contains(&shown, "1 game");
    assert!(!shown.contains('\u{1b}'));
}

#[test]
fn selectors_of_other_positions_are_refused() {
    run(".", "explore --material KvK").assert_failed_with("takes no --material");
    run(".", "explore --position e4 --position d4").assert_failed_with("takes one --position");
}

#[test]
fn a_fen_without_castling_rights_has_the_usual_ones() {
    let arguments =
        "explore --format json --position 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b'";
    assert_eq!(run_with_input(".", arguments, games()).json()["games"], 3);
}
