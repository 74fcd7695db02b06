//! The page of statistics, and the standings on a page of games.

mod charts;
mod event_tables;
mod html;
mod html_table;

pub(crate) use self::event_tables::{EventTables, ShownTable};
pub(crate) use self::html::{PageHeader, render};
