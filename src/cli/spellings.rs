//! `chesstool stats --spellings`.

use anyhow::Result;

use super::console::Console;
use super::game_args::{GameArgs, Needs};
use super::global_args::{CsvArgs, OutputArgs};
use super::notes::Notes;
use super::rule_args::RuleArgs;
use super::selectors::{Selectors, note_if_nothing_matched};
use crate::games::{Pass, Wanted};
use crate::players::{Appearance, Spellings};
use crate::report::findings::FindingFormat;
use crate::report::{Record, name_table};

/// What a worker makes of one batch.
struct NamedBatch {
    players: Vec<Appearance>,
    notes: Notes,
}

/// Prints a proposed spelling for each name of a player who has several.
pub(super) fn print_spellings(
    input: &GameArgs,
    rules: &RuleArgs,
    selectors: &Selectors,
    output: &OutputArgs,
    csv: &CsvArgs,
    console: &mut Console,
) -> Result<()> {
    let selection = selectors.selection()?;
    let needs = Needs {
        rules: selectors.rules(rules),
        ..Needs::default()
    };
    let job = input.resolve(needs, console)?;
    console.open(output, &job.protected())?;

    let add = |record: &Record<'_>, batch: &mut NamedBatch| {
        let Some(game) = record.game() else {
            batch
                .notes
                .report(record, record.findings(), FindingFormat::Short);
            return false;
        };
        let is_chosen = selection.choose(game.checked(), game.number).is_some();
        if is_chosen {
            batch
                .players
                .extend(Appearance::of_both(game.game).into_iter().flatten());
        }
        is_chosen
    };

    let palette = console.error_palette;
    let mut spellings = Spellings::default();
    let pass = Pass::new(&job.origins, &job.settings, Wanted::Games);
    let tally = pass.replaying_only_for(&selection).run_up_to(
        selectors.limit(),
        || NamedBatch {
            players: Vec::new(),
            notes: Notes::new(palette),
        },
        add,
        |batch| {
            batch.output.notes.print(console);
            console.report_failure(&batch);
            for player in batch.output.players {
                spellings.add(&player, &());
            }
            Ok(())
        },
    )?;
    note_if_nothing_matched(&selection, tally, console);
    let formulas = csv.style(console.palette).formulas;
    Ok(console.print(&name_table::csv(&spellings.proposals(), formulas))?)
}
