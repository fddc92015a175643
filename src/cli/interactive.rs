//! The questions of `accept --interactive`.

use std::io::{self, BufReader, Stdin};

use super::console::{self, Console};
use super::exit::Fatal;
use crate::render::palette::STRONG;
use crate::render::terminal;
use crate::report::{Decision, Proposal, QuestionNumber};
use crate::snapshot::Reviewer;
use crate::view::{self, Prompt};

const KEYS: &str = "y  yes\nn  no\na  this and all the rest\nq  stop here\n";

/// Whoever answers on standard input.
pub(super) struct Person<'a> {
    console: &'a Console,
    /// A buffer of our own shows whether an answer is waiting.
    answers: BufReader<Stdin>,
    /// Why the questions had to stop.
    pub(super) failure: Option<Fatal>,
}

impl<'a> Person<'a> {
    pub(super) fn at(console: &'a Console) -> Self {
        Self { console, answers: BufReader::new(io::stdin()), failure: None }
    }

    /// Shows a proposal, and asks until the answer is one of the keys.
    fn decide(
        &mut self,
        proposal: Proposal<'_>,
        number: QuestionNumber,
    ) -> Result<Decision, Fatal> {
        let (console, QuestionNumber { this, total }) = (self.console, number);
        let Prompt { page, question } = view::prompt(proposal);
        let question =
            console.stdout.paint(STRONG, format!("[{this}/{total}] {question} [y,n,a,q,?]"));
        console.print(|out| terminal::write(&page, console.screen(), out))?;
        loop {
            console.print(|out| write!(out, "{question} "))?;
            let line = console::read_line_from(&mut self.answers)?;
            // A terminal has echoed the end of the line already.
            let is_echoed = line.is_some() && console.is_interactive();
            console.print(|out| write!(out, "{}", if is_echoed { "\n" } else { "\n\n" }))?;
            match decision(line.as_deref().unwrap_or("q")) {
                Some(decision) => return Ok(decision),
                None => console.print(|out| writeln!(out, "{KEYS}"))?,
            }
        }
    }
}

impl Reviewer for Person<'_> {
    fn ask(&mut self, proposal: Proposal<'_>, number: QuestionNumber) -> Decision {
        self.decide(proposal, number).unwrap_or_else(|fatal| {
            self.failure = Some(fatal);
            Decision::Stop
        })
    }

    fn has_answer_ready(&self) -> bool {
        let waiting = self.answers.buffer();
        let Some(end) = waiting.iter().position(|&byte| byte == b'\n') else { return false };
        decision(String::from_utf8_lossy(&waiting[..end]).trim()).is_some()
    }
}

fn decision(answer: &str) -> Option<Decision> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Some(Decision::Yes),
        "n" | "no" => Some(Decision::No),
        "a" | "all" => Some(Decision::All),
        "q" | "quit" => Some(Decision::Stop),
        _ => None,
    }
}
