//! What the tests of several modules, and the fuzz targets, share. None of it is in the command.

pub mod fuzzing;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod strategies;

#[cfg(test)]
pub(crate) use self::{samples::*, strategies::*};
