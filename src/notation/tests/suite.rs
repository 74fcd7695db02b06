//! Reading the counts of a perft suite.

use crate::notation::expected_counts;

#[test]
fn a_suite_line_gives_its_counts_or_says_what_it_lacks() {
    assert_eq!(
        expected_counts("8/8 w - - ;D1 20 ;D2 400"),
        Ok(vec![(1, 20), (2, 400)])
    );
    assert!(
        expected_counts("8/8 w - - ;D1 many")
            .unwrap_err()
            .contains("`D1`")
    );
    assert!(expected_counts("8/8 w - -").is_err());
}
