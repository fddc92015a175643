//! Parses a file in pieces, so that a large one needs little memory. A small file is one piece.

mod outline;
pub(super) mod piece;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

use self::outline::Outline;
pub(crate) use self::piece::Pace;
use self::piece::{Piece, SyntaxError, map_pieces};
use super::case::{Case, PieceTable};
use super::case_list::{PieceSummary, case_tables, check_defaults, check_top, name_clashes};
use super::keys::CASE;
use super::syntax;
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::InputError;
use crate::text::program;

/// A smaller file is parsed whole. Whatever it holds, that takes at most 20 MB.
const LARGE_BYTES: usize = 64 << 10;
const PIECE_BYTES: usize = 16 << 10;

/// Maps the file itself as one case, or else its `[[case]]` tables. `counted` is first told how
/// many there are.
pub(crate) fn map_cases<R: Send>(
    text: &str,
    pace: Pace,
    counted: impl FnOnce(usize),
    map: impl Fn(&Case<'_>) -> R + Sync,
) -> Result<Vec<R>, Diagnostic> {
    let source = Source::new(text);
    let outline = if text.len() > LARGE_BYTES {
        Outline::of(&source, PIECE_BYTES)?
    } else {
        Outline::default()
    };
    map_outlined(&source, &outline, pace, counted, map)
}

/// Later pieces are parsed twice and never kept: first for what concerns the whole file, then
/// for their cases.
fn map_outlined<R: Send>(
    source: &Source<'_>,
    Outline { top, later }: &Outline,
    pace: Pace,
    counted: impl FnOnce(usize),
    map: impl Fn(&Case<'_>) -> R + Sync,
) -> Result<Vec<R>, Diagnostic> {
    let top_text = top.text(source.text);
    let top_table =
        top.parse(&top_text).map_err(|error| first_syntax_error(source, error, later))?;
    let top = PieceTable { table: &top_table, piece: top };

    let Some(first_key) = top.table.keys().next() else {
        let help = format!(
            "give it a `type` and inputs; `{} kinds` has an example of each kind",
            program()
        );
        return Err(source.diagnose(0..0, InputError::new("the file is empty").help(help)));
    };
    let whole = Case::new(source, top, first_key.span());
    if !top.table.contains_key(CASE) {
        counted(1);
        return Ok(vec![map(&whole)]);
    }

    let summaries = summarise(source, &whole, later)?;
    check_defaults(source, top, &summaries)?;
    let name_clashes = name_clashes(&summaries);
    counted(name_clashes.len());

    let map_run = |run: usize, keys: PieceTable<'_>| {
        let cases_before: usize = summaries[..run].iter().map(PieceSummary::cases).sum();
        let tables = case_tables(source, keys)?;
        let map_case = |index: usize| {
            let table = &tables[index];
            let mut case =
                Case::new(source, PieceTable { table: table.get_ref(), ..keys }, table.span());
            case.defaults = Some(top);
            case.number = Some(cases_before + index + 1);
            case.name_clash = name_clashes[cases_before + index];
            map(&case)
        };
        Ok(match pace {
            Pace::Parallel => (0..tables.len()).into_par_iter().map(map_case).collect::<Vec<R>>(),
            Pace::OneByOne => (0..tables.len()).map(map_case).collect(),
        })
    };
    let mut results = map_run(0, top)?;
    let later_runs = map_pieces(later, pace, |index, piece| {
        with_parsed(source, piece, |keys| map_run(index + 1, keys))
    });
    for run in later_runs {
        match run {
            Ok(cases) => results.extend(cases?),
            Err(error) => return Err(syntax::diagnose(source, &error)),
        }
    }
    Ok(results)
}

/// Returns a summary for the top and for each later piece. Faults come in the order of one parse.
fn summarise(
    source: &Source<'_>,
    whole: &Case<'_>,
    later: &[Piece],
) -> Result<Vec<PieceSummary>, Diagnostic> {
    let top = whole.own;
    let mut summaries = vec![PieceSummary::of(source, top, top)];
    let later_summaries = map_pieces(later, Pace::Parallel, |_, piece| {
        with_parsed(source, piece, |keys| PieceSummary::of(source, top, keys))
    });
    for summary in later_summaries {
        summaries.push(summary.map_err(|error| first_syntax_error(source, error, later))?);
    }
    check_top(whole)?;
    summaries.into_iter().collect()
}

fn with_parsed<R>(
    source: &Source<'_>,
    piece: &Piece,
    read: impl FnOnce(PieceTable<'_>) -> R,
) -> Result<R, SyntaxError> {
    let text = piece.text(source.text);
    Ok(read(PieceTable { table: &piece.parse(&text)?, piece }))
}

/// Returns the error that one parse of the whole file would give: `known`, or one in a later piece.
fn first_syntax_error(source: &Source<'_>, known: SyntaxError, later: &[Piece]) -> Diagnostic {
    let mut first = known;
    for parsed in map_pieces(later, Pace::Parallel, |_, piece| with_parsed(source, piece, |_| ())) {
        if let Err(error) = parsed
            && (error.stage, error.span.start) < (first.stage, first.span.start)
        {
            first = error;
        }
    }
    syntax::diagnose(source, &first)
}
