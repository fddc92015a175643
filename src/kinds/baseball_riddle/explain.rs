//! A riddle's working, and what else people are told of it.

use super::reasoning::{self, MAX_STEPS};
use super::riddle::Rating;
use super::words;
use crate::kinds::codes::validate::{self, Role};
use crate::kinds::codes::{self, Code, Game, Rules, Symbol};
use crate::puzzle::Solution;
use crate::text::phrase::list;

pub(super) fn remark(Rating { spare, level }: &Rating) -> String {
    match spare[..] {
        [] => level.to_string(),
        [only] => format!("{level}; clue {only} is spare"),
        [_, _, _, _, _, ..] => format!("{level}; {} spare clues", spare.len()),
        _ => format!("{level}; clue {} is spare", list(spare, "or")),
    }
}

pub(super) fn working(game: &Game, solution: &Solution<Code, Rating>) -> Vec<String> {
    let Solution { answer: code, detail: Rating { spare, level } } = solution;
    let mut lines = codes::explain::rules_in_words(&game.rules, "code");
    match reasoning::steps(game, code, *level) {
        Some(steps) => {
            let width = game.clues.len().to_string().len();
            for (clue, number) in game.clues.iter().zip(1..) {
                let reply = codes::explain::reply_in_words(&game.rules, clue.reply);
                lines.push(format!("  clue {number:>width$}: {}  {reply}", clue.guess));
            }
            lines.extend(words::numbered(game, &steps));
            lines.push(format!("So the code is {code}."));
        }
        None => {
            lines.push(format!(
                "No reasoning of up to {MAX_STEPS} short steps was found, so here is how many \
                 codes each clue leaves."
            ));
            lines.extend(codes::explain::narrowing(game, &game.survivors(0).remaining));
            lines.push(format!("The one that is left is {code}."));
        }
    }
    match spare[..] {
        [] => {}
        [only] => lines.push(format!("The riddle would also work without clue {only}.")),
        _ => lines.push(format!(
            "The riddle would also work without any one of clues {}.",
            list(spare, "and")
        )),
    }
    lines
}

/// Returns the help for an `expect` that is not the code.
pub(super) fn why_not(game: &Game, code: &Code, expected: &Code) -> String {
    let rules = &game.rules;
    let fix = format!("write `expect = \"{code}\"`");
    if let Some(zeros) = code.symbols().strip_suffix(expected.symbols())
        && zeros.iter().all(|&symbol| symbol == Symbol::ZERO)
    {
        return format!("a code keeps its leading zeros, so it needs quotes: {fix}");
    }
    let mut clues = game.clues.iter().zip(1..);
    let broken = clues.find(|(clue, _)| rules.score(expected, &clue.guess) != clue.reply);
    match broken {
        Some((clue, number)) if validate::code(rules, Role::Secret, expected).is_ok() => {
            let (gives, stated) = (rules.score(expected, &clue.guess), clue.reply);
            format!(
                "against {expected}, clue {number} ({}) would score {}, not {}: fix that clue, or {fix}",
                clue.guess,
                rules.spell(gives),
                rules.spell(stated)
            )
        }
        _ => format!("`expect` is the code, and under these rules {expected} is none: {fix}"),
    }
}

pub(super) fn what_to_do(rules: &Rules) -> String {
    format!(
        "Each lock has a secret code, and only one fits all its clues. Cross out the {}s that cannot \
         be in the code, and find a place for the others.",
        rules.noun()
    )
}
