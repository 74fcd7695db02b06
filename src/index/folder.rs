//! Looks after the folder of an index: its lock, its permissions, and the segments that are left over.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::manifest::Manifest;
use super::pages::open_regular;
use super::segment::{SEGMENT_EXTENSION, segment_path};

/// Makes the folder if need be, keeps it out of git, and takes its lock.
pub(super) fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    if let Ok(mut ignore) = File::create_new(folder.join(".gitignore")) {
        ignore.write_all(b"*\n")?;
    }
    // Neither way of opening it writes through a link that someone has put in its place.
    let path = folder.join("lock");
    let lock = File::create_new(&path).or_else(|_| open_regular(&path).map(|(file, _)| file))?;
    lock.lock()?;
    Ok(lock)
}

/// The index shows the names and moves of the games, so whoever cannot read all of those must not read it.
#[cfg(unix)]
pub(super) fn restrict_access<'a>(
    folder: &Path,
    files: impl Iterator<Item = &'a Path>,
) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;
    const READ: u32 = 0o444;

    let own = folder.metadata()?;
    let mut mode = own.mode();
    for file in files {
        // Each folder on the way from the indexed one to the file can keep people out too.
        let way = file
            .ancestors()
            .take_while(|&ancestor| Some(ancestor) != folder.parent());
        for metadata in way.filter_map(|path| path.metadata().ok()) {
            let lets_in = |class: u32| metadata.mode() & class & READ != 0;
            if !lets_in(OTHERS) {
                let keeps_group = lets_in(GROUP) && metadata.gid() == own.gid();
                mode &= if keeps_group {
                    !OTHERS
                } else {
                    !(GROUP | OTHERS)
                };
            }
        }
    }
    if mode == own.mode() {
        return Ok(());
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
pub(super) fn restrict_access<'a>(_: &Path, _: impl Iterator<Item = &'a Path>) -> io::Result<()> {
    Ok(())
}

pub(super) fn remove_unlisted_segments(folder: &Path) {
    let segments = Manifest::read(folder).unwrap_or_default().segments;
    let listed: Vec<PathBuf> = segments
        .iter()
        .map(|layout| segment_path(folder, layout.id))
        .collect();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path
            .extension()
            .is_some_and(|ending| ending == SEGMENT_EXTENSION)
            && !listed.contains(&path)
        {
            // The next update tries again.
            fs::remove_file(path).ok();
        }
    }
}
