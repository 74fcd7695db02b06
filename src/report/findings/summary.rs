//! The lines that close a run of `validate`.

use indicatif::HumanCount;

use super::Printed;
use crate::judge::{Evidence, Severity};
use crate::report::{Palette, count_of};
use crate::stats::{Summary, Totals};

const WIDTH: usize = 100;

pub(crate) fn summary(summary: &Summary, files: u64, printed: Printed, palette: Palette) -> String {
    let Summary {
        totals,
        positions,
        invalid_positions,
        ..
    } = summary;
    let mut out = String::new();
    let files = count_of(files, "file");
    if totals.games > 0 || *positions == 0 {
        put!(
            out,
            "Checked {} in {files}: {}\n",
            count_of(totals.games, "game"),
            validity(totals)
        );
    }
    if *positions > 0 {
        let (valid, invalid) = (
            HumanCount(positions - invalid_positions),
            HumanCount(*invalid_positions),
        );
        let place = if totals.games == 0 {
            format!(" in {files}")
        } else {
            String::new()
        };
        put!(
            out,
            "Checked {}{place}: {valid} valid, {invalid} invalid\n",
            count_of(*positions, "position")
        );
    }
    push_list(
        &mut out,
        "Results:",
        totals
            .results
            .iter()
            .map(|(result, count)| format!("{result} ({})", HumanCount(count))),
    );
    let draws =
        totals
            .draws_by_reason()
            .into_iter()
            .map(|(reason, evidence, count)| match evidence {
                Evidence::Stated | Evidence::Presumed => {
                    format!("{evidence} {reason} ({})", HumanCount(count))
                }
                Evidence::Board | Evidence::None => format!("{reason} ({})", HumanCount(count)),
            });
    push_list(&mut out, "Draws:  ", draws);

    let (errors, warnings) = (summary.errors.total(), summary.warnings.total());
    let paint = |severity: Severity, count| match count_of(count, &severity.to_string()) {
        words if count > 0 => palette.severity(severity, words),
        words => words,
    };
    put!(
        out,
        "Found {} and {}",
        paint(Severity::Error, errors),
        paint(Severity::Warning, warnings)
    );
    let unprinted = errors + warnings - printed.errors - printed.warnings;
    if unprinted > 0 {
        put!(out, " ({} not printed)", HumanCount(unprinted));
    }
    out + "\n"
}

pub(in crate::report) fn validity(totals: &Totals) -> String {
    let skipped = if totals.skipped > 0 {
        format!(", {} skipped", HumanCount(totals.skipped))
    } else {
        String::new()
    };
    format!(
        "{} valid, {} invalid{skipped}",
        HumanCount(totals.valid),
        HumanCount(totals.invalid)
    )
}

/// The number of findings of each code, commonest first.
pub(crate) fn statistics(summary: &Summary, palette: Palette) -> String {
    let mut out = String::new();
    for (severity, counts) in [
        (Severity::Error, &summary.errors),
        (Severity::Warning, &summary.warnings),
    ] {
        for (code, count) in counts.commonest_first() {
            let kind = palette.severity(severity, format_args!("{severity:<7}"));
            put!(
                out,
                "{count:>7}  {kind}  {code:<20}  {}\n",
                code.rule().summary
            );
        }
    }
    out
}

fn push_list(out: &mut String, label: &str, items: impl Iterator<Item = String>) {
    let mut line = String::new();
    for item in items {
        if line.is_empty() {
            line = format!("{label} {item}");
        } else if line.len() + item.len() + 3 > WIDTH {
            put!(out, "{line},\n");
            line = format!("{} {item}", " ".repeat(label.len()));
        } else {
            put!(line, ", {item}");
        }
    }
    if !line.is_empty() {
        put!(out, "{line}\n");
    }
}
