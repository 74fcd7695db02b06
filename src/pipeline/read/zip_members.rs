//! The wanted files in a zip, each as a stream of its own.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::sync::Arc;

use deflate64::Deflate64Decoder;
use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use positioned_io::ReadAt;
use zip::read::ZipFile;
use zip::{CompressionMethod, ZipArchive};

use super::batch::InputEnd;
use super::stream::{FilePart, Stream, in_small_reads, metered, read_failure};
use crate::pipeline::progress::Progress;
use crate::pipeline::syntax::Syntax;

/// Locates a member's bytes. The zip crate's own readers borrow the archive, so cannot move between workers.
pub(super) struct Member {
    pub(super) name: String,
    file: Arc<File>,
    start: u64,
    packed_size: u64,
    method: CompressionMethod,
    is_encrypted: bool,
    checksum: u32,
}

/// A wanted member, or what is wrong with the archive as a whole.
pub(super) type ZipEntry = Result<Member, InputEnd>;

/// The wanted members, sorted by name. A fault of the archive is reported after them.
pub(super) fn list(file: &Arc<File>, syntax: &dyn Syntax) -> Vec<ZipEntry> {
    let mut members = Vec::new();
    let mut damage = None;
    if let Err(error) = list_by_index(file, &mut members) {
        damage = Some(InputEnd::Damaged(error.to_string()));
        members.clear();
        list_by_walking(file, &mut members);
    }

    members.retain(|member| {
        syntax.is_wanted_file(&member.name) && !member.name.split(['/', '\\']).any(is_hidden)
    });
    members.sort_by(|one, other| one.name.cmp(&other.name));
    let fault = damage.or(members.is_empty().then_some(InputEnd::EmptyZip));
    members.into_iter().map(Ok).chain(fault.map(Err)).collect()
}

fn is_hidden(name: &str) -> bool {
    name == "__MACOSX" || (name.starts_with('.') && name != "." && name != "..")
}

fn list_by_index(file: &Arc<File>, members: &mut Vec<Member>) -> zip::result::ZipResult<()> {
    let mut archive = ZipArchive::new(BufReader::new(&**file))?;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let start = entry.data_start().unwrap_or_default();
        members.push(Member::new(file, &entry, start));
    }

    // The zip crate keeps only the last of several members with the same name.
    let entries = count_index_entries(file, archive.central_directory_start());
    if entries > members.len() {
        members.clear();
        list_by_walking(file, members);
    }
    if entries > members.len() {
        let why = "several members have one name, and not all can be found";
        return Err(io::Error::new(io::ErrorKind::InvalidData, why).into());
    }
    Ok(())
}

fn count_index_entries(file: &File, mut at: u64) -> usize {
    const SIGNATURE: &[u8] = b"PK\x01\x02";
    /// Where an entry gives the lengths of its name, its extra field and its comment.
    const LENGTHS: std::ops::Range<usize> = 28..34;

    let mut entry = [0; 46];
    let mut count = 0;
    while file.read_exact_at(at, &mut entry).is_ok() && entry.starts_with(SIGNATURE) {
        count += 1;
        at += entry.len() as u64;
        for &length in entry[LENGTHS].as_chunks().0 {
            at += u64::from(u16::from_le_bytes(length));
        }
    }
    count
}

/// Lists the members by their local headers, which a truncated zip still has though its index is lost.
fn list_by_walking(file: &Arc<File>, members: &mut Vec<Member>) -> Option<()> {
    let mut reader: &File = file;
    let mut observer: &File = file;
    reader.rewind().ok()?;
    loop {
        let entry = zip::read::read_zipfile_from_stream(&mut reader).ok()??;
        // Both handles share one position, which is now just after the header.
        let member = Member::new(file, &entry, observer.stream_position().ok()?);
        let next = member.start.checked_add(member.packed_size)?;
        members.push(member);
        drop(entry);
        reader.seek(io::SeekFrom::Start(next)).ok()?;
    }
}

impl Member {
    fn new<R: Read>(file: &Arc<File>, entry: &ZipFile<'_, R>, start: u64) -> Self {
        Self {
            name: entry
                .name()
                .unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()))
                .into_owned(),
            file: Arc::clone(file),
            start,
            packed_size: entry.compressed_size(),
            method: entry.compression(),
            is_encrypted: entry.encrypted(),
            checksum: entry.crc32(),
        }
    }

    pub(super) fn open(self, progress: &Progress) -> io::Result<Stream> {
        let unsupported = |why| {
            let error = io::Error::new(io::ErrorKind::Unsupported, why);
            Err(read_failure(error))
        };
        let rest_of_file = FilePart::new(&self.file, self.start);
        let packed = metered(rest_of_file.take(self.packed_size), progress);
        let bytes: Stream = match self.method {
            _ if self.is_encrypted => return unsupported("it is encrypted; unpack it first"),
            CompressionMethod::Stored => packed,
            CompressionMethod::Deflated => in_small_reads(DeflateDecoder::new(packed)),
            CompressionMethod::DEFLATE64 => in_small_reads(Deflate64Decoder::new(packed)),
            _ => {
                return unsupported("it is packed by a method other than deflate; unpack it first");
            }
        };
        Ok(Box::new(Checked {
            bytes: CrcReader::new(bytes),
            checksum: self.checksum,
        }))
    }
}

struct Checked {
    bytes: CrcReader<Stream>,
    checksum: u32,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.bytes.read(buffer)? {
            0 if !buffer.is_empty() && self.bytes.crc().sum() != self.checksum => Err(
                io::Error::new(io::ErrorKind::InvalidData, "the checksum does not match"),
            ),
            read => Ok(read),
        }
    }
}
