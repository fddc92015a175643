//! Each method as its definition has it, with no bound, no symmetry and no table.

use std::collections::{BTreeMap, HashMap};

use crate::kinds::codes::naive::{Rules, Score};

pub(super) struct Twin<'a> {
    rules: &'a Rules,
    width: Option<usize>,
    guesses: Vec<String>,
    known: HashMap<(Vec<String>, Option<u64>), Option<Best>>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Best {
    pub(super) cost: usize,
    cannot_win: bool,
    guess: String,
}

impl<'a> Twin<'a> {
    /// With a width, it is `lookahead` for up to 400 secrets.
    pub(super) fn new(rules: &'a Rules, width: Option<usize>) -> Self {
        Self { rules, width, guesses: rules.guesses(), known: HashMap::new() }
    }

    fn guesses_at(&self, set: &[String]) -> Vec<String> {
        let exact_size = if self.rules.scoring == "strikes_only" { 12 } else { 60 };
        let Some(width) = self.width.filter(|_| set.len() > exact_size) else {
            return self.guesses.clone();
        };
        let steps = [5, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 48, 58, 70, 84, 101, 122];
        let price = |nth: usize| 11 * nth.min(2) + steps.iter().filter(|&&step| nth > step).count();
        let mut ranked = Vec::new();
        for guess in &self.guesses {
            let groups = self.groups(set, guess).into_iter();
            let sizes = BTreeMap::from_iter(groups.map(|(reply, group)| (reply, group.len())));
            let mark: usize = sizes.values().flat_map(|&size| 1..=size).map(price).sum();
            ranked.push((mark, guess, sizes));
        }
        ranked.sort();
        let (mut tried, mut seen) = (Vec::new(), Vec::new());
        for (_, guess, sizes) in ranked {
            if tried.len() < 2 * width && !seen.contains(&sizes) {
                tried.push(guess.clone());
                seen.push(sizes);
            }
        }
        tried
    }

    pub(super) fn groups(&self, set: &[String], guess: &str) -> BTreeMap<Score, Vec<String>> {
        let mut groups: BTreeMap<Score, Vec<String>> = BTreeMap::new();
        for secret in set.iter().filter(|secret| *secret != guess) {
            groups.entry(self.rules.score(secret, guess)).or_default().push(secret.clone());
        }
        groups
    }

    pub(super) fn best(&mut self, set: &[String], within: Option<u64>) -> Option<Best> {
        if within == Some(0) {
            return None;
        }
        if let [only] = set {
            return Some(Best { cost: 1, cannot_win: false, guess: only.clone() });
        }
        let key = (set.to_vec(), within);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let mut options = Vec::new();
        for guess in self.guesses_at(set) {
            let groups = self.groups(set, &guess);
            if groups.values().all(|group| group.len() < set.len()) {
                let later = groups
                    .values()
                    .map(|group| Some(self.best(group, within.map(|left| left - 1))?.cost));
                if let Some(later) = later.sum::<Option<usize>>() {
                    options.push(Best {
                        cost: set.len() + later,
                        cannot_win: !set.contains(&guess),
                        guess,
                    });
                }
            }
        }
        self.known.entry(key).or_insert(options.into_iter().min()).clone()
    }

    pub(super) fn game(
        &mut self,
        set: &[String],
        within: Option<u64>,
        secret: &str,
    ) -> Vec<String> {
        let guess = self.best(set, within).unwrap().guess;
        if guess == secret {
            return vec![guess];
        }
        let group = &self.groups(set, &guess)[&self.rules.score(secret, &guess)];
        [vec![guess], self.game(group, within.map(|left| left - 1), secret)].concat()
    }
}
