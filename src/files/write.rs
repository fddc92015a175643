//! Writing a file so that it is never half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::folder_of;

/// Replaces a file in one step, creating its folders.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    staged(path, write)?.persist(path)?;
    Ok(())
}

/// Like [`replace`], but fails if the file exists.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    staged(path, |out| out.write_all(text.as_bytes()))?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a hidden file beside `path`, from where a rename is atomic.
fn staged(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // `tempfile_in` would make the file private, and put its random name in every error.
    let file = tempfile::Builder::new()
        .prefix(".puzzlebox-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    let mut out = BufWriter::with_capacity(1 << 16, file.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    Ok(file)
}
