//! Writes the right answers over wrong `expect`s, in the user's own files.

use std::collections::HashSet;

use crate::document::{self, Case, Pace};
use crate::files::{self, Fingerprint, MAX_INPUT_BYTES, resolved};
use crate::report::{Correction, Corrections, FileResult, Report, Status};
use crate::value::to_toml;

/// The cases that were corrected pass from then on.
pub(super) fn update(report: &mut Report) -> Corrections {
    let mut corrections = Corrections::default();
    let mut rewritten = HashSet::new();
    for (file_index, file) in report.files.iter_mut().enumerate() {
        if !file.cases.iter().any(|case| case.status() == Status::Failed) {
            continue;
        }
        // Links may lead to one file under several names.
        let real_path = resolved(&file.path);
        if !rewritten.contains(&real_path)
            && let Err(reason) = rewrite(file)
        {
            corrections.left_alone.push((file.path.clone(), reason));
            continue;
        }
        rewritten.insert(real_path);
        for (case_index, case) in file.cases.iter_mut().enumerate() {
            if let Ok(answered) = &mut case.outcome
                && answered.mismatch.take().is_some()
                && let Some(old) = answered.expect.replace(answered.answer.clone())
            {
                corrections.made.push(Correction { file: file_index, case: case_index, old });
            }
        }
    }
    corrections
}

/// The error says why the file was left alone.
fn rewrite(file: &FileResult) -> Result<(), String> {
    let answered: Option<Vec<_>> = file.cases.iter().map(|case| case.answered()).collect();
    let answered = answered.ok_or("it has an invalid case")?;
    let bytes = files::read(&file.path, MAX_INPUT_BYTES).map_err(|error| error.to_string())?;
    if file.fingerprint.as_deref() != Some(&Fingerprint::of(&[&bytes])) {
        return Err("it changed meanwhile".to_owned());
    }
    let old = files::decode(&bytes).map_err(|error| error.message().to_owned())?;

    let (mut new, mut copied) = (String::with_capacity(old.len()), 0);
    for case in &answered {
        if let Some(wrong) = &case.mismatch {
            new.extend([&old[copied..wrong.span.start], &to_toml::inline(&case.answer)]);
            copied = wrong.span.end;
        }
    }
    new += &old[copied..];

    // A value under a header, or one in dotted keys, has no one place to write over.
    let read_back = |case: &Case<'_>| {
        let answered = answered.get(case.index())?;
        let written = case.expect::<toml::Value>().ok()?;
        let meant = to_toml::inline(&answered.answer).parse().ok();
        (answered.mismatch.is_none() || (written.is_some() && written == meant)).then_some(())
    };
    match document::map_cases(&new, Pace::Parallel, |_| {}, read_back) {
        Ok(cases) if cases.iter().flatten().count() == answered.len() => {}
        _ => {
            return Err(
                "an `expect` is not one value after its `=`, or the answer has no such form"
                    .to_owned(),
            );
        }
    }
    let new = files::encode_like(&bytes, &new);
    if new.len() as u64 > MAX_INPUT_BYTES {
        return Err(format!("it would pass the limit of {} MiB", MAX_INPUT_BYTES >> 20));
    }
    files::rewrite(&file.path, &new).map_err(|error| format!("it cannot be written: {error}"))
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
        assert_eq!(update(&mut report).left_alone[0].1, "it changed meanwhile");
        assert_eq!((fs::read_to_string(&path).unwrap(), report.is_success()), (edited, false));
    }
}
