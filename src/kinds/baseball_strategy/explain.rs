//! A strategy in words.

use super::input::Input;
use super::options::Method;
use super::plan::{Branch, Plan};
use super::strategy::{Move, Strategy};
use crate::kinds::codes::{self, Code, Game, Rules, Scoring};
use crate::puzzle::Question;
use crate::text::phrase::{bar, count, number};

pub(super) fn working(input: &Input, total: i64, strategy: &Strategy) -> Vec<String> {
    let mut lines = codes::explain::rules(&input.rules());
    if let Some(moves @ [_, ..]) = strategy.moves.as_deref() {
        lines.extend(review(input.method, moves));
    }
    match (&strategy.plan, input.within) {
        _ if is_won(input, strategy) => lines.push(format!(
            "The last guess was the secret, so the game is over. The answer, {total}, counts it once more."
        )),
        (Some(plan), _) => {
            lines.extend(totals(input.method, plan, strategy));
            lines.extend(tree(&input.rules(), plan, &strategy.games));
        }
        (None, Some(most)) if strategy.secrets > 0 => {
            let opening = input.first_guess.map(|guess| format!(" that begins with {guess}")).unwrap_or_default();
            let secrets = count(strategy.secrets, "secret");
            lines.push(format!("No strategy{opening} finds each of {secrets} in {}.", guesses(most.0)));
        }
        (None, _) => lines.extend(input.game().map(|game| codes::explain::conflict(&game, &strategy.conflict))),
    }
    lines
}

pub(super) fn remark(input: &Input, total: i64, strategy: &Strategy) -> Option<String> {
    if strategy.secrets == 0 {
        return Some(codes::explain::conflict_in_short(&strategy.conflict));
    }
    if let Some(costliest) = strategy.moves.as_deref().and_then(costliest) {
        return Some(costliest);
    }
    let guess = strategy.next_guess?;
    if is_won(input, strategy) {
        return Some(format!("already won with {}", input.clues.last()?.scored().guess));
    }
    Some(format!("guess {guess}, average {}", average(total, strategy.secrets)))
}

/// Names the guess of a review that cost most for each game, unless none cost anything.
fn costliest(moves: &[Move]) -> Option<String> {
    let rated = || moves.iter().filter(|played| played.best_guess.is_some());
    if let Some(played) = rated().find(|played| played.total < 0) {
        return Some(format!("{} cost the game", played.guess));
    }
    // Of equal ones, `max_by` takes the last.
    let worst = rated().rev().max_by(|a, b| a.cost_per_game().total_cmp(&b.cost_per_game()))?;
    (worst.total > worst.best_total)
        .then(|| format!("{} cost most: {:+.3}", worst.guess, worst.cost_per_game()))
}

/// Returns `None` where the answer depends on more than a sheet can state.
pub(super) fn question(input: &Input) -> Option<Question> {
    let game = input.game().ok()?;
    if input.method != Method::Optimal || ends_with_the_secret(&game) {
        return None;
    }
    let mut ask = "Count the guesses that you still need for each possible secret, with the one \
                   that finds it, and add them up. "
        .to_owned();
    if let Some(guess) = input.first_guess {
        ask += &format!("Begin with {guess}. ");
    }
    if let Some(most) = input.within {
        ask +=
            &format!("No secret may take more than {}; if one must, write -1. ", guesses(most.0));
    }
    let mut question = codes::question(&game, "secret", ask + "What is the lowest total?");
    let form = if game.rules.any_guess {
        "that the rules allow"
    } else {
        "that could have been the secret at the start"
    };
    question
        .introduction
        .push(format!("You may make any guess {form}, even one that the clues have ruled out."));
    Some(question)
}

fn ends_with_the_secret(game: &Game) -> bool {
    game.clues.last().is_some_and(|clue| usize::from(clue.reply.strikes) == game.rules.length)
}

fn is_won(input: &Input, strategy: &Strategy) -> bool {
    let has_won = input.game().is_ok_and(|game| ends_with_the_secret(&game));
    has_won && strategy.plan.is_some() && input.first_guess.is_none()
}

