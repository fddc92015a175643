//! A solution's verdict on one case: a question to answer, or games to win.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::dialogue::OneInput;
use super::ends::Ends;
use super::game_limit::GameLimit;
use super::games::{Failure, Match};
use super::launch::Launch;
use super::machine::{Machine, Runnable};
use super::process::{LONG_ERROR_BYTES, Limits, ProcessResult, RunError};
use crate::puzzle::Form;
use crate::registry::{AnyJudge, AnyPlayed, Exam};
use crate::report::{Ending, Games, Loss, TestCase, TestRun, Verdict};

/// A report keeps this many bytes at each end of a solution's output.
const KEPT_OUTPUT_BYTES: usize = 1_000;
/// A report may have a failure for every case, so it keeps only this much of each end of their errors.
const KEPT_ERROR_BYTES: usize = 2_048;

/// How much a solution gets on one case.
#[derive(Clone, Copy)]
pub(crate) struct TestLimits {
    /// For one answer, or for one game.
    pub(crate) time: Duration,
    pub(crate) games: GameLimit,
}

/// Runs one solution on test cases.
pub(crate) struct Tester<'a> {
    pub(super) launch: Launch,
    exam: Exam<'a>,
    limits: TestLimits,
    machine: &'a Machine<'a>,
    /// Set once the solution has run out of time with the machine to itself.
    is_slow: AtomicBool,
    error_bytes: usize,
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        launch: Launch,
        exam: Exam<'a>,
        limits: TestLimits,
        machine: &'a Machine<'a>,
    ) -> Self {
        // With one thread, every run is alone.
        let is_slow = AtomicBool::new(rayon::current_num_threads() == 1);
        Self { launch, exam, limits, machine, is_slow, error_bytes: KEPT_ERROR_BYTES }
    }

    /// Makes the runs keep as much of standard error as a counter-example needs.
    pub(crate) fn keeping_long_errors(self) -> Self {
        Self { error_bytes: LONG_ERROR_BYTES, ..self }
    }

    /// Runs a failure again if its errors may have been cut, and returns the new run if that fails alike.
    pub(crate) fn with_long_errors(&self, failure: &TestRun) -> Result<TestRun, RunError> {
        if failure.errors.len() > KEPT_ERROR_BYTES {
            let again = self.test(failure.test_case.clone())?;
            if again.verdict == failure.verdict {
                return Ok(again);
            }
        }
        Ok(failure.clone())
    }

    pub(crate) fn test(&self, test_case: TestCase) -> Result<TestRun, RunError> {
        match self.exam {
            Exam::Question(kind) => self.ask(kind, test_case),
            Exam::Game(kind) => self.play(kind, test_case),
        }
    }

    fn ask(&self, kind: &dyn AnyJudge, test_case: TestCase) -> Result<TestRun, RunError> {
        let (input, call) = match self.launch.form {
            Form::Program => (test_case.input_text.clone(), None),
            Form::Function => {
                let values = kind.arguments(&test_case)?.into_iter().map(|argument| argument.json);
                let values = values.collect::<Result<Vec<_>, _>>()?.join(", ");
                (format!("[{values}]"), Some(format!("solution({values})")))
            }
        };
        let mut question = match self.launch.form {
            Form::Program => OneInput::new(&input),
            Form::Function => OneInput::for_function(&input, self.error_bytes),
        };
        let ProcessResult { end, time, errors, .. } = self.run(|interrupted: &_| {
            self.launch.ask(&mut question, self.process_limits(), interrupted)
        })?;
        let output = question.output();
        let is_right = || match self.launch.form {
            Form::Program => kind.accepts(&test_case, &output),
            Form::Function => kind.accepts_returned(&test_case, &output),
        };
        let verdict = match end {
            Ending::TimedOut(_) => Verdict::TimeLimit,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
            Ending::Exited(_) if is_right()? => Verdict::Accepted,
            Ending::Exited(_) | Ending::Flooded | Ending::Stopped => Verdict::WrongAnswer,
        };
        let (errors, printed) = if verdict == Verdict::Accepted {
            Default::default()
        } else {
            (errors, question.prints())
        };
        let output = both_ends(output.trim());
        Ok(TestRun { test_case, call, verdict, end, time, output, errors, printed, games: None })
    }

    /// Plays until a game is lost. Each has a fresh process, because solutions keep state in globals.
    fn play(&self, kind: &dyn AnyPlayed, test_case: TestCase) -> Result<TestRun, RunError> {
        let mut referee = kind.referee(&test_case.input, self.launch.form)?;
        let calls = match self.launch.form {
            Form::Program => None,
            Form::Function => Some(referee.calls().map_err(RunError::Unsuited)?),
        };
        let mut games = Games {
            played: 0,
            possible: referee.possible_games(),
            longest: None,
            is_proved: false,
            loss: None,
        };
        let mut run = TestRun {
            test_case,
            call: calls.map(|calls| format!("solution({calls}, submit)")),
            verdict: Verdict::Accepted,
            end: Ending::Stopped,
            time: Duration::ZERO,
            output: String::new(),
            errors: String::new(),
            printed: String::new(),
            games: None,
        };
        let (started, mut was_close) = (Instant::now(), false);
        loop {
            if !referee.next_game() {
                games.is_proved = referee.is_exhausted();
                break;
            }
            if self.limits.games.is_reached(games.played, was_close, started.elapsed()) {
                break;
            }
            let mut game = Match::new(&mut *referee, self.launch.form, self.error_bytes);
            let result = self.run(|interrupted: &_| {
                self.launch.play(&mut game, calls, self.process_limits(), interrupted)
            })?;
            games.played += 1;
            run.time = run.time.max(result.time);
            if let Some(Failure { verdict, why }) = game.failure(&result) {
                let output = both_ends(&game.last_said);
                // How a solution ends after it has lost says nothing.
                let end = match (verdict, result.end) {
                    (Verdict::WrongAnswer, Ending::Exited(_)) => Ending::Stopped,
                    (_, end) => end,
                };
                run = TestRun {
                    verdict,
                    end,
                    output,
                    errors: result.errors,
                    printed: game.prints.text(),
                    ..run
                };
                games.loss = Some(Loss { game: referee.lost_game(), why });
                break;
            }
            games.longest = games.longest.max(Some(referee.guesses()));
            was_close |= referee.has_no_guess_left();
        }
        Ok(TestRun { games: Some(games), ..run })
    }

    fn process_limits(&self) -> Limits {
        Limits { time: self.limits.time, error_bytes: self.error_bytes }
    }

    /// A time-out may be the fault of the runs beside it. So it is tried again alone, until one has been
    /// confirmed in that way.
    fn run(&self, mut run: impl Runnable) -> Result<ProcessResult, RunError> {
        let is_slow = || self.is_slow.load(Ordering::Relaxed);
        let mut result = self.machine.beside_others(&mut run)?;
        if matches!(result.end, Ending::TimedOut(_)) && !is_slow() {
            let alone = self.machine.alone();
            if !is_slow() {
                result = alone.run(run)?;
                self.is_slow.store(matches!(result.end, Ending::TimedOut(_)), Ordering::Relaxed);
            }
        }
        Ok(result)
    }
}

fn both_ends(output: &str) -> String {
    let mut ends = Ends::new(KEPT_OUTPUT_BYTES);
    ends.push(output.as_bytes());
    ends.text()
}
