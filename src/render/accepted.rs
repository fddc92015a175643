//! What `accept` prints.

use std::io::{self, Write};

use super::wording::{self, Label};
use super::{Appearance, Findings, terminal};
use crate::report::{Acceptance, Action, Update};
use crate::text::phrase::count;
use crate::text::printable::printable;

/// `prune_command` is the shell command that deletes stale snapshots.
pub(crate) fn write(
    Acceptance { report, updates }: &Acceptance,
    prune_command: &str,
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
    for Update { action, snapshot, reason, .. } in done().filter(is_listed) {
        let Label { word, style } = (*action).into();
        let word = appearance.palette.paint(style, format_args!("{word:7}"));
        let reason = reason.as_deref().map(|reason| format!(": {}", printable(reason)));
        writeln!(out, "{word}  {}{}", wording::path(snapshot), reason.unwrap_or_default())?;
    }

    let refused = report.files.iter().filter(|file| !file.is_success()).count();
    if refused > 0 {
        let files = count(refused, "file");
        writeln!(out, "Not accepted: {files} with a failed or invalid case.")?;
    }
    let times = |action| done().filter(|update| update.action == action).count();
    if done().any(|update| update.action == Action::Kept && update.reason.is_none()) {
        writeln!(out, "To delete stale snapshots: {prune_command}")?;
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
