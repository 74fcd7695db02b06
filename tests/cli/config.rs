//! `chesstool.toml`, and the flags that choose or outrank it.

use std::path::Path;

use tempfile::TempDir;

use crate::support::{assert_contains, compress, game, run, samples, write};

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
fn findings(folder: impl AsRef<Path>, arguments: &str) -> Vec<String> {
    let found = run(folder, &format!("validate --format jsonl {arguments}"));
    assert!(found.code < 2, "{arguments}: {}", found.err);

    let mut findings = Vec::new();
    for row in found.json_lines() {
        let path = Path::new(row["file"].as_str().unwrap());
        let file = path.file_name().unwrap().display();
        let severity = row["severity"].as_str().unwrap();
        let code = row["code"].as_str().unwrap();
        findings.push(format!("{file} {severity} {code}"));
    }
    findings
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
    assert_eq!(forced.code, 0);
    assert_eq!(forced.out, "");
}

#[test]
fn a_named_configuration_is_read_instead_of_the_nearest() {
    let folder = project("select = ['missing-tag']");
    write(&folder, "ci/strict.toml", "deny = ['wrong-check-mark']");

    assert_eq!(findings(&folder, "a.pgn").len(), 2);
    assert_eq!(
        findings(&folder, "--config ci/strict.toml a.pgn"),
        ["a.pgn error wrong-check-mark"]
    );
}

#[test]
fn a_named_configuration_that_is_missing_fails_the_run() {
    let found = run(project(""), "validate --config nowhere.toml a.pgn");
    found.assert_failed_with("cannot read nowhere.toml");
    assert_eq!(found.out, "");
}

#[test]
fn flags_outrank_the_configuration() {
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
        run(project(config), "validate a.pgn").assert_failed_with(message);
    }
}

#[test]
fn a_configuration_of_format_1_still_means_the_same() {
    let folder = samples();
    let stored = std::fs::read("testdata/stored/chesstool-v1.toml").unwrap();
    write(&folder, "chesstool.toml", stored);
    assert_eq!(
        findings(&folder, "damaged.pgn"),
        [
            "damaged.pgn warning non-standard",
            "damaged.pgn error wrong-check-mark",
            "damaged.pgn warning non-standard",
            "damaged.pgn error wrong-result"
        ]
    );
}

#[test]
fn an_exclamation_mark_takes_back_what_earlier_patterns_exclude() {
    for exclude in ["'*.pgn', '!b.pgn'", "'a.pgn', 'old', '!old/b.pgn'"] {
        let folder = project(&format!("exclude = [{exclude}]"));
        assert_eq!(findings(&folder, "."), ["b.pgn warning wrong-check-mark"]);
    }
}

#[test]
fn only_fix_leaves_out_the_files_of_a_directory_that_git_ignores() {
    let folder = project("");
    write(&folder, ".git/HEAD", "");
    write(&folder, ".gitignore", "old/\n");
    let would_change = |arguments| run(&folder, arguments).out.lines().count();

    assert_eq!(findings(&folder, ".").len(), 3);
    assert_eq!(would_change("fix --check ."), 1);
    assert_eq!(would_change("fix --check --no-ignore ."), 3);
    assert_eq!(would_change("fix --check old/b.pgn"), 1);
}

#[test]
fn a_side_file_past_its_limit_is_refused() {
    let folder = samples();
    write(&folder, "huge.toml", compress(&vec![b' '; 5 << 20]));
    run(&folder, "validate --config huge.toml games.pgn").assert_failed_with("limit of 4 MiB");
}

#[test]
fn a_named_folder_is_read_though_it_is_excluded() {
    for pattern in ["drafts", "drafts/**"] {
        let folder = tempfile::tempdir().unwrap();
        write(
            &folder,
            "chesstool.toml",
            format!("exclude = [\"{pattern}\", \"*.old.pgn\"]"),
        );
        write(&folder, "drafts/new.pgn", game("1. e4 e5 2. Ke3", "*", &[]));
        write(
            &folder,
            "drafts/x.old.pgn",
            game("1. e4 e5 2. Ke3", "*", &[]),
        );
        assert_contains(&run(&folder, "validate drafts").out, "in 1 file");
        assert_eq!(
            ["validate .", "validate --force-exclude drafts"]
                .map(|command| run(&folder, command).code),
            [0, 0]
        );
    }
}
