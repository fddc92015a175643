use super::input::Input;
use super::{Detail, Proof};
use crate::kinds::codes::{self, Game, Suggestion};
use crate::text::phrase::{count, list};

/// The columns that a line of candidates may take.
const LINE_WIDTH: usize = 60;

pub(super) fn remark(Detail { proof, suggestion, few }: &Detail) -> Option<String> {
    Some(match (&few[..], suggestion, proof.conflict.as_deref()) {
        (_, _, Some([only])) => format!("no secret fits clue {only}"),
        (_, _, Some(clues)) if clues.len() > 5 => {
            format!("{} conflict", count(clues.len(), "clue"))
        }
        (_, _, Some(clues)) => format!("clues {} conflict", list(clues, "and")),
        ([secret], ..) => format!("the secret is {secret}"),
        (_, Some(suggestion), _) => format!("guess {} next", suggestion.next_guess),
        ([], ..) => return None,
        (few, ..) => format!("{} fit", list(few, "and")),
    })
}

pub(super) fn working(
    game: &Input,
    answer: u64,
    Detail { proof, suggestion, .. }: &Detail,
) -> Vec<String> {
    let mut lines = codes::explain::rules(&game.rules());
    let clues = game.clues.iter().map(|clue| clue.scored()).collect();
    lines.extend(codes::explain::narrowing(&Game { rules: game.rules(), clues }, &proof.remaining));
    match &proof.conflict {
        Some(numbers) => lines.push(conflict(game, numbers)),
        None => lines.extend(candidates(answer, proof)),
    }
    if let Some(suggestion) = *suggestion {
        lines.push(advice(answer, suggestion));
    }
    lines
}

fn conflict(game: &Input, numbers: &[usize]) -> String {
    let rules = game.rules();
    let named =
        numbers.iter().map(|&n| format!("{n} ({})", rules.spell_clue(game.clues[n - 1].scored())));
    match numbers.len() {
        1 => format!("No secret fits: none can give clue {}.", list(named, "and")),
        _ => format!("No secret fits: clues {} contradict each other.", list(named, "and")),
    }
}

fn candidates(answer: u64, proof: &Proof) -> Vec<String> {
    let fit = format!("{} {}", count(answer, "secret"), if answer == 1 { "fits" } else { "fit" });
    let lead = match proof.candidates.len() {
        0 => return vec![format!("{fit}.")],
        shown if (shown as u64) < answer => format!("{fit}, beginning with:"),
        _ => format!("{fit}:"),
    };
    let per_line = (LINE_WIDTH / (proof.candidates[0].symbols().len() + 1)).min(10);
    let rows = proof.candidates.chunks(per_line);
    let rows = rows.map(|codes| codes.iter().map(|code| format!(" {code}")).collect::<String>());
    if proof.candidates.len() <= per_line {
        return vec![lead + &rows.collect::<String>()];
    }
    [lead].into_iter().chain(rows.map(|row| format!(" {row}"))).collect()
}

fn advice(answer: u64, Suggestion { next_guess, worst_case }: Suggestion) -> String {
    if answer == 1 {
        return format!("Guess {next_guess} next: it is the secret.");
    }
    let left = count(worst_case, "secret");
    format!("Guess {next_guess} next: whatever the reply, it leaves at most {left}.")
}
