//! The command `solve`.

use clap::Args;

use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::cli::judging::read_piped_case;
use crate::cli::play::play;
use crate::document::Assignment;
use crate::registry::{Exam, Registry};

/// Be a correct solution: answer a judge's input, or play a game
#[derive(Args)]
pub(in crate::cli) struct SolveArgs {
    /// The kind of puzzle
    kind: String,

    /// For a game: a rule, or how to play, as in length=4; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE", num_args = 1..)]
    assignments: Vec<Assignment>,
}

impl SolveArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let kind = registry.find_graded(&self.kind)?;
        if let Exam::Game(game) = kind.exam {
            return play(&mut *game.player(&self.assignments)?, console);
        }
        if !self.assignments.is_empty() {
            return Err(Fatal::new(format!("the kind `{}` has nothing to set", kind.name))
                .help("it follows the judge's rules: remove `--set`"));
        }
        match read_piped_case(registry.find_judged(&self.kind)?, console)? {
            Some(case) => console.finish(format!("{}\n", case.expected.trim_end())),
            None => Ok(Exit::Problems),
        }
    }
}
