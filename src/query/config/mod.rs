//! The configuration file, and the settings of a run that are resolved from it.

mod encoding;
mod file;
mod patterns;
mod settings;

pub(crate) use self::encoding::EncodingName;
pub(crate) use self::file::Config;
pub(crate) use self::settings::Settings;
