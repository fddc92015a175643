//! A batch runs heavy cases one at a time, each with its whole time limit.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::sleep;
use std::time::Duration;

use puzzlebox::{Deadline, InputError, Kind, Options, Puzzle, Registry, Report, Solution};
use serde::{Deserialize, Serialize};

/// Answers how many cases were running, itself included.
#[derive(Default)]
struct Crowd {
    running: AtomicUsize,
}

#[derive(Deserialize, Serialize)]
struct Input {
    heavy: bool,
    seconds: Option<u64>,
}

impl Puzzle for Crowd {
    const NAME: &'static str = "crowd";
    const SUMMARY: &'static str = "How many cases run at once";
    const EXAMPLE: &'static str = "type = 'crowd'\nheavy = true";

    type Input = Input;
    type Answer = usize;
    type Detail = ();

    fn solve(&self, _: &Input) -> Result<Solution<usize, ()>, InputError> {
        self.running.fetch_add(1, SeqCst);
        sleep(Duration::from_millis(2));
        Ok(Solution::new(self.running.fetch_sub(1, SeqCst), ()))
    }

    fn is_heavy(&self, input: &Input) -> bool {
        input.heavy
    }

    fn time_limit(&self, input: &Input) -> Option<Duration> {
        input.seconds.map(Duration::from_secs)
    }

    fn solve_until(
        &self,
        input: &Input,
        deadline: Deadline,
    ) -> Result<Solution<usize, ()>, InputError> {
        if deadline.has_passed() { Err(InputError::new("out of time")) } else { self.solve(input) }
    }
}

fn run(options: &Options) -> Report {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
    let registry = Registry::empty().with(Kind::new(Crowd::default()));
    pool.install(|| puzzlebox::run(&registry, options)).unwrap()
}

#[test]
fn a_heavy_case_runs_alone_and_keeps_its_place() {
    let folder = tempfile::tempdir().unwrap();
    // The padding makes a file large enough to be parsed in pieces.
    for (file, padding) in [("a", 0), ("b", 0), ("c", 30_000)] {
        let comment = "#".repeat(padding);
        let pair =
            format!("[[case]]\nheavy = true\nexpect = 1\n{comment}\n[[case]]\nheavy = false\n");
        let text = format!("type = 'crowd'\n{}", pair.repeat(10));
        std::fs::write(folder.path().join(file).with_extension("toml"), text).unwrap();
    }
    let report = run(&Options::new([folder.path()]));
    assert_eq!((report.summary().passed, report.summary().solved), (30, 30));
    for file in report.files() {
        assert!(file.cases().iter().map(|case| case.number().unwrap()).eq(1..=20));
    }
}

#[test]
fn a_kind_is_handed_its_deadline() {
    let text = "type = 'crowd'\nheavy = true\n[[case]]\nseconds = 0\n[[case]]\nseconds = 600";
    let report = run(&Options::from_text("a.toml", text));
    let faults = report.files()[0].cases().iter().map(|case| Some(case.diagnostic()?.message()));
    assert_eq!(Vec::from_iter(faults), [Some("out of time"), None]);
}

#[test]
fn a_kind_with_no_working_does_not_advise_explain() {
    let report = run(&Options::from_text("a.toml", "type = 'crowd'\nheavy = true\nexpect = 2"));
    let mut text = Vec::new();
    report.write(puzzlebox::Format::Text, &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("expected 2") && !text.contains("explain"), "{text}");
}
