//! The chess files in a zip, each as a stream of its own.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::sync::Arc;

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use zip::read::ZipFile;
use zip::{CompressionMethod, ZipArchive};

use super::Wanted;
use super::open::{FilePart, Opener, SmallReads, Stream};

/// Where a member's bytes are. The zip crate's own readers borrow the archive, and could not pass between workers.
pub(super) struct Member {
    pub(super) name: String,
    file: Arc<File>,
    start: u64,
    packed_size: u64,
    method: CompressionMethod,
    is_encrypted: bool,
    checksum: u32,
}

/// The wanted members in sorted order, and what is wrong with the archive if it is damaged.
pub(super) fn list(file: &Arc<File>, wanted: Wanted) -> (Vec<Member>, Option<String>) {
    let mut members = Vec::new();
    let damage = list_by_index(file, &mut members).err().map(|error| {
        members.clear();
        list_by_walking(file, &mut members);
        error.to_string()
    });
    let is_hidden = |name: &str| {
        name.split(['/', '\\'])
            .any(|part| part.starts_with('.') && !matches!(part, "." | "..") || part == "__MACOSX")
    };
    members.retain(|member| wanted.takes(&member.name) && !is_hidden(&member.name));
    members.sort_by(|one, other| one.name.cmp(&other.name));
    (members, damage)
}

fn list_by_index(file: &Arc<File>, members: &mut Vec<Member>) -> zip::result::ZipResult<()> {
    let mut archive = ZipArchive::new(BufReader::new(&**file))?;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        members.push(Member::new(
            file,
            &entry,
            entry.data_start().unwrap_or_default(),
        ));
    }
    Ok(())
}

/// A zip that is cut short has lost its index, but each member still has a header of its own.
fn list_by_walking(file: &Arc<File>, members: &mut Vec<Member>) -> Option<()> {
    let (mut reader, mut observer) = (&**file, &**file);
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

    pub(super) fn open(self, opener: &Opener) -> io::Result<Stream> {
        let unsupported = |why| Err(super::open::failure(io::Error::other(why)));
        let packed = opener.metered(
            FilePart {
                file: self.file,
                at: self.start,
            }
            .take(self.packed_size),
        );
        let bytes: Stream = match self.method {
            _ if self.is_encrypted => return unsupported("it is encrypted; unpack it first"),
            CompressionMethod::Stored => packed,
            CompressionMethod::Deflated => Box::new(SmallReads::new(DeflateDecoder::new(packed))),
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
            0 if !buffer.is_empty() && self.bytes.crc().sum() != self.checksum => {
                Err(io::Error::other("the checksum does not match"))
            }
            read => Ok(read),
        }
    }
}
