//! Finds each earlier file among today's: at the same path, or else renamed.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::Path;

use foldhash::HashMap;

use super::side::{InputsId, Side};

/// Inputs that more gone files than this share say little about any of them. Leaving them out keeps
/// the work linear.
const MAX_SHARERS: usize = 16;

/// A file that has no partner at its own path.
struct SingleFile<'a> {
    index: usize,
    parts: Vec<&'a OsStr>,
    /// Sorted, and each only once.
    inputs: Vec<InputsId>,
}

/// A gone file and a new one that share cases. The likeliest rename sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    shared_cases: Reverse<usize>,
    common_ending: Reverse<usize>,
    all_cases: usize,
    old: usize,
    new: usize,
}

/// What [`FilePairer::by_ending`] asks of two files besides the end of their paths.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// They have just the same inputs, so it does no harm to choose among several.
    SameInputs,
    /// They have the same file name, and no other file fits as well.
    OnlyFit,
}

struct FilePairer<'s, 'a> {
    old: &'s mut Side<'a>,
    new: &'s mut Side<'a>,
}

pub(super) fn pair<'a>(old: &mut Side<'a>, new: &mut Side<'a>) {
    let mut pairer = FilePairer { old, new };
    pairer.by_path();
    pairer.by_shared_cases();
    pairer.by_ending(Evidence::SameInputs);
    pairer.by_ending(Evidence::OnlyFit);
}

impl FilePairer<'_, '_> {
    fn by_path(&mut self) {
        let by_path: HashMap<&Path, usize> =
            self.old.files.iter().map(|file| file.path).zip(0..).collect();
        for new in 0..self.new.files.len() {
            if let Some(&old) = by_path.get(self.new.files[new].path) {
                self.join_if_single(old, new);
            }
        }
    }

    fn by_shared_cases(&mut self) {
        let gone = singles(self.old);
        let mut holders: HashMap<InputsId, Vec<usize>> = HashMap::default();
        for (position, file) in gone.iter().enumerate() {
            for &inputs in &file.inputs {
                holders.entry(inputs).or_default().push(position);
            }
        }
        holders.retain(|_, files| files.len() <= MAX_SHARERS);

        let mut candidates = Vec::new();
        for new in singles(self.new) {
            let mut sharers: Vec<usize> = new
                .inputs
                .iter()
                .filter_map(|inputs| holders.get(inputs))
                .flatten()
                .copied()
                .collect();
            sharers.sort_unstable();
            for shared in sharers.chunk_by(|a, b| a == b) {
                let old = &gone[shared[0]];
                let from_the_end = old.parts.iter().rev().zip(new.parts.iter().rev());
                candidates.push(Candidate {
                    shared_cases: Reverse(shared.len()),
                    common_ending: Reverse(from_the_end.take_while(|(a, b)| a == b).count()),
                    all_cases: old.inputs.len() + new.inputs.len(),
                    old: old.index,
                    new: new.index,
                });
            }
        }
        candidates.sort_unstable();
        for Candidate { old, new, .. } in candidates {
            self.join_if_single(old, new);
        }
    }

    /// Pairs files whose paths end alike, the longest endings first.
    fn by_ending(&mut self, evidence: Evidence) {
        let (mut gone, mut come) = (singles(self.old), singles(self.new));
        let longest = gone.iter().map(|file| file.parts.len()).max().unwrap_or(0);
        let shortest = if evidence == Evidence::OnlyFit { 1 } else { 0 };
        for length in (shortest..=longest).rev() {
            let mut groups: HashMap<_, [Vec<usize>; 2]> = HashMap::default();
            for (side, files) in [&gone, &come].into_iter().enumerate() {
                for file in files.iter().filter(|file| file.parts.len() >= length) {
                    let ending = &file.parts[file.parts.len() - length..];
                    let inputs = (evidence == Evidence::SameInputs).then_some(&file.inputs);
                    groups.entry((ending, inputs)).or_default()[side].push(file.index);
                }
            }
            for [olds, news] in groups.into_values() {
                if evidence == Evidence::SameInputs || (olds.len() == 1 && news.len() == 1) {
                    for (old, new) in olds.into_iter().zip(news) {
                        self.join_if_single(old, new);
                    }
                }
            }
            gone.retain(|file| self.old.files[file.index].partner.is_none());
            come.retain(|file| self.new.files[file.index].partner.is_none());
        }
    }

    fn join_if_single(&mut self, old: usize, new: usize) {
        if self.old.files[old].partner.is_none() && self.new.files[new].partner.is_none() {
            self.old.files[old].partner = Some(new);
            self.new.files[new].partner = Some(old);
        }
    }
}

fn singles<'a>(side: &Side<'a>) -> Vec<SingleFile<'a>> {
    let mut singles = Vec::new();
    for (index, file) in side.files.iter().enumerate().filter(|(_, file)| file.partner.is_none()) {
        let mut inputs: Vec<InputsId> =
            side.cases_of(index).iter().map(|case| case.inputs).collect();
        inputs.sort_unstable();
        inputs.dedup();
        singles.push(SingleFile { index, parts: file.path.iter().collect(), inputs });
    }
    singles
}
