//! A GitHub Actions log, with the workflow commands that annotate a pull request.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::message::{self, Length};
use super::screen::Screen;
use super::terminal;
use crate::files::{folder_of, repository_of, resolved};
use crate::text::phrase::count;
use crate::text::printable::clipped;
use crate::view::{Location, Message, Page, Tone, Turn, wording};

/// Well below the 4,096 characters at which GitHub cuts a message without saying so.
const MAX_MESSAGE: usize = 2_000;
const MAX_TITLE: usize = 120;
/// GitHub shows this many annotations of each level for a step.
const MAX_SHOWN: usize = 10;

/// A message that could be an annotation. The fields are in the order in which they rank it.
struct Candidate<'a> {
    /// How many of its sort come before it.
    round: usize,
    list: usize,
    sort: u8,
    message: Message<'a>,
}

pub(super) fn write(page: &Page<'_>, screen: Screen, out: &mut dyn Write) -> io::Result<()> {
    let mut by_level =
        IndexMap::from(["error", "warning", "notice"].map(|name| (name, Vec::new())));
    for (list, messages) in page.annotations.iter().enumerate() {
        for Turn { index, sort, round } in messages.turns() {
            let message = messages.get(index);
            let level = match message.label.tone {
                Tone::Bad => "error",
                Tone::Caution => "warning",
                Tone::Neutral | Tone::Good => "notice",
            };
            by_level[level].push(Candidate { round, list, sort, message });
        }
    }
    for (level, candidates) in by_level {
        write_level(level, candidates, out)?;
    }
    terminal::write(page, screen, out)
}

/// The annotations that GitHub shows go round the sorts, so that a common one hides no other.
fn write_level(
    level: &str,
    mut candidates: Vec<Candidate<'_>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    candidates.sort_by_key(|one| (one.round, one.list, one.sort));
    let mut unseen = candidates.split_off(candidates.len().min(MAX_SHOWN));
    let more = unseen.len();
    // An error past the limit still stands out in the log.
    unseen.retain(|one| one.message.label.tone == Tone::Bad);
    for mut part in [candidates, unseen] {
        part.sort_by_key(|one| (one.list, one.sort));
        for Candidate { message, .. } in part {
            let text =
                message::draw(&message, Length::Short(MAX_MESSAGE * 3 / 4), Screen::default());
            writeln!(out, "::{level} {}", annotation(message.location, &message.headline, &text))?;
        }
    }
    if more > 0 {
        let more = count(more, &format!("more {level}"));
        writeln!(out, "GitHub has no room beside the files for {more}.")?;
    }
    Ok(())
}

fn annotation(location: Location<'_>, title: &str, message: &str) -> String {
    let mut properties = String::new();
    if !location.path.as_os_str().is_empty() {
        let file = wording::path(&from_repository(location.path));
        properties += &format!("file={},", property(&file));
    }
    if let Some(line) = location.line {
        properties += &format!("line={line},");
    }
    if let Some(column) = location.column {
        properties += &format!("col={column},");
    }
    let (title, message) = (clipped(title, MAX_TITLE), clipped(message.trim_end(), MAX_MESSAGE));
    format!("{properties}title={}::{}", property(&title), data(&message))
}

/// GitHub finds a file by its path in the repository, wherever the command ran.
fn from_repository(path: &Path) -> PathBuf {
    let (current, name) = (resolved(Path::new(".")), path.file_name().unwrap_or_default());
    let file = resolved(folder_of(path)).join(name);
    let top = repository_of(&current).or(repository_of(&file)).unwrap_or(&current);
    file.strip_prefix(top).unwrap_or(path).to_owned()
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
