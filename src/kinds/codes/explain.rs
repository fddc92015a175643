//! Rules and clues in words, for workings.

pub(crate) use super::reply_words::reply_in_words;
use super::{Game, Rules, Scoring};
use crate::text::phrase::{bar, count, list, number};

/// States the rules, for a working that goes on to write replies as `1S 2B`.
pub(crate) fn rules(rules: &Rules) -> Vec<String> {
    let mut lines = rules_in_words(rules, "secret");
    lines[0] += match rules.scoring {
        _ if rules.digits.has_letters() => "",
        Scoring::StrikesOnly => " S is strikes.",
        _ => " S is strikes, B is balls.",
    };
    lines
}

/// States the rules. `secret` is what to call the secret.
pub(crate) fn rules_in_words(rules: &Rules, secret: &str) -> Vec<String> {
    let noun = rules.noun();
    let symbols = match rules.length {
        1 => format!("1 {noun}"),
        length if rules.repeats => format!("{length} {noun}s, which may repeat,"),
        length => format!("{length} different {noun}s"),
    };
    let mut lines = vec![format!("The {secret} is {symbols} from {}.", in_play(rules))];
    if !rules.leading_zero {
        lines.push("Neither it nor a guess begins with 0.".to_owned());
    }
    if rules.any_guess {
        lines.push(format!(
            "A guess may use any {noun}s from {}, and repeat them.",
            in_play(&rules.of_guesses())
        ));
    }
    if rules.scoring == Scoring::EachDigit {
        lines.push(format!("Each guessed {noun} scores by itself, however often it is repeated."));
    }
    lines
}

/// Returns the symbols as in "0 to 9" or "B, G and R".
fn in_play(rules: &Rules) -> String {
    let symbols = rules.digits.symbols();
    match symbols {
        [first, _, _, .., last]
            if !last.is_letter() && last.index() - first.index() + 1 == symbols.len() =>
        {
            format!("{first} to {last}")
        }
        _ => list(symbols, "and"),
    }
}

/// Returns a row for the start and one for each clue, with a bar for the secrets that still fit.
pub(crate) fn narrowing(Game { rules, clues }: &Game, remaining: &[u64]) -> Vec<String> {
    let all = rules.secret_count();
    let digits = clues.len().to_string().len();
    let mut rows = vec![("at the start".to_owned(), all)];
    for (index, (clue, &left)) in clues.iter().zip(remaining).enumerate() {
        let reply = rules.spell(clue.reply);
        rows.push((format!("clue {:>digits$}: {} {reply}", index + 1, clue.guess), left));
    }
    let labels = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let counts = number(all).len();
    let row = |(label, left): (String, u64)| {
        let row = format!("  {label:labels$}  {:>counts$} left {}", number(left), bar(left, all));
        row.trim_end().to_owned()
    };
    rows.into_iter().map(row).collect()
}

/// Names the clues that conflict, by their `numbers`, for a row of a table.
pub(crate) fn conflict_in_short(numbers: &[usize]) -> String {
    match numbers {
        [only] => format!("no secret fits clue {only}"),
        _ if numbers.len() > 5 => format!("{} conflict", count(numbers.len(), "clue")),
        _ => format!("clues {} conflict", list(numbers, "and")),
    }
}

/// Names the clues that conflict, by their `numbers`, for a working.
pub(crate) fn conflict(game: &Game, numbers: &[usize]) -> String {
    let named =
        numbers.iter().map(|&n| format!("{n} ({})", game.rules.spell_clue(game.clues[n - 1])));
    match numbers.len() {
        1 => format!("No secret fits: none can give clue {}.", list(named, "and")),
        _ => format!("No secret fits: clues {} contradict each other.", list(named, "and")),
    }
}
