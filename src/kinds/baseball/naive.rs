//! Baseball the obvious way, on lists. It shares no code with the engine, which tests
//! compare with it.

/// A guess's strikes and balls.
pub(crate) type Score = (u8, u8);
pub(crate) type Clue<const N: usize> = ([u8; N], Score);

/// Every secret, ascending. `digits` is ascending.
pub(crate) fn secrets<const N: usize>(digits: &[u8], repeats: bool) -> Vec<[u8; N]> {
    let base = digits.len();
    let nth = |n: usize| std::array::from_fn(|i| digits[n / base.pow((N - 1 - i) as u32) % base]);
    let allowed = |code: &[u8; N]| repeats || (1..N).all(|i| !code[..i].contains(&code[i]));
    (0..base.pow(N as u32)).map(nth).filter(allowed).collect()
}

/// Pairs off the strikes, then each other digit of the guess with one that is still unpaired.
pub(crate) fn score<const N: usize>(secret: &[u8; N], guess: &[u8; N]) -> Score {
    let mut paired: [bool; N] = std::array::from_fn(|i| secret[i] == guess[i]);
    let strikes = paired.iter().filter(|&&strike| strike).count() as u8;
    let mut balls = 0;
    for i in (0..N).filter(|&i| secret[i] != guess[i]) {
        if let Some(j) = (0..N).find(|&j| !paired[j] && secret[j] == guess[i]) {
            paired[j] = true;
            balls += 1;
        }
    }
    (strikes, balls)
}

pub(crate) fn fitting<const N: usize>(secrets: &[[u8; N]], clues: &[Clue<N>]) -> Vec<[u8; N]> {
    let fits = |secret: &[u8; N]| clues.iter().all(|(guess, reply)| score(secret, guess) == *reply);
    secrets.iter().copied().filter(fits).collect()
}

/// Tries to drop each clue, from the last to the first. Clues count from 1.
pub(crate) fn conflict<const N: usize>(secrets: &[[u8; N]], clues: &[Clue<N>]) -> Vec<usize> {
    let mut kept: Vec<usize> = (1..=clues.len()).collect();
    for dropped in (1..=clues.len()).rev() {
        let others: Vec<_> = kept.iter().filter(|&&n| n != dropped).map(|n| clues[n - 1]).collect();
        if fitting(secrets, &others).is_empty() {
            kept.retain(|&n| n != dropped);
        }
    }
    kept
}

/// Scores every guess against every candidate, and gives the best guess with its worst case.
pub(crate) fn suggest<const N: usize>(
    secrets: &[[u8; N]],
    candidates: &[[u8; N]],
    score: impl Fn(&[u8; N], &[u8; N]) -> Score,
) -> ([u8; N], u32) {
    let ranked = secrets.iter().map(|guess| {
        let mut groups = [[0_u32; 11]; 11];
        for candidate in candidates {
            let (strikes, balls) = score(candidate, guess);
            groups[usize::from(strikes)][usize::from(balls)] += 1;
        }
        let is_candidate = groups[N][0] > 0;
        (groups.into_iter().flatten().max().unwrap(), !is_candidate, *guess)
    });
    let (worst_case, _, guess) = ranked.min().unwrap();
    (guess, worst_case)
}
