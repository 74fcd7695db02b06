//! `chesstool index`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::base::Error;
use crate::cli::args::{GameArgs, NameArgs, RuleArgs};
use crate::cli::console::Console;
use crate::commands::update_index;
use crate::index::is_index_folder;
use crate::query::{Query, QueryInput};
use crate::report::summary::indexed_games;

const EXAMPLES: &str = "\
The index is a cache beside the games: games.pgn.chessindex for a file, and .chessindex in a folder. \
Other commands find it by themselves, and it never changes an answer. \
Also takes the rule and configuration flags of `validate`.

Examples:
  chesstool index games.pgn
  chesstool index --encoding windows-1251 swiss.pgn games.pgn";

/// Make or update an index, so that searches and `explore` are quick
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("paths", |paths| paths.help("Files or directories [default: the current directory]")))]
#[command(mut_arg("shard", |shard| shard.hide(true)))]
pub(super) struct IndexCommand {
    #[command(flatten)]
    input: GameArgs,

    #[command(flatten)]
    names: NameArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

impl IndexCommand {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let current = [PathBuf::from(".")];
        let targets = if self.input.paths.is_empty() {
            &current
        } else {
            &self.input.paths[..]
        };
        let query = Query {
            rules: self.rules.choice(),
            names: self.names.names.clone(),
            ..self.input.query_without_inputs()
        };
        ensure!(
            query.shard.is_none(),
            "an index is of whole files; leave out --shard"
        );
        for target in targets {
            let name = target.display();
            ensure!(
                target.as_os_str() != "-",
                "standard input cannot be indexed; name a file or a directory"
            );
            ensure!(
                !is_index_folder(target),
                "{name} is an index; name the games that it is of"
            );
            let metadata = target.metadata().map_err(Error::reading(&name))?;
            ensure!(
                metadata.is_file() || metadata.is_dir(),
                "cannot index {name}: it is neither a regular file nor a directory"
            );
        }

        for target in targets {
            let job = console.job(&Query {
                inputs: vec![QueryInput::Path(target.clone())],
                ..query.clone()
            })?;
            console.advise(&indexed_games(target, update_index(job, target)?));
        }
        Ok(())
    }
}
