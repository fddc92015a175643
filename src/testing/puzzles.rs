//! The test that locks a crate's puzzles with insta.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::pending;
use crate::error::Error;
use crate::files::{folder_of, resolved};
use crate::project::{Mistake, Project};
use crate::registry::Registry;
use crate::render::screen::Screen;
use crate::render::terminal;
use crate::report::{Review, SnapshotResult, SnapshotStatus};
use crate::runner::ProjectContext;
use crate::snapshot::{self, Options, verbatim};
use crate::text::{shell, shown};
use crate::view;

/// Locks the calling crate's `puzzles/` in its `snapshots/`, with [insta]. It is a whole test.
///
/// ```no_run
/// # let registry = puzzlebox::Registry::builtin();
/// puzzlebox::assert_puzzles!(&registry);
/// puzzlebox::assert_puzzles!(&registry, "tests/hard", "tests/hard-snapshots");
/// ```
///
/// The first form follows `.puzzlebox.toml`. Folders lead from the crate's own. The macro needs the
/// feature `insta`.
///
/// # Panics
///
/// If a case failed or is invalid, or a snapshot is changed, new or stale. The message ends with the
/// table of changes. Under `cargo insta test`, a change that cargo-insta will offer for review is
/// left to it.
#[macro_export]
macro_rules! assert_puzzles {
    ($registry:expr $(,)?) => {
        $crate::assert_puzzles!(@ $registry, ::std::option::Option::None)
    };
    ($registry:expr, $puzzles:expr, $snapshots:expr $(,)?) => {
        $crate::assert_puzzles!(@ $registry, ::std::option::Option::Some([
            ::std::convert::AsRef::<::std::path::Path>::as_ref(&$puzzles),
            ::std::convert::AsRef::<::std::path::Path>::as_ref(&$snapshots),
        ]))
    };
    (@ $registry:expr, $folders:expr) => {{
        let folder = ::std::path::Path::new(::std::env!("CARGO_MANIFEST_DIR"));
        // insta learns the crate and its workspace from where its own macro is expanded.
        $crate::__private::assert_puzzles(
            $registry,
            folder,
            $folders,
            &|name, body| $crate::__private::insta::assert_snapshot!(name, body),
        )
    }};
}

/// Does the work of [`assert_puzzles!`]. `assert` takes a snapshot's name and its text.
#[track_caller]
pub fn assert_puzzles(
    registry: &Registry,
    folder: &Path,
    chosen: Option<[&Path; 2]>,
    assert: &dyn Fn(&str, &str),
) {
    let options = options(folder, chosen);
    let review = match snapshot::check(registry, &options) {
        Ok(review) => review,
        Err(Error::Read { path, source }) => panic!("cannot read {}: {source}", shown(&path)),
        Err(error) => panic!("cannot check the puzzles in {}: {error}", shown(&options.root)),
    };

    let (mut refused, mut pending) = (Vec::new(), Vec::new());
    for result in review.snapshots() {
        let Some(body) = body_for_insta(&review, result, registry) else { continue };
        if !passes(result, &body, assert) {
            refused.push(result);
        }
        // insta may have written the snapshot at once, or have been told to pass anyway.
        if result.status != SnapshotStatus::Matched && !verbatim::holds(&result.snapshot, &body) {
            pending.push((result.snapshot.with_added_extension("new"), body));
        }
    }
    let is_offered = pending.is_empty() || {
        let offered = pending::offered_in(folder);
        pending
            .iter()
            .all(|(file, body)| offered.contains(&resolved(file)) && verbatim::holds(file, body))
    };
    let is_stale = review.snapshots().iter().any(|result| result.status == SnapshotStatus::Stale);
    if refused.is_empty() && is_offered && !is_stale && review.report.is_success() {
        return;
    }

    let command = if is_offered && !is_stale {
        (!pending.is_empty()).then(|| "cargo insta review".to_owned())
    } else {
        Some(accept_command(chosen.map(|_| &options), is_stale))
    };
    panic!("the puzzles are not as locked:\n{}", report(&review, &refused, command.as_deref()));
}

#[track_caller]
fn options(package: &Path, chosen: Option<[&Path; 2]>) -> Options {
    // Cargo runs a test in its package, and then paths can be as short as `check` prints them.
    let start = if resolved(package) == resolved(Path::new(".")) { Path::new("") } else { package };
    if let Some([puzzles, snapshots]) = chosen {
        return Options::new(start.join(puzzles), start.join(snapshots));
    }
    match Project::find(start) {
        Ok(Project { root, snapshots, settings, .. }) => Options {
            context: ProjectContext {
                root: root.clone(),
                exclude: settings.exclude,
                require_expect: settings.require_expect,
                current: None,
            },
            ..Options::new(root, snapshots)
        },
        Err(Mistake { path, diagnostic }) => panic!("cannot use {}: {diagnostic}", shown(&path)),
    }
}

/// Returns today's text of a snapshot, unless its file is gone or must not be locked.
fn body_for_insta(review: &Review, result: &SnapshotResult, registry: &Registry) -> Option<String> {
    let file = review.report.file(&result.puzzle).filter(|file| file.is_success())?;
    // insta would take a setting in an older snapshot for a difference.
    if result.status == SnapshotStatus::Matched
        && let Some(stored) = verbatim::body_with_settings(&result.snapshot, registry)
    {
        return Some(stored);
    }
    file.snapshot_body()
}

/// Returns whether insta's assertion passes. A failure must not keep the other files from theirs.
fn passes(result: &SnapshotResult, body: &str, assert: &dyn Fn(&str, &str)) -> bool {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(resolved(folder_of(&result.snapshot)));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_input_file(resolved(&result.puzzle));
    let name = result.snapshot.file_stem().unwrap_or_default().to_string_lossy();
    catch_unwind(AssertUnwindSafe(|| settings.bind(|| assert(&name, body)))).is_ok()
}

/// Returns the command that would make the test pass. `chosen` has the folders, if they are not the
/// project's.
fn accept_command(chosen: Option<&Options>, prunes: bool) -> String {
    let mut command = "puzzlebox accept".to_owned();
    if let Some(Options { root, snapshots, .. }) = chosen {
        for (flag, folder) in [("root", root), ("snapshots", snapshots)] {
            command += &format!(" --{flag} {}", shell::word(resolved(folder).as_os_str()));
        }
    }
    if prunes { command + " --prune" } else { command }
}

fn report(review: &Review, refused: &[&SnapshotResult], command: Option<&str>) -> String {
    let mut text = Vec::new();
    let page = view::failed_test(review, refused, command);
    terminal::write(&page, Screen::default(), &mut text).expect("writing to memory does not fail");
    String::from_utf8_lossy(&text).into_owned()
}
