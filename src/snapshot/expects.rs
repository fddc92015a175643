//! Wrong `expect`s: finds their cause, and writes the right answers over them in the user's files.

use std::collections::HashMap;
use std::path::PathBuf;

use super::approval::Approval;
use crate::document::{self, Case, Pace};
use crate::files::{self, Fingerprint, MAX_INPUT_BYTES, resolved};
use crate::report::{
    Cause, Change, ChangeKind, Correction, Corrections, Entry, FileResult, Proposal, Report, Status,
};
use crate::value::to_toml;

/// Gives each failed case the cause that its change against the snapshot shows.
pub(super) fn find_causes(report: &mut Report, changes: &[Change]) {
    for change in changes {
        let cause = match change.kind {
            ChangeKind::Solver => Cause::NewProgram,
            ChangeKind::Answer | ChangeKind::Input | ChangeKind::Added => Cause::NewInputs,
            _ => continue,
        };
        if let (Some(file), Some(case)) = (report.index_of(&change.puzzle), change.case_index())
            && let Ok(answered) = &mut report.files[file].cases[case].outcome
            && let Some(mismatch) = &mut answered.mismatch
        {
            mismatch.cause = Some(cause);
            if cause == Cause::NewProgram {
                // The usual help is to write the new answer.
                let help = "the inputs are as they were locked, so the program changed";
                mismatch.diagnostic.help = Some(help.to_owned());
            }
        }
    }
}

/// Corrects the `expect`s of one file after another.
#[derive(Default)]
pub(super) struct Corrector {
    pub(super) corrections: Corrections,
    /// The corrected cases of each file, because links may lead to one under several names.
    by_real_path: HashMap<PathBuf, Vec<bool>>,
}

impl Corrector {
    /// Corrects the `expect`s that are approved. Their cases pass from then on.
    ///
    /// `changes` has those of the file's cases, by their index.
    pub(super) fn update(
        &mut self,
        report: &mut Report,
        file_index: usize,
        changes: &HashMap<usize, &Change>,
        approval: &mut Approval<'_>,
    ) {
        let file = &mut report.files[file_index];
        let is_corrected = self.by_real_path.entry(resolved(&file.path)).or_insert_with(|| {
            let mut is_corrected = vec![false; file.cases.len()];
            if let Err(reason) = correct(file, changes, approval, &mut is_corrected) {
                self.corrections.left_alone.push((file.path.clone(), reason));
            }
            is_corrected
        });
        for (case_index, case) in file.cases.iter_mut().enumerate() {
            if is_corrected.get(case_index) == Some(&true)
                && let Ok(answered) = &mut case.outcome
                && let Some(old) = answered.expect.replace(answered.answer.clone())
            {
                answered.mismatch = None;
                self.corrections.made.push(Correction { file: file_index, case: case_index, old });
            }
        }
    }
}

/// Rewrites one file, and marks its cases in `is_corrected`. The error says why it stopped.
fn correct(
    file: &FileResult,
    changes: &HashMap<usize, &Change>,
    approval: &mut Approval<'_>,
    is_corrected: &mut [bool],
) -> Result<(), String> {
    if !file.is_valid() {
        return Err("it has an invalid case".to_owned());
    }
    let read = || files::read(&file.path, MAX_INPUT_BYTES).map_err(|error| error.to_string());
    let original = read()?;
    let mut on_disk = file.fingerprint.as_deref().copied();
    let mut is_approved = is_corrected.to_vec();
    let mut save = |is_approved: &[bool]| {
        if on_disk != Some(Fingerprint::of(&[&read()?])) {
            return Err("it changed meanwhile".to_owned());
        }
        let new = corrected(file, &original, is_approved)?;
        files::rewrite(&file.path, &new)
            .map_err(|error| format!("it cannot be written: {error}"))?;
        on_disk = Some(Fingerprint::of(&[&new]));
        is_corrected.copy_from_slice(is_approved);
        Ok(())
    };

    let mut failed = Vec::from_iter(
        (0..file.cases.len()).filter(|&index| file.cases[index].status() == Status::Failed),
    );
    failed.sort_by_key(|index| changes.get(index).map_or(u8::MAX, |change| change.kind as u8));
    let mut is_saved = true;
    for index in failed {
        // A person may leave at any question. But saving after each answer from a pipe would take
        // quadratic time.
        if !is_saved && approval.would_wait() {
            save(&is_approved)?;
            is_saved = true;
        }
        let entry = Entry { file, case: &file.cases[index], test_result: None };
        if approval.approves(Proposal::Expect { entry, change: changes.get(&index).copied() }) {
            is_approved[index] = true;
            is_saved = false;
        }
    }
    if is_saved { Ok(()) } else { save(&is_approved) }
}

/// Returns a file's bytes with the answers of the approved cases over their `expect`s.
fn corrected(file: &FileResult, original: &[u8], is_approved: &[bool]) -> Result<Vec<u8>, String> {
    let approved = |index: usize| file.cases.get(index)?.answered().filter(|_| is_approved[index]);
    let old = files::decode(original).map_err(|error| error.message().to_owned())?;
    let (mut new, mut copied) = (String::with_capacity(old.len()), 0);
    for case in (0..file.cases.len()).filter_map(approved) {
        if let Some(wrong) = &case.mismatch {
            new.extend([&old[copied..wrong.span.start], &to_toml::inline(&case.answer)]);
            copied = wrong.span.end;
        }
    }
    new += &old[copied..];

    // A value under a header, or one in dotted keys, has no one place to write over.
    let reads_back = |case: &Case<'_>| {
        approved(case.index()).is_none_or(|answered| {
            let written = case.expect::<toml::Value>().ok().flatten();
            written.is_some() && written == to_toml::inline(&answered.answer).parse().ok()
        })
    };
    let cases = document::map_cases(&new, Pace::Parallel, |_| {}, reads_back).unwrap_or_default();
    if cases.len() != file.cases.len() || cases.contains(&false) {
        return Err(
            "an `expect` is not one value after its `=`, or the answer has no such form".to_owned()
        );
    }

    let new = files::encode_like(original, &new);
    if new.len() as u64 > MAX_INPUT_BYTES {
        return Err(format!("it would pass the limit of {} MiB", MAX_INPUT_BYTES >> 20));
    }
    Ok(new)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{Options, Registry};

    #[test]
    fn a_file_that_changed_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) =
            (folder.path().join("a.toml"), "type = 'turn_game'\nx = 1\ny = 0\nexpect = 5");
        fs::write(&path, text).unwrap();
        let options = Options { fingerprints: true, ..Options::new([&path]) };
        let mut report = crate::run(&Registry::builtin(), &options).unwrap();
        let edited = text.replace("x = 1", "x = 3");
        fs::write(&path, &edited).unwrap();
        let mut corrector = Corrector::default();
        corrector.update(&mut report, 0, &HashMap::new(), &mut Approval::All);
        assert_eq!(corrector.corrections.left_alone[0].1, "it changed meanwhile");
        assert_eq!((fs::read_to_string(&path).unwrap(), report.is_success()), (edited, false));
    }
}
