//! The flags that say by which rules a position is played, and which moves follow it.

use clap::Args;

use super::values::one_of;
use crate::chess::notation::Language;
use crate::chess::variant::Variant;
use crate::commands::MoveFollower;
use crate::pgn::GameKind;
use crate::pipeline::Origin;
use crate::query::Job;
use crate::query::config::Settings;
use crate::query::pass::{PassOptions, Wanted};

#[derive(Args)]
pub(crate) struct MoveArgs {
    /// Play these moves first, in SAN or UCI: "e4 e5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
    /// Play by the rules of a Lichess variant, such as crazyhouse
    #[arg(long, value_name = "NAME", value_parser = one_of::<Variant>(), hide_possible_values = true)]
    pub(crate) variant: Option<Variant>,
}

impl MoveArgs {
    pub(crate) fn follower(&self, language: Language) -> MoveFollower {
        MoveFollower {
            moves: self.moves.clone(),
            language,
            is_chess960: self.chess960,
        }
    }

    /// A job that reads positions from these origins.
    pub(crate) fn job(&self, origins: Vec<Origin>) -> Job {
        let settings = Settings {
            kind_of_positions: self.variant.map_or(GameKind::Chess, GameKind::Variant),
            ..Settings::default()
        };
        let options = PassOptions {
            wanted: Wanted::Positions,
            ..PassOptions::default()
        };
        Job {
            origins,
            settings,
            options,
            ..Job::default()
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }
}
