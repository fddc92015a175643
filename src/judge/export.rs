//! Cases as the `NAME.in` and `NAME.out` files that other tools read.

use std::collections::HashMap;
use std::path::Path;

use crate::report::{CaseResult, Entry, Report, TestCase};

/// The most characters that a file's name takes from a user's text.
const MAX_WORDS_CHARS: usize = 28;

/// A file that `export` writes.
pub(crate) struct SampleFile {
    /// Without a folder.
    pub(crate) name: String,
    pub(crate) text: String,
}

/// Returns two files for each test case.
pub(crate) fn sample_files(report: &Report, test_cases: Vec<Option<TestCase>>) -> Vec<SampleFile> {
    let (mut files, mut names) = (Vec::new(), UniqueNames::default());
    for (Entry { file, case, .. }, test_case) in report.entries().zip(test_cases) {
        let Some(TestCase { input_text, expected, .. }) = test_case else { continue };
        let digits =
            file.cases.last().and_then(|case| case.number()).unwrap_or(0).to_string().len();
        let name = names.take(&name_of(&file.path, case, digits));
        files.push(SampleFile { name: format!("{name}.in"), text: input_text });
        files.push(SampleFile {
            name: format!("{name}.out"),
            text: format!("{}\n", expected.trim_end()),
        });
    }
    files
}

/// Returns a name like `edges-03-no_turn_played`.
fn name_of(file: &Path, case: &CaseResult, digits: usize) -> String {
    let mut name = plain_words(&file.file_stem().unwrap_or_default().to_string_lossy());
    if let Some(number) = case.number() {
        name += &format!("-{number:0digits$}");
    }
    if let Some(own) = case.name() {
        name += &format!("-{}", plain_words(own));
    }
    name
}

/// Returns letters and digits joined by `_`, which mean nothing to a file system or a shell.
fn plain_words(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return "case".to_owned();
    }
    words.join("_").chars().take(MAX_WORDS_CHARS).collect()
}

/// Gives out names that differ even where letter case is ignored.
#[derive(Default)]
struct UniqueNames {
    times_taken: HashMap<String, usize>,
}

impl UniqueNames {
    /// Returns `name`, with a number if it is taken. It must have no `+`, so that a numbered name
    /// never clashes with another.
    fn take(&mut self, name: &str) -> String {
        let times = self.times_taken.entry(name.to_lowercase()).or_default();
        *times += 1;
        if *times == 1 { name.to_owned() } else { format!("{name}+{times}") }
    }
}
