//! Finds each earlier case among today's, wherever it went.
//!
//! Files are paired first. Then each pass pairs the cases that are still single and have the same
//! key, in their order. That takes linear time, also when many cases share a key. A pair that is
//! missed hides nothing, because both of its cases are then reported in full.

mod files;
mod side;

use std::collections::VecDeque;
use std::hash::Hash;
use std::path::Path;

use foldhash::HashMap;

pub(super) use self::side::{FileBody, PairedCase};
use self::side::{InputsIds, Side};
use super::body::Body;

/// The earlier cases and today's, each with its partner if it has one.
pub(super) struct Pairing<'a> {
    pub(super) old: Side<'a>,
    pub(super) new: Side<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Age {
    Old,
    New,
}

/// A case that has no partner yet, as a pass sees it.
struct SingleCase<'s, 'a> {
    case: &'s PairedCase<'a>,
    /// If the case's file has a partner, the index of that pair on the new side.
    file: Option<usize>,
    before: Option<Neighbour>,
    after: Option<Neighbour>,
}

/// The nearest thing in a file that has a partner, by its index on the new side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Neighbour {
    Case(usize),
    EdgeOfFile(usize),
}

impl<'a> Pairing<'a> {
    pub(super) fn new(old: &[FileBody<'a>], new: &[FileBody<'a>]) -> Self {
        let mut ids = InputsIds::default();
        let mut pairing = Self { old: Side::new(old, &mut ids), new: Side::new(new, &mut ids) };
        files::pair(&mut pairing.old, &mut pairing.new);
        pairing.by_inputs_in_paired_files();
        pairing.by_name_in_paired_files();
        pairing.by_inputs_anywhere();
        pairing.by_unique_name_anywhere();
        pairing.by_neighbours();
        pairing
    }

    /// Pairs the cases of two versions of a file.
    pub(super) fn of_one_file(old: &'a Body, new: &'a Body) -> Self {
        let [old, new] = [old, new].map(|body| [FileBody { path: Path::new(""), body }]);
        Self::new(&old, &new)
    }

    /// Of several cases with the same inputs, those that also have the same name go first.
    fn by_inputs_in_paired_files(&mut self) {
        self.pair_by(|one| Some((one.file?, one.case.inputs, one.case.name)));
        self.pair_by(|one| Some((one.file?, one.case.inputs)));
    }

    fn by_name_in_paired_files(&mut self) {
        self.pair_by(|one| Some((one.file?, one.case.name?)));
    }

    fn by_inputs_anywhere(&mut self) {
        self.pair_by(|one| Some((one.case.inputs, one.case.name)));
        self.pair_by(|one| Some(one.case.inputs));
    }

    fn by_unique_name_anywhere(&mut self) {
        let [old, new] = [&self.old, &self.new].map(count_single_names);
        let is_unique = |name: &&str| old.get(name) == Some(&1) && new.get(name) == Some(&1);
        self.pair_by(|one| one.case.name.filter(is_unique));
    }

    /// A split or a join leaves an unnamed case only one of its neighbours.
    fn by_neighbours(&mut self) {
        self.pair_by(|one| one.case.name.is_none().then_some((one.before?, one.after?)));
        self.pair_by(|one| one.case.name.is_none().then_some(one.before?));
        self.pair_by(|one| one.case.name.is_none().then_some(one.after?));
    }

    /// Pairs the single cases that have the same key. A case with no key is left for a later pass.
    fn pair_by<K: Eq + Hash>(&mut self, key: impl Fn(&SingleCase<'_, 'a>) -> Option<K>) {
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::default();
        for (old, single) in singles(&self.old, Age::Old) {
            if let Some(key) = key(&single) {
                waiting.entry(key).or_default().push_back(old);
            }
        }
        let mut pairs = Vec::new();
        for (new, single) in singles(&self.new, Age::New) {
            if let Some(old) = key(&single).and_then(|key| waiting.get_mut(&key)?.pop_front()) {
                pairs.push((old, new));
            }
        }
        for (old, new) in pairs {
            self.old.cases[old].partner = Some(new);
            self.new.cases[new].partner = Some(old);
        }
    }
}

/// Returns the cases of a side that have no partner, each with its index.
fn singles<'s, 'a>(side: &'s Side<'a>, age: Age) -> Vec<(usize, SingleCase<'s, 'a>)> {
    let on_new_side = |own: usize, partner: usize| if age == Age::New { own } else { partner };
    let mut singles: Vec<(usize, SingleCase<'s, 'a>)> = Vec::new();
    for (file_index, file) in side.files.iter().enumerate() {
        let pair = file.partner.map(|partner| on_new_side(file_index, partner));
        let edge = pair.map(Neighbour::EdgeOfFile);
        let (mut before, mut run_start) = (edge, singles.len());
        for index in file.cases.clone() {
            let case = &side.cases[index];
            let Some(partner) = case.partner else {
                singles.push((index, SingleCase { case, file: pair, before, after: edge }));
                continue;
            };
            // This case ends a run of single ones, and stands before the next run.
            before = Some(Neighbour::Case(on_new_side(index, partner)));
            for (_, single) in &mut singles[run_start..] {
                single.after = before;
            }
            run_start = singles.len();
        }
    }
    singles
}

/// Returns how many cases with no partner have each name.
fn count_single_names<'a>(side: &Side<'a>) -> HashMap<&'a str, usize> {
    let mut times = HashMap::default();
    for case in side.cases.iter().filter(|case| case.partner.is_none()) {
        if let Some(name) = case.name {
            *times.entry(name).or_default() += 1;
        }
    }
    times
}
