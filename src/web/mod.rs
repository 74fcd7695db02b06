//! The HTML pages. Their style is `page.css`, and their scripts are in `scripts`.

pub(crate) mod games;
mod page;
mod script;
pub(crate) mod stats;
