//! One game between a referee and a running solution.

use std::mem;

use super::dialogue::{Dialogue, State};
use super::ends::Ends;
use super::process::ProcessResult;
use crate::puzzle::{Form, Referee, Turn};
use crate::report::{Ending, MAX_OUTPUT_BYTES, Verdict};

/// A function's caller begins its lines so. Any other line is one of the function's own prints.
const SUBMITTED: &str = "\u{1}puzzlebox submit ";
const RETURNED: &str = "\u{1}puzzlebox return ";

/// Hands each line of a solution to the referee, and each reply back.
pub(super) struct Match<'a> {
    referee: &'a mut dyn Referee,
    form: Form,
    /// A line that the solution has begun, and not ended yet.
    line: Vec<u8>,
    /// What a program has printed since its last guess.
    idle_bytes: usize,
    outcome: Outcome,
    /// The last guess or returned value.
    pub(super) last_said: String,
    /// What a function printed besides its guesses.
    pub(super) prints: Ends,
}

enum Outcome {
    Open,
    Won,
    Lost(String),
}

/// The verdict on a game that was not won as it should be, with the reason.
pub(super) struct Failure {
    pub(super) verdict: Verdict,
    pub(super) why: String,
}

impl<'a> Match<'a> {
    /// Keeps `kept` bytes at each end of a function's prints.
    pub(super) fn new(referee: &'a mut dyn Referee, form: Form, kept: usize) -> Self {
        Self {
            referee,
            form,
            line: Vec::new(),
            idle_bytes: 0,
            outcome: Outcome::Open,
            last_said: String::new(),
            prints: Ends::new(kept),
        }
    }

    fn take_line(&mut self, send: &mut Vec<u8>) {
        let line = mem::take(&mut self.line);
        let line = String::from_utf8_lossy(&line);
        let (said, turn) =
            match (self.form, line.strip_prefix(SUBMITTED), line.strip_prefix(RETURNED)) {
                (Form::Program, ..) if !line.trim().is_empty() => {
                    (line.trim(), self.referee.guess(line.trim()))
                }
                (Form::Function, Some(guess), _) => {
                    (guess.trim(), self.referee.guess(guess.trim()))
                }
                (Form::Function, _, Some(value)) => {
                    (value.trim(), self.referee.returned(value.trim()))
                }
                // The caller's own lines begin with a line break, in case a print has not ended.
                _ if line.trim().is_empty() => return,
                _ => return self.prints.push(line.as_bytes()),
            };
        (self.last_said, self.idle_bytes) = (said.to_owned(), 0);
        match turn {
            Turn::Reply(reply) => send.extend(format!("{reply}\n").as_bytes()),
            Turn::Won(reply) => {
                send.extend(format!("{reply}\n").as_bytes());
                self.outcome = Outcome::Won;
            }
            Turn::Lost(why) => self.outcome = Outcome::Lost(why),
        }
    }

    /// Judges the game once its run has ended.
    pub(super) fn failure(&self, run: &ProcessResult) -> Option<Failure> {
        let (verdict, why) = match (&self.outcome, run.end) {
            (Outcome::Lost(why), _) => (Verdict::WrongAnswer, why.as_str()),
            (Outcome::Won, Ending::TimedOut(_)) => (Verdict::TimeLimit, "it won, but did not end"),
            (Outcome::Won, Ending::Exited(status)) if !status.success() => {
                (Verdict::RuntimeError, "it won, but then failed")
            }
            (Outcome::Won, _) => return None,
            (Outcome::Open, Ending::TimedOut(_))
                if run.was_waiting && self.form == Form::Program =>
            {
                (
                    Verdict::TimeLimit,
                    "it waited for a reply before its guess had come: print a whole line, and flush it",
                )
            }
            (Outcome::Open, Ending::TimedOut(_)) if run.was_waiting => {
                (Verdict::TimeLimit, "it waited for standard input, which a function does not get")
            }
            (Outcome::Open, Ending::TimedOut(_)) => {
                (Verdict::TimeLimit, "its next guess did not come in time")
            }
            (Outcome::Open, Ending::Flooded) => {
                (Verdict::WrongAnswer, "it printed on and on, but no guess")
            }
            (Outcome::Open, Ending::Exited(status)) if !status.success() => {
                (Verdict::RuntimeError, "it failed in the middle of the game")
            }
            (Outcome::Open, Ending::Exited(_) | Ending::Stopped) => {
                (Verdict::WrongAnswer, "it ended before it had found the secret")
            }
        };
        Some(Failure { verdict, why: why.to_owned() })
    }
}

impl Dialogue for Match<'_> {
    fn begin(&mut self, _: &mut Vec<u8>) {
        self.referee.restart();
        self.line.clear();
        self.last_said.clear();
        self.prints.clear();
        (self.idle_bytes, self.outcome) = (0, Outcome::Open);
    }

    fn hear(&mut self, printed: &[u8], send: &mut Vec<u8>) {
        // The end of the output ends its last line too.
        let printed = if printed.is_empty() { b"\n" } else { printed };
        for piece in printed.split_inclusive(|&byte| byte == b'\n') {
            if self.state() != State::Talking {
                return;
            }
            if self.line.len() <= MAX_OUTPUT_BYTES {
                self.line.extend(piece);
            }
            self.idle_bytes += piece.len();
            if piece.ends_with(b"\n") {
                self.take_line(send);
            }
        }
    }

    fn state(&self) -> State {
        match (&self.outcome, self.form) {
            (Outcome::Open, Form::Program) if self.idle_bytes > MAX_OUTPUT_BYTES => State::Flooded,
            (Outcome::Open, _) => State::Talking,
            (Outcome::Won, Form::Program) => State::Listening,
            (Outcome::Won, Form::Function) | (Outcome::Lost(_), _) => State::Over,
        }
    }
}
