//! Each format is well formed, and text from a game stays text in it.

use roxmltree::Document;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::support::{Run, assert_contains, run, run_with_input};

fn on_hostile(arguments: &str) -> Run {
    run(".", &format!("{arguments} testdata/hostile.pgn"))
}

fn count_elements(document: &Document<'_>, name: &str) -> usize {
    let nodes = document.descendants();
    nodes.filter(|node| node.has_tag_name(name)).count()
}

#[track_caller]
fn assert_prints_nothing_that_acts(arguments: &str) {
    let out = on_hostile(arguments).out;
    assert!(!out.is_empty(), "{arguments}");
    for banned in ["\u{1B}", "\u{7}", "\u{202E}", "##["] {
        assert!(!out.contains(banned), "{arguments}: {out:?}");
    }
    for line in out.lines() {
        assert!(
            !line.trim_start().starts_with("::"),
            "{arguments}: {line:?}"
        );
    }
}

#[test]
fn nothing_that_acts_on_a_terminal_or_a_ci_runner_gets_through() {
    for format in ["text", "short", "gitlab", "sarif", "junit", "csv", "jsonl"] {
        assert_prints_nothing_that_acts(&format!("validate --format {format}"));
    }
    for flags in [
        "",
        "--format csv",
        "--format jsonl",
        "--game 1",
        "--per-move --tags Black",
    ] {
        assert_prints_nothing_that_acts(&format!("replay {flags}"));
    }
    for format in ["text", "json", "csv", "html"] {
        assert_prints_nothing_that_acts(&format!(
            "stats --by player --standings --format {format}"
        ));
    }
}

#[test]
fn a_github_annotation_is_one_line_with_its_escapes() {
    let out = on_hostile("validate --format github").out;
    assert_eq!(out.lines().count(), 2);
    for line in out.lines() {
        assert!(
            line.starts_with("::error file=testdata/hostile.pgn,line=7,"),
            "{line}"
        );
    }
    assert_contains(&out, "%250A::stop");
}

#[test]
fn no_csv_cell_starts_a_formula_and_every_row_has_every_column() {
    for arguments in [
        "validate",
        "replay",
        "replay --per-move --tags Event",
        "stats --by player,event --standings",
    ] {
        let out = on_hostile(&format!("{arguments} --format csv")).out;
        // The reader refuses a row that is longer or shorter than the header.
        let mut reader = csv::Reader::from_reader(out.as_bytes());
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();

        assert!(!rows.is_empty(), "{arguments}");
        for cell in rows.iter().flatten() {
            assert!(!cell.starts_with(['=', '@']), "{arguments}: {cell}");
        }
    }
}

#[test]
fn json_gives_back_the_very_text_of_a_tag() {
    let rows = on_hostile("replay --format jsonl").json_lines();
    assert_eq!(
        rows[0]["tags"]["Black"],
        "\u{1B}[2J\u{202E}##[error]\u{7}, %0A::stop"
    );
}

#[test]
fn junit_is_xml_whose_counts_match_its_cases() {
    for (files, tests, failures) in [
        ("testdata/damaged.pgn testdata/hostile.pgn", 6, 5),
        ("testdata/games.pgn", 1, 0),
    ] {
        let out = run(".", &format!("validate --format junit {files}")).out;
        let document = Document::parse(&out).unwrap();
        assert_eq!(count_elements(&document, "testcase"), tests);
        assert_eq!(count_elements(&document, "failure"), failures);
        assert_eq!(count_elements(&document, "script"), 0);

        let root = document.root_element();
        assert_eq!(root.attribute("tests").unwrap(), tests.to_string());
        assert_eq!(root.attribute("failures").unwrap(), failures.to_string());
    }
}

#[test]
fn sarif_results_point_at_their_rules_and_regions() {
    let log = run(".", "validate --format sarif ./testdata/damaged.pgn").json();
    let rules = &log["runs"][0]["tool"]["driver"]["rules"];
    let results = log["runs"][0]["results"].as_array().unwrap();

    assert_eq!(results.len(), 4);
    for result in results {
        let index = result["ruleIndex"].as_u64().unwrap() as usize;
        assert_eq!(rules[index]["id"], result["ruleId"]);
    }

    let expected = serde_json::json!({
        "artifactLocation": { "uri": "testdata/damaged.pgn" },
        "region": { "startLine": 7, "startColumn": 34, "endLine": 7, "endColumn": 37 },
    });
    assert_eq!(results[0]["locations"][0]["physicalLocation"], expected);
}

fn gitlab_fingerprints(pgn: &str) -> Vec<Value> {
    let report = run_with_input(".", "validate --format gitlab", pgn).json();
    let issues = report.as_array().unwrap();
    issues
        .iter()
        .map(|issue| issue["fingerprint"].clone())
        .collect()
}

#[test]
fn gitlab_fingerprints_differ_between_findings_and_survive_added_lines() {
    let found = gitlab_fingerprints("1. e4+ *\n1. e4+ *\n");
    assert_eq!(found.len(), 2);
    assert_ne!(found[0], found[1]);

    assert_eq!(gitlab_fingerprints("1. e4+ *\n\n\n1. e4+ *\n"), found);
    assert!(gitlab_fingerprints("1. e4 *").is_empty());
}

#[test]
fn the_page_has_plots_and_loads_and_runs_nothing() {
    let page = on_hostile("stats --by player --standings --format html").out;
    assert_contains(&page, "&lt;script&gt;");
    assert_contains(&page, "<svg");
    for banned in ["<script", "http://", "https://", "src=", "href=", "url("] {
        assert!(!page.contains(banned), "{banned}");
    }
}

#[test]
fn a_board_is_svg_with_a_shape_for_each_piece() {
    let out = run(".", "position --format svg startpos").out;
    let document = Document::parse(&out).unwrap();
    assert_eq!(count_elements(&document, "path"), 32);
}

#[test]
fn wide_and_right_to_left_names_line_up() {
    let pgn =
        "[White \"丁立人\"][Black \"גלפנד\"] 1. e4 1-0 [White \"Anand\"][Black \"Ju\"] 1. e4 1-0";
    let out = run_with_input(".", "replay", pgn).out;

    let mut result_columns = Vec::new();
    for row in out.lines().skip(1).take(2) {
        let (before_result, _) = row.split_once("1-0").unwrap();
        result_columns.push(before_result.width());
    }
    assert_eq!(result_columns[0], result_columns[1], "{out}");
}

#[test]
fn thousands_of_findings_go_on_one_line_each_and_a_cap_does_not_stop_the_count() {
    let pgn = "1. e4+ *\n".repeat(2000);
    let all = run_with_input(".", "validate", &pgn).out;
    assert_eq!(all.matches("= FEN").count(), 50);
    assert_eq!(all.matches("warning[").count(), 2000);

    let capped = run_with_input(".", "validate --max-findings 3", &pgn).out;
    assert_eq!(capped.matches("warning[").count(), 3);
    assert!(
        capped.ends_with("2,000 warnings (1,997 not printed)\n"),
        "{capped}"
    );
}
