//! What `accept` prints.

use std::io::{self, Write};

use super::wording::{self, Label};
use super::{Appearance, Findings, terminal};
use crate::report::{Acceptance, Action, Update};
use crate::text::phrase::count;

/// `advice` is the line to add if stale snapshots were kept.
pub(crate) fn write(
    Acceptance { report, updates }: &Acceptance,
    advice: &str,
    appearance: Appearance,
    out: &mut dyn Write,
) -> io::Result<()> {
    terminal::write_problems(Findings::of_run(report), appearance.palette, out)?;
    let done = || updates.iter().filter(|update| update.error.is_none());
    let is_listed = |update: &&Update| match update.action {
        Action::Unchanged => false,
        Action::Created | Action::Updated => !appearance.quiet,
        Action::Deleted | Action::Kept => true,
    };
    for Update { action, snapshot, .. } in done().filter(is_listed) {
        let Label { word, style } = (*action).into();
        let word = appearance.palette.paint(style, format_args!("{word:7}"));
        writeln!(out, "{word}  {}", wording::path(snapshot))?;
    }

    let refused = report.files.iter().filter(|file| !file.is_success()).count();
    if refused > 0 {
        let files = count(refused, "file");
        writeln!(out, "Not accepted: {files} with a failed or invalid case.")?;
    }
    let times = |action| done().filter(|update| update.action == action).count();
    if times(Action::Kept) > 0 {
        writeln!(out, "{advice}")?;
    }
    let actions =
        [Action::Created, Action::Updated, Action::Deleted, Action::Kept, Action::Unchanged];
    let parts = actions.map(|action| (times(action), action));
    writeln!(
        out,
        "{}",
        wording::tally(count(done().count(), "snapshot"), parts, appearance.palette)
    )
}
