//! Seeded puzzle files.

use std::fs;
use std::path::Path;

use puzzlebox::Rng;

/// Half baseball with 1 to 8 clues from a real secret, half turn games of which a fifth are
/// impossible, in folders of 1,000.
pub fn one_case_files(root: &Path, count: usize) {
    let mut rng = Rng::new(1);
    for number in 0..count {
        let folder = root.join(format!("{:04}", number / 1_000));
        fs::create_dir_all(&folder).unwrap();
        let text = if number % 2 == 0 { baseball(&mut rng) } else { turn_game(&mut rng) };
        fs::write(folder.join(format!("{number:07}.toml")), text).unwrap();
    }
}

fn baseball(rng: &mut Rng) -> String {
    let secret = shuffled(rng, "123456789", 3);
    let clues = (0..rng.pick(1..=8)).map(|_| {
        let guess = shuffled(rng, "123456789", 3);
        let strikes = strikes(&secret, &guess);
        let balls = guess.chars().filter(|&digit| secret.contains(digit)).count() - strikes;
        format!("[{guess}, {strikes}, {balls}]")
    });
    format!("type = \"baseball\"\nclues = [{}]\n", clues.collect::<Vec<_>>().join(", "))
}

fn turn_game(rng: &mut Rng) -> String {
    let turns = rng.pick(1..=1_414_213);
    let total = turns * (turns + 1) / 2 - u64::from(rng.one_in(5));
    let x = rng.pick(0..=total);
    format!("type = \"turn_game\"\nx = {x}\ny = {}\n", total - x)
}

/// One file of turn games, with `x` as written by a function of the case's number.
pub fn many_cases(count: usize, x: impl Fn(usize) -> String) -> String {
    let cases: String = (0..count).map(|n| format!("\n[[case]]\nx = {}\ny = 5\n", x(n))).collect();
    format!("type = \"turn_game\"\n{cases}")
}

/// A baseball file of nearly `bytes` bytes: `start`, as many items as fit, and `end`.
pub fn filled(bytes: usize, start: &str, item: impl Fn(usize) -> String, end: &str) -> String {
    let mut text = format!("type = \"baseball\"\n{start}");
    for item in (0..).map(item) {
        if text.len() + item.len() + end.len() > bytes {
            break;
        }
        text += &item;
    }
    text + end
}

/// Cases of 1,000 clues, with no spaces.
pub fn packed_clues(bytes: usize) -> String {
    filled(bytes, "", |_| format!("[[case]]\nclues=[{}]\n", "[123,0,0],".repeat(1_000)), "")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Replies {
    Honest,
    Random,
    LastWrong,
    /// The last is wrong, and the guesses are so alike that the others rule out little.
    Weak,
}

pub fn ten_digits(count: usize, replies: Replies) -> String {
    let mut rng = Rng::new(1);
    let secret = "5678901234";
    let clues = (1..=count).map(|number| {
        let guess = match replies {
            Replies::Weak => format!("01234567{}", shuffled(&mut rng, "89", 2)),
            _ => shuffled(&mut rng, "0123456789", 10),
        };
        let strikes = match replies {
            Replies::Random => rng.pick(0..=2) as usize,
            Replies::LastWrong | Replies::Weak if number == count => strikes(secret, &guess) + 1,
            _ => strikes(secret, &guess),
        };
        format!("[\"{guess}\", {strikes}, {}],\n", 10 - strikes)
    });
    let clues: String = clues.collect();
    let expect = if replies == Replies::Honest { "" } else { "expect = 0\n" };
    format!(
        "type = \"baseball\"\nlength = 10\ndigits = \"0123456789\"\n{expect}clues = [\n{clues}]\n"
    )
}

/// Nine digits with repeats, and 50 clues that give strikes only.
pub fn a_billion_secrets(is_last_wrong: bool) -> String {
    let mut rng = Rng::new(1);
    let mut clues = String::new();
    for number in 1..=50 {
        let guess = format!("{:09}", rng.pick(0..=999_999_999));
        let strikes = strikes("314159265", &guess) + usize::from(is_last_wrong && number == 50);
        clues += &format!("['{guess}', {strikes}], ");
    }
    let rules = "length = 9\ndigits = '0123456789'\nrepeats = true\nscoring = 'strikes_only'";
    format!(
        "type = 'baseball'\n{rules}\nclues = [{clues}]\nexpect = {}\n",
        u8::from(!is_last_wrong)
    )
}

/// A case for every length, number of digits and `repeats` within the limits.
pub fn every_rule() -> String {
    let mut text = "type = \"baseball\"\nclues = []\n".to_owned();
    for length in 1..=10 {
        for base in 1..=10_usize {
            let allowed = [
                (false, length as usize <= base),
                (true, (base as u64).pow(length) <= 1_000_000_000),
            ];
            for (repeats, _) in allowed.into_iter().filter(|&(_, is_allowed)| is_allowed) {
                let digits = &"0123456789"[..base];
                text += &format!(
                    "[[case]]\nlength = {length}\ndigits = \"{digits}\"\nrepeats = {repeats}\n"
                );
            }
        }
    }
    text
}

fn shuffled(rng: &mut Rng, digits: &str, length: usize) -> String {
    let mut left = digits.to_owned();
    (0..length).map(|_| left.remove(rng.pick(0..=left.len() as u64 - 1) as usize)).collect()
}

fn strikes(secret: &str, guess: &str) -> usize {
    secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count()
}

/// A right solution of the turn game, in constant time.
pub const TURN_GAME_IN_C: &str = r#"
#include <math.h>
#include <stdio.h>
static long long whole_turns(long long points) { return (long long)((sqrt(8.0 * points + 1) - 1) / 2); }
int main(void) {
    long long x, y;
    if (scanf("%lld %lld", &x, &y) != 2) return 0;
    long long turns = whole_turns(x + y);
    printf("%lld\n", turns * (turns + 1) / 2 == x + y ? turns - whole_turns(y) : -1);
}
"#;
