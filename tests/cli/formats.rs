//! Each format is well formed, and text from a game stays text in it.

use serde_json::Value;

use crate::{run, run_with_input};

fn on_hostile(arguments: &str) -> String {
    run(".", &format!("{arguments} testdata/hostile.pgn")).out
}

#[test]
fn nothing_that_acts_on_a_terminal_or_a_ci_runner_gets_through() {
    let validate = ["text", "short", "gitlab", "sarif", "junit", "csv", "jsonl"]
        .map(|name| format!("validate --format {name}"));
    let replay = [
        "",
        "--format csv",
        "--format jsonl",
        "--game 1",
        "--per-move --tags Black",
    ]
    .map(|flags| format!("replay {flags}"));
    let stats = ["text", "json", "csv", "html"]
        .map(|name| format!("stats --by player --standings --format {name}"));
    for arguments in validate.iter().chain(&replay).chain(&stats) {
        let out = on_hostile(arguments);
        assert!(
            !out.is_empty()
                && !out.contains(['\u{1B}', '\u{7}', '\u{202E}'])
                && !out.contains("##["),
            "{arguments}: {out}"
        );
        assert!(
            out.lines().all(|line| !line.trim_start().starts_with("::")),
            "{arguments}: {out}"
        );
    }
}

#[test]
fn a_github_annotation_is_one_line_with_its_escapes() {
    let out = on_hostile("validate --format github");
    assert!(
        out.lines().count() == 2
            && out
                .lines()
                .all(|line| line.starts_with("::error file=testdata/hostile.pgn,line=7,"))
    );
    assert!(out.contains("%250A::stop"), "{out}");
}

#[test]
fn no_csv_cell_starts_a_formula_and_every_row_has_every_column() {
    for arguments in [
        "validate",
        "replay",
        "replay --per-move --tags Event",
        "stats --by player,event --standings",
    ] {
        let out = on_hostile(&format!("{arguments} --format csv"));
        let rows: Vec<_> = csv::Reader::from_reader(out.as_bytes())
            .records()
            .map(Result::unwrap)
            .collect();
        assert!(
            !rows.is_empty()
                && rows
                    .iter()
                    .flatten()
                    .all(|cell| !cell.starts_with(['=', '@'])),
            "{out}"
        );
    }
}

#[test]
fn json_gives_back_the_very_text_of_a_tag() {
    let row: Value =
        serde_json::from_str(on_hostile("replay --format jsonl").lines().next().unwrap()).unwrap();
    assert_eq!(
        row["tags"]["Black"],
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
        let document = roxmltree::Document::parse(&out).unwrap();
        let count = |name| {
            document
                .descendants()
                .filter(|node| node.has_tag_name(name))
                .count()
        };
        let stated = |name| {
            document
                .root_element()
                .attribute(name)
                .unwrap()
                .parse::<usize>()
                .unwrap()
        };
        assert_eq!(
            (count("testcase"), count("failure"), count("script")),
            (tests, failures, 0)
        );
        assert_eq!((stated("tests"), stated("failures")), (tests, failures));
    }
}

#[test]
fn sarif_results_point_at_their_rules_and_regions() {
    let log: Value =
        serde_json::from_str(&run(".", "validate --format sarif ./testdata/damaged.pgn").out)
            .unwrap();
    let (rules, results) = (
        &log["runs"][0]["tool"]["driver"]["rules"],
        log["runs"][0]["results"].as_array().unwrap(),
    );
    assert!(
        results.len() == 4
            && results.iter().all(
                |result| rules[result["ruleIndex"].as_u64().unwrap() as usize]["id"]
                    == result["ruleId"]
            )
    );
    let expected = serde_json::json!({
        "artifactLocation": { "uri": "testdata/damaged.pgn" },
        "region": { "startLine": 7, "startColumn": 34, "endLine": 7, "endColumn": 37 },
    });
    assert_eq!(results[0]["locations"][0]["physicalLocation"], expected);
}

#[test]
fn gitlab_fingerprints_differ_between_findings_and_survive_added_lines() {
    let fingerprints = |pgn: &str| -> Vec<Value> {
        let issues: Vec<Value> = serde_json::from_str(
            &run_with_input(".", "validate --format gitlab", pgn.as_bytes()).out,
        )
        .unwrap();
        issues
            .iter()
            .map(|issue| issue["fingerprint"].clone())
            .collect()
    };
    let found = fingerprints("1. e4+ *\n1. e4+ *\n");
    assert!(found.len() == 2 && found[0] != found[1]);
    assert_eq!(fingerprints("1. e4+ *\n\n\n1. e4+ *\n"), found);
    assert!(fingerprints("1. e4 *").is_empty());
}

#[test]
fn the_page_has_plots_and_loads_and_runs_nothing() {
    let page = on_hostile("stats --by player --standings --format html");
    assert!(page.contains("&lt;script&gt;") && page.contains("<svg"));
    assert!(
        ["<script", "http://", "https://", "src=", "href=", "url("]
            .iter()
            .all(|banned| !page.contains(banned))
    );
}

#[test]
fn a_board_is_svg_with_a_shape_for_each_piece() {
    let out = run(".", "position --format svg startpos").out;
    let document = roxmltree::Document::parse(&out).unwrap();
    assert_eq!(
        document
            .descendants()
            .filter(|node| node.has_tag_name("path"))
            .count(),
        32
    );
}

#[test]
fn wide_and_right_to_left_names_line_up() {
    let pgn =
        "[White \"丁立人\"][Black \"גלפנד\"] 1. e4 1-0 [White \"Anand\"][Black \"Ju\"] 1. e4 1-0";
    let out = run_with_input(".", "replay", pgn.as_bytes()).out;
    let width =
        |line: &str| unicode_width::UnicodeWidthStr::width(line.split("1-0").next().unwrap());
    assert_eq!(out.lines().nth(1).map(width), out.lines().nth(2).map(width));
}

#[test]
fn thousands_of_findings_go_on_one_line_each_and_a_cap_does_not_stop_the_count() {
    let pgn = "1. e4+ *\n".repeat(2000);
    let out = run_with_input(".", "validate", pgn.as_bytes()).out;
    assert_eq!(
        (
            out.matches("= FEN").count(),
            out.matches("warning[").count()
        ),
        (50, 2000)
    );
    let capped = run_with_input(".", "validate --max-findings 3", pgn.as_bytes()).out;
    assert!(
        capped.matches("warning[").count() == 3
            && capped.ends_with("2,000 warnings (1,997 not printed)\n"),
        "{capped}"
    );
}
