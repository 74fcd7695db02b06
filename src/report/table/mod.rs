//! Tables.

pub(crate) mod align;
pub(crate) mod value;
