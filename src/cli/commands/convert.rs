//! `chesstool convert`.

use std::io;

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::edit_args::EditArgs;
use crate::cli::format_args::FormatArgs;
use crate::cli::game_args::{GameArgs, Needs};
use crate::cli::game_output::{GameOutput, GameOutputArgs};
use crate::cli::notes::Notes;
use crate::cli::rule_args::RuleArgs;
use crate::cli::selectors::{Selectors, note_if_nothing_matched, require_search};
use crate::edit::{AddedComment, Editor, Merger};
use crate::games::{BatchOutput, Converted, ConvertedBatch, Converter, Pass, Route, Wanted};
use crate::replay::Letters;
use crate::report::findings::FindingFormat;
use crate::report::games::{GameFormat, Gatherer};
use crate::report::{GameRecord, PlyChoice, Record, printable};
use crate::select::Selection;

const EXAMPLES: &str = "\
Also takes the selectors of `filter`, and the rule and configuration flags of `validate`.

Examples:
  chesstool convert --strip comments,variations,nags --keep-tags roster games.pgn
  chesstool convert --format polyglot --cut 20 -o book.bin games.pgn";

/// Write the chosen games in another shape
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ConvertCommand {
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    output: GameOutputArgs,
    #[command(flatten)]
    edits: EditArgs,
    #[command(flatten)]
    selectors: Selectors,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    input: GameArgs,
}

/// What a worker makes of one batch.
struct NotedBatch<'a> {
    games: ConvertedBatch<'a>,
    notes: Notes,
}

/// Where the batches go.
struct Outputs<'a> {
    converter: &'a Converter,
    output: GameOutput,
    gatherer: Option<Box<dyn Gatherer>>,
    merger: Merger,
}

impl ConvertCommand {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        // The configuration's language says how the files are written, not how the output should be.
        let language = self.input.lang.unwrap_or_default();
        let format = self.format.format;
        let options = self.format.resolve(language, &self.edits.strip)?;
        let gatherer = format.new_gatherer(&options);
        let route = self.route(gatherer.is_some())?;

        let selection = self.selectors.selection()?;
        self.check_use_of_match(&selection)?;
        let needs = Needs {
            rules: self.selectors.rules(&self.rules),
            letters_for_flag: Letters::Prefer,
            ..Needs::default()
        };
        let job = self.input.resolve(needs, console)?;
        let mut protected = job.protected();
        let converter = Converter {
            editor: Editor::new(self.edits.resolve(&job, &mut protected)?),
            format,
            options,
            arrangement: self.output.arrangement(),
            route,
            encoding_source: job.settings.encoding_source(),
        };

        Console::refuse_to_append_to(&protected)?;
        let output = GameOutput::open(&self.output, self.selectors.limit(), &protected, console)?;
        console.note_if_misnamed(&self.output.output, format);
        ensure!(
            format != GameFormat::Polyglot || !console.prints_to_terminal(),
            "a book is binary data; send it to a file, as in --format {format} -o book.bin"
        );

        let frame = self.format.frame();
        if let Some(frame) = &frame {
            console.print_data(frame.head.as_bytes())?;
        }

        let limit = output.reading_limit();
        let mut outputs = Outputs {
            converter: &converter,
            output,
            gatherer,
            merger: Merger::default(),
        };

        let palette = console.error_palette;
        let tally = Pass::new(&job.origins, &job.settings, Wanted::Games)
            .replaying_only_for(&selection)
            .run_up_to(
                limit,
                || NotedBatch {
                    games: converter.new_batch(),
                    notes: Notes::new(palette),
                },
                |record, batch| batch.add(record, &selection, &converter),
                |batch| outputs.write(&batch, console),
            )?;
        note_if_nothing_matched(&selection, tally, console);
        outputs.finish(console)?;
        if let Some(frame) = &frame {
            console.print_data(frame.tail.as_bytes())?;
        }
        Ok(())
    }

    fn check_use_of_match(&self, selection: &Selection) -> Result<()> {
        if self.format.ply == Some(PlyChoice::Match) {
            require_search(selection, "--ply match")?;
        }
        if self.edits.comment == Some(AddedComment::Match) {
            require_search(selection, "--comment match")?;
            ensure!(
                !self.edits.merge_lines,
                "--comment match marks each game; pipe its output into `chesstool convert --merge-lines`"
            );
        }
        Ok(())
    }

    /// Also refuses the flags that do not go with the way that the games take.
    fn route(&self, has_gatherer: bool) -> Result<Route> {
        let format = self.format.format;
        let is_arranged = !self.output.arrangement().is_plain();
        if let Some(flag) = self.edits.flag_for_whole_games(is_arranged)
            && !format.shows_whole_games()
        {
            bail!(
                "--format {format} would not show what {flag} does; use --format pgn, or leave {flag} out"
            );
        }

        ensure!(
            format != GameFormat::Html || self.output.arrangement().template.is_none(),
            "--format {format} makes one page, so it takes no --split; split with `chesstool filter`, and convert each file"
        );

        let (route, flag) = if self.edits.merge_lines {
            (Route::Merged, "--merge-lines".to_owned())
        } else if self.format.distinct {
            (Route::Gathered, "--distinct".to_owned())
        } else if has_gatherer {
            (Route::Gathered, format!("--format {format}"))
        } else {
            return Ok(Route::Arranged);
        };
        ensure!(
            !is_arranged,
            "{flag} makes one output of all games, so it takes no --sort or --split; do that first, as in \
             `chesstool filter --sort Date games.pgn | chesstool convert …`"
        );
        Ok(route)
    }
}

impl NotedBatch<'_> {
    /// Says whether the record is a chosen game.
    fn add(&mut self, record: &Record<'_>, selection: &Selection, converter: &Converter) -> bool {
        let Some(game) = record.game() else {
            self.notes
                .report(record, record.findings(), FindingFormat::Short);
            return false;
        };
        let Some(chosen) = selection.choose(game.checked(), game.number) else {
            return false;
        };

        let game = GameRecord {
            found: chosen.found.as_ref(),
            ..game
        };
        match converter.add(game, &mut self.games) {
            Converted::Written(warnings) => {
                self.notes.report(record, &warnings, FindingFormat::Short);
            }
            Converted::LeftOut(obstacle) => {
                self.notes
                    .report(record, record.findings(), FindingFormat::Short);
                self.notes.count_error();
                self.notes.add_line(&format!(
                    "{}:{}: left out game {}: {obstacle}",
                    printable(&record.source.input.name),
                    game.line(),
                    game.number
                ));
            }
        }
        true
    }
}

impl Outputs<'_> {
    fn write(
        &mut self,
        batch: &BatchOutput<NotedBatch<'_>>,
        console: &mut Console,
    ) -> io::Result<()> {
        batch.output.notes.print(console);
        console.report_failure(batch);

        let games = &batch.output.games;
        if let Some(gatherer) = &mut self.gatherer {
            gatherer.add(&games.written, &mut |bytes| console.print_data(bytes))
        } else if self.converter.route == Route::Merged {
            for tree in &games.trees {
                self.merger.add(tree);
            }
            Ok(())
        } else {
            self.output.write(batch.input.id, &games.arranged, console)
        }
    }

    fn finish(self, console: &mut Console) -> Result<()> {
        if let Some(mut gatherer) = self.gatherer {
            gatherer.finish(&mut |bytes| console.print_data(bytes))?;
        }
        for tree in self.merger.into_trees() {
            let mut text = Vec::new();
            self.converter.write(&mut tree?, &mut text);
            console.print_data(&text)?;
        }
        Ok(self.output.finish(console)?)
    }
}
