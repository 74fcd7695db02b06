//! Hands out the batches of some inputs, in order. Only one thread reads at a time.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::batch::{Batch, InputEnd};
use super::buffer::Buffer;
use super::open::{Opened, Opener};
use super::splitter::Splitter;
use super::stream::{ByteSource, Metered, Stream};
use super::zip_members::{self, Member, ZipEntry};
use crate::pipeline::input::{Input, InputId, Origin, Storage};
use crate::pipeline::options::ReadOptions;
use crate::pipeline::shortcut::Shortcut;
use crate::pipeline::syntax::Syntax;

/// Something in a zip that has yet to be opened.
struct Pending {
    name: String,
    entry: ZipEntry,
    /// How many archives it is inside.
    layers: u8,
}

pub(crate) struct Reader<'a> {
    origins: &'a [Origin],
    /// The indices of the origins that are still to be opened.
    unopened: Range<usize>,
    syntax: &'a dyn Syntax,
    opener: Opener<'a>,
    /// What remains to be opened of the current origin, as a stack.
    pending: Vec<Pending>,
    next_id: InputId,
    current: Option<Splitter<Stream>>,
    batches: u64,
}

impl<'a> Reader<'a> {
    /// Reads the origins with these indices.
    pub(crate) fn new(
        origins: &'a [Origin],
        indices: Range<usize>,
        syntax: &'a dyn Syntax,
        opener: Opener<'a>,
    ) -> Self {
        Self {
            origins,
            unopened: indices,
            syntax,
            opener,
            pending: Vec::new(),
            next_id: InputId::default(),
            current: None,
            batches: 0,
        }
    }

    pub(crate) fn next(&mut self, buffer: &mut Buffer) -> Option<Batch> {
        while self.current.is_none() {
            match self.pending.pop() {
                Some(pending) => self.open_pending(pending),
                None => {
                    let index = self.unopened.next()?;
                    self.open_origin(index);
                }
            }
        }

        let mut batch = self.current.as_mut()?.next(self.syntax, buffer);
        batch.index = self.batches;
        self.batches += 1;
        if batch.end.is_some() {
            self.current = None;
        }
        Some(batch)
    }

    /// The next origin as one batch, if it is a regular file of plain text that fits in one.
    pub(crate) fn only_batch(&mut self, buffer: &mut Buffer) -> Option<Batch> {
        let index = self.unopened.next()?;
        self.open_origin(index);
        let splitter = self.current.as_mut()?;
        if splitter.input().storage != Storage::default() || splitter.input().stamp.is_none() {
            return None;
        }
        let batch = splitter.next(self.syntax, buffer);
        batch.end.is_some().then_some(batch)
    }

    fn open_origin(&mut self, index: usize) {
        let origin = &self.origins[index];
        self.next_id = InputId {
            origin: index,
            member: 0,
        };
        let mut input = self.new_input(origin.name());
        if let (Origin::StandardInput, Some(name)) = (origin, &self.opener.options.stdin_name) {
            input.name = name.to_string_lossy().into_owned();
            input.path = Some(name.clone());
        }
        if let Origin::EmptyDirectory(_) = origin {
            return self.begin_ended(input, InputEnd::EmptyDirectory);
        }
        match self.opener.open(origin) {
            Ok(_) if let Some(why) = self.syntax.other_format(&input.name) => {
                self.begin_ended(input, InputEnd::OtherFormat(why));
            }
            Ok((source, stamp)) => {
                input.stamp = stamp;
                match origin {
                    Origin::Abridged(_, shortcut) => self.follow(shortcut, input, source),
                    _ => self.unpack(input, source, 0),
                }
            }
            Err(error) => self.begin_ended(input, error.into()),
        }
    }

    /// Begins an input along a shortcut, unless the file has changed since that was worked out.
    fn follow(&mut self, shortcut: &Arc<Shortcut>, input: Input, source: ByteSource) {
        if matches!(&source, ByteSource::File { file, .. } if shortcut.fits(file)) {
            self.begin(Splitter::along(
                shortcut,
                input,
                source,
                self.opener.options,
            ));
        } else if shortcut.is_optional {
            self.unpack(input, source, 0);
        } else {
            let error = io::Error::new(
                io::ErrorKind::InvalidData,
                "it changed while it was being read",
            );
            self.begin_ended(input, InputEnd::Failed(error));
        }
    }

    fn open_pending(&mut self, pending: Pending) {
        let input = self.new_input(pending.name);
        let open = |member: Member| {
            member
                .open(&self.opener.options.progress)
                .map_err(InputEnd::from)
        };
        match pending.entry.and_then(open) {
            Ok(stream) => self.unpack(input, ByteSource::Stream(stream), pending.layers),
            Err(end) => self.begin_ended(input, end),
        }
    }

    fn new_input(&self, name: String) -> Input {
        Input {
            id: self.next_id,
            name,
            path: self.origins[self.next_id.origin].path().map(PathBuf::from),
            ..Input::default()
        }
    }

    fn unpack(&mut self, input: Input, source: ByteSource, layers: u8) {
        match self.opener.unpack(source, layers) {
            Ok(Opened::Text { source, storage }) => {
                let splitter =
                    Splitter::new(Input { storage, ..input }, source, self.opener.options);
                self.begin(splitter);
            }
            Ok(Opened::Zip { file, layers }) => self.queue_members(&input.name, &file, layers),
            Err(error) => self.begin_ended(input, error.into()),
        }
    }

    fn queue_members(&mut self, zip_name: &str, file: &Arc<File>, layers: u8) {
        for entry in zip_members::list(file, self.syntax).into_iter().rev() {
            let name = match &entry {
                Ok(member) => format!("{zip_name}/{}", member.name),
                Err(_) => zip_name.to_owned(),
            };
            self.pending.push(Pending {
                name,
                entry,
                layers: layers + 1,
            });
        }
    }

    /// Begins an input that has no text.
    fn begin_ended(&mut self, input: Input, end: InputEnd) {
        let nothing: Stream = Box::new(io::empty());
        let splitter = Splitter::new(input, ByteSource::Stream(nothing), self.opener.options);
        self.begin(splitter.ending_in(end));
    }

    fn begin(&mut self, splitter: Splitter<Stream>) {
        self.current = Some(splitter);
        self.next_id.member += 1;
    }
}

/// The batches of one stream of text, for a caller that takes them one at a time.
pub(crate) struct StreamReader<R> {
    /// The splitter of the stream, or `None` after the last batch.
    splitter: Option<Splitter<Metered<R>>>,
}

impl<R: Read> StreamReader<R> {
    pub(crate) fn new(text: R, options: &ReadOptions) -> Self {
        let source = ByteSource::Stream(Metered::new(text, &options.progress));
        Self {
            splitter: Some(Splitter::new(Input::default(), source, options)),
        }
    }

    pub(crate) fn next(&mut self, syntax: &dyn Syntax, buffer: &mut Buffer) -> Option<Batch> {
        let batch = self.splitter.as_mut()?.next(syntax, buffer);
        if batch.end.is_some() {
            self.splitter = None;
        }
        Some(batch)
    }
}
