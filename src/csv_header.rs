//! Finds the columns of a table that people wrote, by its header.

/// The index of the first column with this name, in any letter case.
pub(crate) fn find_column(header: &csv::StringRecord, name: &str) -> Option<usize> {
    header
        .iter()
        .position(|cell| cell.eq_ignore_ascii_case(name))
}
