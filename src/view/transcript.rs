//! What went into one run of a solution, and what came out.

use super::page::{Block, Keep};
use crate::report::{Counterexample, Ending, Loss, TestRun, Verdict};

/// Returns what a solution was given, what it should have printed, and what it did.
pub(super) fn transcript(test_run: &TestRun) -> Vec<Block<'_>> {
    let mut blocks = match test_run.loss() {
        Some(loss) => lost_game(test_run, loss),
        None => question(test_run),
    };
    for (title, log) in [("stderr", &test_run.errors), ("printed", &test_run.printed)] {
        if !log.is_empty() {
            blocks.push(block(title, log, Keep::Crash));
        }
    }
    blocks
}

/// Tells of a counter-example: where it came from, its run, and perhaps its working.
pub(super) fn counterexample(found: &Counterexample, explains: bool) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    if let Some(name) = &found.test_run.test_case.name {
        blocks.push(block("failed on", name, Keep::BothEnds));
    }
    let shrinking = match (found.is_shrunk, found.is_cut_short) {
        (true, false) => Some("to the smaller input below, which fails too"),
        (true, true) => Some("to the input below, until time ran out; a smaller one may fail too"),
        (false, true) => Some("no: time ran out, and a smaller input may fail too"),
        (false, false) => None,
    };
    blocks.extend(shrinking.map(|text| block("shrunk", text, Keep::All)));
    blocks.extend(transcript(&found.test_run));
    if explains && !found.working.is_empty() {
        blocks.push(Block::Working(&found.working));
    }
    blocks
}

fn lost_game<'a>(test_run: &'a TestRun, Loss { game, why }: &'a Loss) -> Vec<Block<'a>> {
    let mut blocks = vec![match &test_run.call {
        Some(call) => block("call", call, Keep::All),
        None => block("rules", &test_run.test_case.input_text, Keep::All),
    }];
    // Before the first guess, every secret is as good as any.
    if !game.lines.is_empty() {
        blocks.push(block("secret", &game.secret, Keep::All));
        blocks.push(Block::Text {
            title: "game",
            text: game.lines.join("\n").into(),
            keep: Keep::BothEnds,
        });
    }
    blocks.push(block("lost", why, Keep::All));
    blocks.extend(game.mistake.as_ref().map(|mistake| block("note", mistake, Keep::All)));
    blocks
}

fn block<'a>(title: &'static str, text: &'a str, keep: Keep) -> Block<'a> {
    Block::Text { title, text: text.into(), keep }
}

fn question(test_run: &TestRun) -> Vec<Block<'_>> {
    let (given, gave, nothing) = match &test_run.call {
        Some(call) => (block("call", call, Keep::All), "returned", "(it ended before it returned)"),
        None => (
            block("input", &test_run.test_case.input_text, Keep::All),
            "output",
            "(printed nothing)",
        ),
    };
    let output = if test_run.output.is_empty() { nothing } else { &test_run.output };
    vec![
        given,
        block("expected", &test_run.test_case.expected, Keep::All),
        block(gave, output, Keep::BothEnds),
    ]
}

pub(super) fn printed_nothing(run: &TestRun) -> bool {
    let has_ended = matches!(run.end, Ending::Exited(_) | Ending::Stopped);
    has_ended && run.verdict == Verdict::WrongAnswer && run.output.is_empty() && run.call.is_none()
}
