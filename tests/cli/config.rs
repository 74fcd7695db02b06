//! `chesstool.toml`, and the files that earlier releases stored.

use tempfile::TempDir;

use crate::{run, samples, write};

const FALSE_CHECK: &str = "1. e4+ *\n";

fn project(config: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "chesstool.toml", config);
    for name in ["a.pgn", "old/b.pgn", "old/drafts/c.pgn"] {
        write(&folder, name, FALSE_CHECK);
    }
    folder
}

/// The file's own name, the severity and the code of each finding.
fn findings(folder: impl AsRef<std::path::Path>, arguments: &str) -> Vec<String> {
    let describe = |line: &str| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name| row[name].as_str().unwrap();
        format!(
            "{} {} {}",
            field("file").rsplit(['/', '\\']).next().unwrap(),
            field("severity"),
            field("code")
        )
    };
    run(folder, &format!("validate --format jsonl {arguments}"))
        .out
        .lines()
        .map(describe)
        .collect()
}

#[test]
fn the_configuration_is_found_above_and_its_patterns_start_from_its_own_folder() {
    let folder = project(
        "deny = ['warnings']\nexclude = ['drafts']\n[per-file-ignores]\n'old/*.pgn' = ['wrong-check-mark']",
    );
    assert_eq!(
        findings(folder.path().join("old"), ".."),
        ["a.pgn error wrong-check-mark"]
    );
    assert_eq!(findings(&folder, "--no-config old").len(), 2);
}

#[test]
fn a_named_file_is_read_though_excluded_unless_that_is_forced() {
    let folder = project("exclude = ['old/']");
    assert_eq!(findings(&folder, "old/b.pgn").len(), 1);
    let forced = run(&folder, "validate --force-exclude old/b.pgn");
    assert_eq!((forced.code, forced.out.as_str()), (0, ""));
}

#[test]
fn flags_win() {
    let folder = project(
        "ignore = ['wrong-check-mark']\nselect = ['missing-tag']\n[per-file-ignores]\n'a.pgn' = ['all']",
    );
    assert_eq!(
        findings(&folder, "a.pgn old/b.pgn"),
        ["b.pgn warning missing-tag"]
    );
    assert_eq!(
        findings(&folder, "a.pgn --deny wrong-check-mark"),
        ["a.pgn error wrong-check-mark"]
    );
    assert_eq!(
        findings(
            &folder,
            "old/b.pgn --ignore missing-tag --select wrong-check-mark"
        ),
        ["b.pgn warning wrong-check-mark"]
    );
}

#[test]
fn a_mistake_is_refused_with_its_place_and_the_nearest_name() {
    for (config, message) in [
        (
            "\nignroe = []",
            "chesstool.toml:2:1: unknown key `ignroe`; did you mean `ignore`?",
        ),
        (
            "deny = ['ilegal-move']",
            "unknown code `ilegal-move`; did you mean `illegal-move`?",
        ),
        ("encoding = 'windows1251'", "did you mean `windows-1251`?"),
        ("strict = 'yes'", "chesstool.toml:1:10: invalid type"),
        (
            "version = 2\nnovelty = 1",
            "format version 2, and this release reads 1",
        ),
    ] {
        let found = run(project(config), "validate a.pgn");
        assert!(
            found.code == 2 && found.err.contains(message),
            "{}",
            found.err
        );
    }
}

#[test]
fn a_configuration_of_format_1_still_means_the_same() {
    let folder = samples();
    write(
        &folder,
        "chesstool.toml",
        std::fs::read("testdata/stored/chesstool-v1.toml").unwrap(),
    );
    assert_eq!(
        findings(&folder, "damaged.pgn"),
        [
            "damaged.pgn error wrong-check-mark",
            "damaged.pgn warning non-standard",
            "damaged.pgn error wrong-result"
        ]
    );
}

#[test]
fn statistics_of_format_1_still_open_whole() {
    let stored: serde_json::Value =
        serde_json::from_slice(&std::fs::read("testdata/stored/stats-v1.json").unwrap()).unwrap();
    let merged: serde_json::Value = serde_json::from_str(
        &run(
            ".",
            "stats --merge testdata/stored/stats-v1.json --format json",
        )
        .out,
    )
    .unwrap();
    // The notes are prose, and are worked out afresh.
    for (name, value) in stored
        .as_object()
        .unwrap()
        .iter()
        .filter(|(name, _)| *name != "notes")
    {
        assert_eq!(&merged[name], value, "{name}");
    }
}
