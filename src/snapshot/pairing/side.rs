//! The files and cases on one side of a comparison.

use std::ops::Range;
use std::path::Path;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::snapshot::body::{Body, LockedCase};

/// A puzzle file with the cases that are to be paired.
#[derive(Clone, Copy)]
pub(in crate::snapshot) struct FileBody<'a> {
    pub(in crate::snapshot) path: &'a Path,
    pub(in crate::snapshot) body: &'a Body,
}

/// The cases of some files, one file after another.
pub(in crate::snapshot) struct Side<'a> {
    pub(in crate::snapshot) files: Vec<PairedFile<'a>>,
    pub(in crate::snapshot) cases: Vec<PairedCase<'a>>,
}

/// A file on one side.
pub(in crate::snapshot) struct PairedFile<'a> {
    pub(in crate::snapshot) path: &'a Path,
    /// The file's range among the cases of its side.
    pub(in crate::snapshot) cases: Range<usize>,
    /// The index of the same file on the other side.
    pub(in crate::snapshot) partner: Option<usize>,
}

/// A case on one side.
pub(in crate::snapshot) struct PairedCase<'a> {
    pub(in crate::snapshot) locked: LockedCase<'a>,
    pub(in crate::snapshot) file: usize,
    /// The index of the same case on the other side.
    pub(in crate::snapshot) partner: Option<usize>,
    pub(super) name: Option<&'a str>,
    pub(in crate::snapshot) inputs: InputsId,
}

/// Equal for cases with the same kind and inputs, also across the sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::snapshot) struct InputsId(usize);

/// The ids that have been given out, by the lines that [`LockedCase::inputs_text`] gives.
pub(super) type InputsIds = HashMap<String, InputsId>;

impl<'a> Side<'a> {
    pub(super) fn new(files: &[FileBody<'a>], ids: &mut InputsIds) -> Self {
        let read = |case: LockedCase<'a>| (case, case.quoted_name(), case.inputs_text());
        let cases_by_file: Vec<Vec<_>> = files
            .par_iter()
            .map(|file| file.body.cases().into_iter().map(read).collect())
            .collect();

        let mut side = Self { files: Vec::new(), cases: Vec::new() };
        for (file, cases) in cases_by_file.into_iter().enumerate() {
            let start = side.cases.len();
            for (locked, name, inputs_text) in cases {
                let unused = InputsId(ids.len());
                let inputs = *ids.entry(inputs_text).or_insert(unused);
                side.cases.push(PairedCase { locked, file, partner: None, name, inputs });
            }
            let cases = start..side.cases.len();
            side.files.push(PairedFile { path: files[file].path, cases, partner: None });
        }
        side
    }

    pub(in crate::snapshot) fn cases_of(&self, file: usize) -> &[PairedCase<'a>] {
        &self.cases[self.files[file].cases.clone()]
    }
}
