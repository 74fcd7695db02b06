//! Runs every command that the manual and the help show. `TRYCMD=overwrite cargo test` records new output.

use crate::{faulty_engine, run, samples};

#[test]
fn transcripts_and_the_manual_show_what_the_command_prints() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md").case("tests/transcripts/*.md");
}

/// The command lines in a text that are shown without their output.
fn examples(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.trim_start().strip_prefix("chesstool ")).filter(|rest| !rest.starts_with("is "))
}

fn assert_each_runs<'a>(examples: impl Iterator<Item = &'a str>) -> usize {
    let folder = samples();
    let packed = zstd::encode_all(&crate::read(&folder, "games.pgn")[..], 1).unwrap();
    crate::write(&folder, "archive.pgn.zst", packed);
    let engine = shlex::try_quote(faulty_engine().to_str().unwrap()).unwrap().into_owned();
    let check = |example: &str| {
        let example = example.split(" #").next().unwrap().replace("./my-engine", &engine);
        let (arguments, target) = example.split_once(" > ").unwrap_or((&example, "output"));
        let found = run(&folder, arguments);
        assert!(found.code < 2, "chesstool {example}: {}", found.err);
        crate::write(&folder, target.trim(), found.out);
    };
    examples.map(check).count()
}

#[test]
fn every_example_in_the_help_runs() {
    let commands = ["", "validate", "replay", "stats", "fix", "filter", "legal-moves", "position", "perft", "explain", "completions"];
    for command in commands {
        assert!(assert_each_runs(examples(&run(".", &format!("{command} --help")).out)) >= 2, "{command}");
    }
}

#[test]
fn every_example_in_the_manuals_shell_blocks_runs() {
    let pages = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    let text: String = pages.map(|page| std::fs::read_to_string(page).unwrap()).collect();
    let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert!(blocks.map(|block| assert_each_runs(examples(block))).sum::<usize>() > 10);
}