fn totals(method: Method, plan: &Plan, Strategy { rounds, .. }: &Strategy) -> Vec<String> {
    let (guess, secrets, total) = (plan.guess, count(plan.secrets, "secret"), plan.total());
    if total == 1 {
        return vec![format!("Guess {guess} next. It is the only secret that fits.")];
    }
    let mut lines = vec![
        format!("Guess {guess} next. Finding each of {secrets} takes {} in all:", guesses(total)),
        format!(
            "{} on average, and {} in the longest game.",
            average(total as i64, plan.secrets),
            rounds.len()
        ),
    ];
    if method == Method::Lookahead {
        lines.push("Lookahead does not prove that no strategy needs fewer.".to_owned());
    }
    let most = rounds.iter().copied().max().unwrap_or(1);
    let (digits, width) = (rounds.len().to_string().len(), number(most).len());
    for (&found, round) in rounds.iter().zip(1..) {
        let row = format!(
            "  guess {round:>digits$} finds {:>width$} {}",
            number(found),
            bar(found, most)
        );
        lines.push(row.trim_end().to_owned());
    }
    lines
}

/// Lists every reply to the first guess, and every reply to each later guess of the `games`.
fn tree(rules: &Rules, plan: &Plan, games: &[Vec<Code>]) -> Vec<String> {
    let mut lines = Vec::new();
    if !plan.branches.is_empty() {
        lines.push(
            "S counts strikes, Mastermind's black pegs: right, and in the right place.".to_owned(),
        );
        if rules.scoring != Scoring::StrikesOnly {
            lines.push("B counts balls, its white pegs: right, but in the wrong place.".to_owned());
        }
        lines.push(format!("After {}, each reply → the next guess (secrets left):", plan.guess));
    }
    let secrets = Vec::from_iter(games.iter().filter_map(|game| game.last().copied()));
    add_branches(&mut lines, rules, plan, &secrets, 1);
    if (1..plan.secrets).contains(&(games.len() as u64)) {
        lines.push(format!("`show = {}` gives the whole tree.", plan.secrets));
    }
    lines
}

/// Adds the lines below a guess. `secrets` are those of the plan whose games are shown.
fn add_branches(
    lines: &mut Vec<String>,
    rules: &Rules,
    parent: &Plan,
    secrets: &[Code],
    depth: usize,
) {
    for Branch { reply, plan } in &parent.branches {
        let own = Vec::from_iter(
            secrets.iter().copied().filter(|secret| rules.score(secret, &parent.guess) == *reply),
        );
        let goes_on = !own.is_empty() && !plan.branches.is_empty();
        let (indent, left) = ("  ".repeat(depth), number(plan.secrets));
        let end = if goes_on { ":" } else { "" };
        lines.push(format!(
            "{indent}{} → {} ({left}){end}",
            rules.spell_in_short(*reply),
            plan.guess
        ));
        if goes_on {
            add_branches(lines, rules, plan, &own, depth + 1);
        }
    }
}

pub(super) fn review(method: Method, moves: &[Move]) -> Vec<String> {
    let rival = match method {
        Method::Optimal => "best",
        Method::Minimax => "minimax",
        Method::Lookahead => "lookahead",
    };
    let total = |total: i64| if total < 0 { "none".to_owned() } else { number(total) };
    let headings = ["guess", "secrets", "total", rival, "its total", "cost", "per game"];
    let mut rows = vec![headings.map(str::to_owned)];
    for played in moves {
        let (cost, per_game) = match played.total - played.best_total {
            _ if played.best_guess.is_none() || played.total < 0 => {
                ("-".to_owned(), "-".to_owned())
            }
            0 => ("0".to_owned(), "0".to_owned()),
            extra @ 1.. => {
                (format!("+{}", number(extra)), format!("{:+.3}", played.cost_per_game()))
            }
            extra => (number(extra), format!("{:.3}", played.cost_per_game())),
        };
        let best_guess = played.best_guess.map_or("-".to_owned(), |guess| guess.to_string());
        rows.push([
            played.guess.to_string(),
            number(played.secrets),
            total(played.total),
            best_guess,
            total(played.best_total),
            cost,
            per_game,
        ]);
    }
    let widths: [usize; 7] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let mut lines =
        vec!["What each guess so far cost, over all secrets that fitted and per game:".to_owned()];
    for row in &rows {
        lines.push(
            row.iter().zip(widths).map(|(cell, width)| format!("  {cell:>width$}")).collect(),
        );
    }
    lines
}

fn average(total: i64, secrets: u64) -> String {
    format!("{:.3}", total as f64 / secrets as f64)
}

fn guesses(total: u64) -> String {
    format!("{} {}", number(total), if total == 1 { "guess" } else { "guesses" })
}
