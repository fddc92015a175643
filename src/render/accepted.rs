//! What `accept` prints.

use std::io::{self, Write};

use super::wording::{self, Label};
use super::{Look, terminal};
use crate::report::{Action, Change, Report};
use crate::text::phrase::count;

/// `advice` is the line to add if stale snapshots were kept.
pub(crate) fn write(
    report: &Report,
    changes: &[Change],
    advice: &str,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    terminal::write_problems(report, look.palette, out)?;
    let done = || changes.iter().filter(|change| change.error.is_none());
    let is_listed = |change: &&Change| match change.action {
        Action::Unchanged => false,
        Action::Created | Action::Updated => !look.quiet,
        Action::Deleted | Action::Kept => true,
    };
    for Change { action, snapshot, .. } in done().filter(is_listed) {
        let Label { word, style } = (*action).into();
        let word = look.palette.paint(style, format_args!("{word:7}"));
        writeln!(out, "{word}  {}", wording::path(snapshot))?;
    }

    let refused = report.files.iter().filter(|file| !file.is_success()).count();
    if refused > 0 {
        let files = count(refused, "file");
        writeln!(out, "Not accepted: {files} with a failed or invalid case.")?;
    }
    let times = |action| done().filter(|change| change.action == action).count();
    if times(Action::Kept) > 0 {
        writeln!(out, "{advice}")?;
    }
    let actions =
        [Action::Created, Action::Updated, Action::Deleted, Action::Kept, Action::Unchanged];
    let parts = actions.map(|action| (times(action), action));
    writeln!(out, "{}", wording::tally(count(done().count(), "snapshot"), parts, look.palette))
}
