//! Standard input, standard output and standard error.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;

use super::exit::{Exit, Fatal};
use crate::files::{MAX_INPUT_BYTES, decode_lossy};
use crate::puzzle::InputError;
use crate::render::message;
use crate::render::palette::{ALARM, NEUTRAL, Palette, STRONG};
use crate::render::screen::Screen;
use crate::render::terminal;
use crate::text::printable::{printable, printable_path};
use crate::view::{Page, wording};

/// In a narrower terminal, a table is easier to read wrapped than cut.
const MIN_WIDTH: usize = 60;
pub(super) const STANDARD_INPUT: &str = "-";

/// The process's own streams, with the colours that each may use.
pub(super) struct Console {
    pub(super) stdout: Palette,
    pub(super) stderr: Palette,
}

impl Console {
    pub(super) fn new(choice: ColorChoice) -> Self {
        Self { stdout: palette(choice, &io::stdout()), stderr: palette(choice, &io::stderr()) }
    }

    pub(super) fn print(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Fatal> {
        // The palette decided on colour already. The stream only adapts it to older consoles.
        let mut out = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout().lock()));
        printed(write(&mut out).and_then(|()| out.flush()))
    }

    /// Stops one byte past the limit, so that the caller can tell that it is over.
    pub(super) fn read_input(&self) -> Result<Vec<u8>, Fatal> {
        let mut bytes = Vec::new();
        let read = io::stdin().take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes);
        read.map_err(|error| Fatal::new(format!("cannot read standard input: {error}")))?;
        Ok(bytes)
    }

    /// Returns the next line of standard input, trimmed, or `None` at its end.
    pub(super) fn read_line(&self) -> Result<Option<String>, Fatal> {
        read_line_from(io::stdin().lock())
    }

    /// Returns whether a person is typing the input.
    pub(super) fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Prints a command's whole output.
    pub(super) fn finish(&self, text: impl AsRef<[u8]>) -> Result<Exit, Fatal> {
        self.print(|out| out.write_all(text.as_ref())).map(|()| Exit::Success)
    }

    /// Returns standard output, with the width of its terminal if it is one.
    pub(super) fn screen(&self) -> Screen {
        match terminal_size::terminal_size_of(io::stdout()) {
            Some((columns, _)) => {
                Screen { palette: self.stdout, width: usize::from(columns.0).max(MIN_WIDTH) }
            }
            None => Screen { palette: self.stdout, ..Screen::default() },
        }
    }

    /// Draws a page on standard error.
    pub(super) fn warn_of(&self, page: &Page<'_>) {
        let screen = Screen { palette: self.stderr, ..Screen::default() };
        // There is nowhere left to report that standard error failed.
        let _ = terminal::write(page, screen, &mut AutoStream::always(io::stderr().lock()));
    }

    pub(super) fn warn(&self, text: &str) {
        // There is nowhere left to report that standard error failed.
        let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }

    /// Prints what could not be done along the way, and gives the exit code for it all.
    pub(super) fn conclude(&self, is_success: bool, failures: &[Fatal]) -> Exit {
        for fatal in failures {
            self.fail(fatal);
        }
        if !failures.is_empty() {
            Exit::NotDone
        } else if is_success {
            Exit::Success
        } else {
            Exit::Problems
        }
    }

    pub(super) fn fail(&self, fatal: &Fatal) -> Exit {
        let InputError { message, help, .. } = match fatal {
            Fatal::Plain(error) => error,
            Fatal::InFile(path, diagnostic) => {
                self.warn(&message::diagnostic(
                    diagnostic,
                    &wording::path(path),
                    None,
                    self.stderr,
                ));
                return Exit::NotDone;
            }
        };
        let paint = |style, text: &str| self.stderr.paint(style, printable_path(text));
        let mut text =
            format!("{}{}\n", paint(ALARM, "error"), paint(STRONG, &format!(": {message}")));
        if let Some(help) = help {
            text += &format!("{}: {}\n", paint(NEUTRAL.bold(), "help"), printable(help));
        }
        self.warn(&text);
        Exit::NotDone
    }
}

/// Reads a line as [`Console::read_line`] does, from a buffer around standard input.
pub(super) fn read_line_from(input: impl BufRead) -> Result<Option<String>, Fatal> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_INPUT_BYTES).read_until(b'\n', &mut bytes);
    let length =
        read.map_err(|error| Fatal::new(format!("cannot read standard input: {error}")))?;
    Ok((length > 0).then(|| decode_lossy(&bytes).trim().to_owned()))
}

fn palette(choice: ColorChoice, stream: &impl RawStream) -> Palette {
    let is_coloured = match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
    };
    if is_coloured { Palette::Coloured } else { Palette::Plain }
}

/// A reader that has seen enough, as `head` has, is no failure and changes no exit code.
fn printed(result: io::Result<()>) -> Result<(), Fatal> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Fatal::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Prints what the argument parser has to say: the help, the version, or a mistake.
pub(super) fn usage(message: &clap::Error) -> Exit {
    let printed = printed(message.print());
    if message.use_stderr() {
        return Exit::NotDone;
    }
    match printed {
        Ok(()) => Exit::Success,
        Err(fatal) => Console::new(ColorChoice::Auto).fail(&fatal),
    }
}
