//! The opening tree. Its nodes are positions, so games that transpose meet in one.

mod branches;
mod saved;
mod tallies;
mod visits;

pub(crate) use self::branches::{Branch, branches};
pub(crate) use self::tallies::OpeningTree;
pub(super) use self::visits::Visits;
