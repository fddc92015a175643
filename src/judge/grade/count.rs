//! How many cases a solution fails, once it is known to fail one.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::judge::in_turn::in_turn;
use crate::judge::tester::Tester;
use crate::report::{Failures, TestCase, Verdict};

/// Counting ends once a solution's time-outs have taken this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// Counts the cases that a solution fails. `later` are those after its first failure.
pub(super) fn count_failures(
    tester: &Tester<'_>,
    later: &[TestCase],
    time_limit: Duration,
) -> Failures {
    let most_time_outs = PATIENCE.div_duration_f64(time_limit).ceil() as usize;
    let time_outs = AtomicUsize::new(0);
    let verdicts = in_turn(later.len(), |index| {
        if time_outs.load(Ordering::Relaxed) >= most_time_outs {
            return None;
        }
        let verdict = tester.test(later[index].clone()).ok()?.verdict;
        time_outs.fetch_add(usize::from(verdict == Verdict::TimeLimit), Ordering::Relaxed);
        Some(verdict)
    });
    tally(&verdicts, most_time_outs)
}

/// Other threads may have run some cases past the last time-out. Those do not count, so that the
/// result is the same for any number of threads.
fn tally(verdicts: &[Option<Verdict>], most_time_outs: usize) -> Failures {
    let mut failures = Failures { failed: 1, untried: verdicts.len() };
    let mut time_outs = 0;
    for verdict in verdicts.iter().map_while(|&verdict| verdict) {
        failures.untried -= 1;
        failures.failed += usize::from(verdict != Verdict::Accepted);
        time_outs += usize::from(verdict == Verdict::TimeLimit);
        if time_outs == most_time_outs {
            break;
        }
    }
    failures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_ends_with_the_last_time_out_that_is_waited_for() {
        use Verdict::{Accepted, TimeLimit, WrongAnswer};
        let verdicts = [Accepted, TimeLimit, WrongAnswer, TimeLimit, WrongAnswer].map(Some);
        let counts = |most| (tally(&verdicts, most).failed, tally(&verdicts, most).untried);
        assert_eq!([counts(1), counts(2), counts(3)], [(2, 3), (4, 1), (5, 0)]);
    }
}
