//! Baseball the obvious way, on a list of secrets without repeats.

/// A guess with its strikes and balls.
pub struct Clue<const N: usize> {
    pub guess: [u8; N],
    pub reply: Reply,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reply {
    pub strikes: u8,
    pub balls: u8,
}

/// Every secret, ascending, as ASCII digits.
pub fn secrets<const N: usize>(digits: &str) -> Vec<[u8; N]> {
    let is_secret = |code: &[u8; N]| {
        (0..N).all(|i| digits.as_bytes().contains(&code[i]) && !code[..i].contains(&code[i]))
    };
    let code = |number| format!("{number:0N$}").into_bytes().try_into().unwrap();
    (0..10_u32.pow(N as u32)).map(code).filter(is_secret).collect()
}

pub fn score<const N: usize>(secret: &[u8; N], guess: &[u8; N]) -> Reply {
    let strikes = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let shared = guess.iter().filter(|digit| secret.contains(digit)).count();
    Reply { strikes: strikes as u8, balls: (shared - strikes) as u8 }
}

pub fn fitting<const N: usize>(secrets: &[[u8; N]], clues: &[Clue<N>]) -> Vec<[u8; N]> {
    let mut fitting = secrets.to_vec();
    for clue in clues {
        fitting.retain(|secret| score(secret, &clue.guess) == clue.reply);
    }
    fitting
}

/// The size of the best guess's largest group, from scoring every guess against every candidate.
pub fn worst_case<const N: usize>(secrets: &[[u8; N]], candidates: &[[u8; N]]) -> u32 {
    let largest_group = |guess| {
        let mut groups = [[0; 11]; 11];
        for candidate in candidates {
            let Reply { strikes, balls } = score(candidate, guess);
            groups[usize::from(strikes)][usize::from(balls)] += 1;
        }
        groups.into_iter().flatten().max().unwrap()
    };
    secrets.iter().map(largest_group).min().unwrap()
}
