//! The names and values of tags, which every command reads alike.

use serde_json::Value;

use crate::support::{assert_contains, column, game, run_with_input};

#[test]
fn every_spelling_of_an_unknown_value_is_one() {
    let games = ["-", "?", "??", ""]
        .map(|name| game("1. e4", "1-0", &[&format!("Event={name}")]))
        .concat();
    assert_eq!(column("Event", "", &games), vec![Value::Null; 4]);
    let groups = run_with_input(".", "stats --by event --format csv", &games).out;
    assert_eq!(groups.lines().count(), 2, "{groups}");
}

#[test]
fn a_tag_is_one_tag_in_any_letter_case() {
    let games = game(
        "",
        "*",
        &[
            "setup=1",
            "FEN=4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
            "whiteelo=x",
        ],
    );
    let fixed = run_with_input(".", "fix", &games).out;
    assert_eq!(
        fixed.to_lowercase().matches("[setup ").count(),
        1,
        "{fixed}"
    );
    assert_contains(
        &run_with_input(".", "validate --strict", &games).out,
        "whiteelo is \"x\"",
    );
}

#[test]
fn line_ends_within_a_tag_or_written_with_a_backslash_leave_one_game() {
    for text in [
        "[\nWhite\n\"A\"\n]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n",
        r#"[White "A"]\n[Result "1-0"]\n\n1. e4\ne5 1-0\n"#,
    ] {
        assert_eq!(column("White", "", text), ["A"]);
        assert_eq!(column("plies", "--valid", text), [2]);
    }
}
