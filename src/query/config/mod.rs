//! The configuration file.

mod encoding;
mod file;
mod patterns;

pub(crate) use self::encoding::EncodingName;
pub(crate) use self::file::Config;
