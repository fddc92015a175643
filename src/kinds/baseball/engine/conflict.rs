use super::code::ScoredGuess;
use super::secrets::Secrets;

/// Of clues that leave no secret, the indices of those that remain after going from the last to
/// the first and dropping each one without which there is still no secret.
///
/// When a clue's turn comes, every earlier clue is still there. So it must stay exactly if some
/// secret fits the later clues that stayed and is first ruled out by this one. Knowing which clue
/// first rules out each secret therefore replaces one search for each clue.
///
/// `remaining` holds how many of `all` fit after each clue.
pub(crate) fn conflict(all: &Secrets<'_>, clues: &[ScoredGuess], remaining: &[u32]) -> Vec<usize> {
    let mut ruled_out_by = vec![0_u16; all.capacity()];
    let mut fitting = all.clone();
    for (index, clue) in clues.iter().enumerate() {
        if index == 0 || remaining[index] < remaining[index - 1] {
            let before = fitting.clone();
            fitting.retain(&[*clue], &mut [0]);
            before.without(&fitting).bits().for_each(|bit| ruled_out_by[bit] = index as u16);
        }
    }

    let mut kept = Vec::new();
    let mut fitting = all.clone();
    while let Some(latest) = fitting.bits().map(|bit| usize::from(ruled_out_by[bit])).max() {
        kept.push(latest);
        fitting.retain(&[clues[latest]], &mut [0]);
    }
    kept.reverse();
    kept
}
