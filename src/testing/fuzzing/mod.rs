//! Properties that must hold for any input at all. The fuzz targets call these, and so do the tests.

mod answers;
mod games;
pub(crate) mod indexes;
#[cfg(test)]
mod regressions;
mod texts;

pub use self::answers::{book, engine};
pub use self::games::{fix, split};
pub use self::indexes::index;
pub use self::texts::{baseline, comment, config, epd, pattern, san};
