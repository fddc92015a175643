//! Reading a file so that nothing hangs.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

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

/// Turns bytes into text as [`decode`] does, but with a replacement character where it would fail.
pub(crate) fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Undoes [`decode`]: the text in the encoding of `original`, and with its byte order mark.
pub(crate) fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) =
        encoding_rs::Encoding::for_bom(original).unwrap_or((encoding_rs::UTF_8, 0));
    let mut bytes = original[..mark].to_vec();
    // encoding_rs writes no UTF-16.
    match encoding.name() {
        "UTF-16LE" => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        "UTF-16BE" => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(text.bytes()),
    }
    bytes
}
