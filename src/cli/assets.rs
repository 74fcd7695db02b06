//! The man pages, completion scripts and rules page are generated from the source and kept in the repository.
//! These tests fail when one is stale; `BLESS=1 cargo test` writes them again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::commands::Cli;
use super::completion_scripts::Shell;
use crate::base::Named;

const EXIT_STATUS: [(&str, &str); 3] = [
    ("0", "No error was found. Warnings count only under --deny."),
    (
        "1",
        "The input has errors. For stats and filter, only an input that could not be read whole counts.",
    ),
    (
        "2",
        "The run itself failed: usage, configuration, or a path that cannot be read or written.",
    ),
];

fn assert_current(path: &Path, expected: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| fs::write(path, expected))
            .unwrap();
    }
    assert!(
        fs::read_to_string(path).is_ok_and(|found| found == expected),
        "{} is stale; run `BLESS=1 cargo test`",
        path.display()
    );
}

fn assert_folder_current(folder: &str, files: &BTreeMap<String, String>) {
    files
        .iter()
        .for_each(|(name, text)| assert_current(&Path::new(folder).join(name), text));
    assert_eq!(
        fs::read_dir(folder).unwrap().count(),
        files.len(),
        "{folder} holds a file that nothing generates"
    );
}

fn man_page(command: &clap::Command) -> String {
    let after_help = command.get_after_help().unwrap().to_string();
    let (notes, examples) = after_help.split_once("Examples:\n").unwrap();
    // A page has room for every flag and every value.
    let full = command
        .clone()
        .mut_args(|flag| flag.hide_short_help(false).hide_possible_values(false));
    let man = Man::new(full)
        .source(concat!("chesstool ", env!("CARGO_PKG_VERSION")))
        .manual("User Commands");
    let mut page = Vec::new();
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
    ] {
        render(&man, &mut page).unwrap();
    }

    let mut description = Roff::new();
    if !command.has_subcommands() && !notes.is_empty() {
        description.control("PP", []).text([roman(notes.trim())]);
    }
    description.to_writer(&mut page).unwrap();
    man.render_options_section(&mut page).unwrap();
    if command.has_subcommands() {
        man.render_subcommands_section(&mut page).unwrap();
    }

    let mut rest = Roff::new();
    rest.control("SH", ["EXIT STATUS"]);
    for (code, meaning) in EXIT_STATUS {
        rest.control("TP", [])
            .text([roman(code)])
            .text([roman(meaning)]);
    }
    rest.control("SH", ["EXAMPLES"]).control("nf", []);
    for example in examples.lines() {
        rest.text([roman(example.trim())]);
    }
    rest.control("fi", []).to_writer(&mut page).unwrap();
    String::from_utf8(page).unwrap()
}

#[test]
fn the_man_pages_are_current() {
    let mut command = Cli::definition().disable_help_subcommand(true);
    command.build();
    let page = |command: &clap::Command| {
        (
            format!("{}.1", command.get_display_name().unwrap_or("chesstool")),
            man_page(command),
        )
    };
    assert_folder_current(
        "man",
        &command
            .get_subcommands()
            .chain([&command])
            .map(page)
            .collect(),
    );
}

#[test]
fn the_completion_scripts_are_current() {
    let script = |shell: &Shell| {
        (
            shell.generator().file_name("chesstool"),
            shell.script(Cli::definition()),
        )
    };
    assert_folder_current("completions", &Shell::ALL.iter().map(script).collect());
}

#[test]
fn the_rules_page_is_current() {
    assert_current(Path::new("docs/rules.md"), &crate::report::manual::page());
}

#[test]
fn the_columns_page_is_current() {
    assert_current(
        Path::new("docs/columns.md"),
        &crate::report::rows::manual_page(),
    );
}

#[test]
fn every_help_fits_a_screen_and_ends_in_examples() {
    let mut command = Cli::definition()
        .disable_help_subcommand(true)
        .term_width(100);
    command.build();
    for mut command in command.get_subcommands().chain([&command]).cloned() {
        let help = command.render_help().to_string();
        // The help of `filter` lists the selectors of four commands, and that of `convert` every edit.
        let max_lines = match command.get_name() {
            "filter" => 80,
            "convert" => 70,
            _ => 55,
        };
        assert!(help.lines().count() <= max_lines, "{help}");
        assert!(
            help.lines().last().unwrap().starts_with("  chesstool "),
            "{help}"
        );
    }
}
