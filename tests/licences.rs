//! Every crate that goes into the binary must be under a licence that the GPL, version 3, can take in, and its
//! notice must go with the binary.

use std::process::Command;

use spdx::{Expression, ParseMode};

const ALLOWED: [&str; 10] = [
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "GPL-3.0-or-later",
    "MIT",
    "Unicode-3.0",
    "Zlib",
    "bzip2-1.0.6",
];

/// Older crates write `MIT/Apache-2.0`, which only the lax mode reads.
fn is_allowed(licence: &str) -> bool {
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| {
            term.license
                .id()
                .is_some_and(|id| ALLOWED.contains(&id.name))
        })
    })
}

/// A line of `crate|licence` for each crate that is reached by these kinds of dependency on this system.
fn dependencies(edges: &str) -> String {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--frozen", "--edges", edges, "--no-dedupe"])
        .args(["--prefix", "none", "--format", "{p}|{l}"])
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_dependency_has_an_allowed_licence() {
    let dependencies = dependencies("normal,build");
    assert!(dependencies.contains("shakmaty"));

    for line in dependencies.lines() {
        let (name, licence) = line.rsplit_once('|').unwrap();
        assert!(is_allowed(licence), "{name} is under `{licence}`");
    }
}

#[test]
fn every_crate_in_the_binary_has_its_notice() {
    let notices = include_str!("../THIRD-PARTY-NOTICES");
    // The first line is this crate.
    for line in dependencies("normal,no-proc-macro").lines().skip(1) {
        let (name_and_version, _) = line.rsplit_once('|').unwrap();
        assert!(
            notices.contains(&format!("\n{name_and_version} (")),
            "{name_and_version} is missing; run scripts/third-party-notices"
        );
    }
}

#[test]
fn a_licence_that_is_missing_or_does_not_fit_is_refused() {
    for licence in ["", "GPL-2.0-only", "MIT AND SSPL-1.0"] {
        assert!(!is_allowed(licence), "{licence}");
    }
}
