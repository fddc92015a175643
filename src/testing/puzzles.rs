//! The test that locks a crate's puzzles with insta.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use crate::error::Error;
use crate::files::folder_of;
use crate::project::{Mistake, Project};
use crate::registry::Registry;
use crate::render::{Format, Output};
use crate::report::Findings;
use crate::runner::ProjectContext;
use crate::snapshot::{self, Options, SnapshotStatus};
use crate::text::shown;

/// This macro is a whole test: it locks the calling crate's `puzzles/` in its `snapshots/`, with
/// [insta].
///
/// ```no_run
/// # let registry = puzzlebox::Registry::builtin();
/// puzzlebox::assert_puzzles!(&registry);
/// puzzlebox::assert_puzzles!(&registry, "tests/hard", "tests/hard-snapshots");
/// ```
///
/// The first form follows `.puzzlebox.toml`. Folders lead from the crate's own. It shows every mismatch before it fails, and
/// `cargo insta review` then offers each. It also fails on a stale snapshot, and on a case that
/// failed or is invalid. It needs the feature `insta`.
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
    let options = match chosen {
        Some([puzzles, snapshots]) => Options::new(folder.join(puzzles), folder.join(snapshots)),
        None => match Project::find(folder) {
            Ok(Project { root, snapshots, settings, .. }) => Options {
                context: ProjectContext {
                    root: root.clone(),
                    exclude: settings.exclude,
                    require_expect: settings.require_expect,
                    current: None,
                },
                ..Options::new(root, snapshots)
            },
            Err(Mistake { path, diagnostic }) => {
                panic!("cannot use {}: {diagnostic}", shown(&path))
            }
        },
    };
    let review = match snapshot::check(registry, &options) {
        Ok(review) => review,
        Err(Error::Read { path, source }) => panic!("cannot read {}: {source}", shown(&path)),
        Err(error) => panic!("cannot check the puzzles in {}: {error}", shown(&options.root)),
    };
    let mut faults = String::new();
    for result in review.snapshots() {
        if result.status == SnapshotStatus::Stale {
            let path = shown(&result.snapshot);
            faults += &format!("stale: {path}\n  delete it, or run `accept --prune`\n");
        }
        let file = review.report.file(&result.puzzle).filter(|file| file.is_success());
        let Some(mut body) = file.and_then(|file| file.snapshot_body()) else { continue };
        // insta would take a setting in an older snapshot for a difference.
        if result.status == SnapshotStatus::Matched {
            body = snapshot::verbatim::stored_body(&result.snapshot).unwrap_or(body);
        }

        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(folder_of(&result.snapshot));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.set_input_file(&result.puzzle);
        let name = result.snapshot.file_stem().unwrap_or_default().to_string_lossy();
        if catch_unwind(AssertUnwindSafe(|| settings.bind(|| assert(&name, &body)))).is_err() {
            faults += &format!("differs: {}\n  run `cargo insta review`\n", shown(&result.puzzle));
        }
    }
    if !review.report.is_success() {
        // The report acts as if the working were shown, because a test has no flag to advise.
        let output = Output { quiet: true, explains: true, ..Output::plain(Format::Text) };
        let mut text = Vec::new();
        let written = output.write(Findings::Run(&review.report), &mut text);
        written.expect("writing to memory does not fail");
        faults += &String::from_utf8_lossy(&text);
    }
    assert!(faults.is_empty(), "the puzzles are not as locked:\n{faults}");
}
