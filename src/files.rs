//! Reading and writing files so that nothing hangs and nothing is half written.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{MAIN_SEPARATOR, Path};

use tempfile::NamedTempFile;

use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::InputError;

/// The most bytes in a puzzle file, or on standard input.
pub(crate) const MAX_INPUT_BYTES: u64 = 8 << 20;

/// Reads a regular file, or fails with [`io::ErrorKind::FileTooLarge`] before reading any of it.
pub(crate) fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut options = File::options();
    // Opening a named pipe would otherwise wait for a writer.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    let file = options.read(true).open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > most_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    // Stopping at the known length saves the system call that would only find the end.
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
    file.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Turns bytes into text: UTF-8, or what a byte order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Diagnostic> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if !malformed {
        return Ok(text);
    }
    let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let error = InputError::new(format!("these bytes are not {}", encoding.name()))
        .help("save the text as UTF-8; other encodings, such as CP949, are not guessed at");
    Err(Source::new(&text).diagnose(start..start + 1, error))
}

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

/// The folder that holds `path`, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path as reports show it: with `/`, and with `\xNN` for a byte that is not UTF-8.
pub(crate) fn shown(path: &Path) -> Cow<'_, str> {
    let escaped = || {
        let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
        chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
    };
    let text = path.to_str().map_or_else(escaped, Cow::Borrowed);
    if MAIN_SEPARATOR == '/' { text } else { text.replace(MAIN_SEPARATOR, "/").into() }
}

/// The order of every report. `Path`'s own order goes by components, and differs.
pub(crate) fn by_bytes(one: &Path, other: &Path) -> Ordering {
    one.as_os_str().cmp(other.as_os_str())
}

/// Whether the path's last part ends in `.extension`, in any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
