//! Cuts a large file into pieces, and refuses one that is over a limit before it is parsed.
//!
//! toml holds every token of a text at once, which takes 70 to 300 times its size. Its lexer
//! streams, and that is enough to see where cases begin. The top piece keeps the first case, so
//! toml itself still finds any clash between the cases and another key called `case`.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use toml_parser::lexer::{Token, TokenKind};

use super::piece::Piece;
use crate::diagnostic::{Diagnostic, Source};
use crate::document::keys::{CASE, MAX_CASES, SPLIT};
use crate::document::syntax;
use crate::puzzle::InputError;
use crate::text::phrase::{count, number};

/// How deep lists, tables and dotted keys may be nested in a file that is outlined.
const MAX_NESTING: usize = 50;
/// The most bytes of memory that parsing one case and the top of its file may take.
const MAX_COST: usize = 750_000_000;
/// The bytes that toml takes for each token, each key or value, and each list or table, as
/// measured.
const TOKEN_COST: usize = 48;
const WORD_COST: usize = 100;
const CONTAINER_COST: usize = 500;
/// How much is parsed to see whether a syntax error made a limit seem broken.
const SAMPLE_BYTES: usize = 128 << 10;

/// A large file, divided into pieces that can be parsed apart.
#[derive(Default)]
pub(super) struct Outline {
    /// All of the file that is not in `later`.
    pub(super) top: Piece,
    /// Runs of cases, in order. Each parses to a table whose only key is `case`.
    pub(super) later: Vec<Piece>,
}

impl Outline {
    /// Divides a file. A run of cases ends at the first case after `piece_bytes` bytes.
    pub(super) fn of(source: &Source<'_>, piece_bytes: usize) -> Result<Self, Diagnostic> {
        let mut scanner = Scanner { text: source.text, piece_bytes, ..Scanner::default() };
        for token in toml_parser::Source::new(source.text).lex() {
            scanner.take(token);
            if scanner.nesting + scanner.dots > MAX_NESTING {
                let message =
                    format!("this is nested deeper than the limit of {MAX_NESTING} levels");
                let error =
                    InputError::new(message).help("use fewer brackets, or fewer dots in the key");
                let cause = early_syntax_error(source, scanner.section_start..token.span().start());
                return Err(cause.unwrap_or_else(|| source.diagnose(span_of(token), error)));
            }
        }
        scanner.finish(source)
    }
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    piece_bytes: usize,
    outline: Outline,

    /// Where the text begins that belongs to no piece yet.
    section_start: usize,
    section_cost: usize,
    section_is_case: bool,

    line: Line,
    /// For each open bracket, the nesting outside it.
    open: Vec<usize>,
    nesting: usize,
    /// The dots in the key or the number that is being read.
    dots: usize,
    inline: Option<InlineCases>,
    /// Anything else that is called `case` must then meet that list in the top piece.
    has_inline_cases: bool,

    headers: usize,
    cases: usize,
    /// Where the first case over the limit begins.
    excess: Option<Range<usize>>,
}

/// What is known so far of the current line outside all brackets.
#[derive(Default, Clone, Copy)]
enum Line {
    #[default]
    Blank,
    Header(Header),
    /// The line began at this byte with the key `case`, above every header.
    CaseKey(usize),
    Other,
}

#[derive(Clone, Copy)]
struct Header {
    start: usize,
    brackets: usize,
    /// Whether the header's first key is `case`. `None` until that key is read.
    names_case: Option<bool>,
}

/// The list in `case = [{ … }, { … }]`, while it is open.
struct InlineCases {
    /// The text `case = [`.
    opening: Range<usize>,
    awaits_item: bool,
    cuts: Vec<Cut>,
}

/// Where a later piece begins, with the section's cost up to there.
#[derive(Clone, Copy)]
struct Cut {
    offset: usize,
    cost: usize,
}

impl Scanner<'_> {
    fn take(&mut self, token: Token) {
        self.section_cost += TOKEN_COST;
        let start = token.span().start();
        match (token.kind(), self.line) {
            (TokenKind::Newline, _) if self.open.is_empty() => {
                (self.line, self.dots) = (Line::Blank, 0)
            }
            (
                TokenKind::Newline | TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof,
                _,
            ) => {}
            (TokenKind::LeftSquareBracket, Line::Blank) => {
                self.line = Line::Header(Header { start, brackets: 1, names_case: None });
                self.nesting = 1;
            }
            (_, Line::Header(header)) => self.line = self.take_in_header(token, header),
            (_, Line::Blank) if self.headers == 0 && self.is_case_key(token) => {
                self.line = Line::CaseKey(start)
            }
            _ => self.take_in_value(token),
        }
    }

    fn take_in_header(&mut self, token: Token, mut header: Header) -> Line {
        match (token.kind(), header.names_case) {
            (TokenKind::LeftSquareBracket, None) => header.brackets += 1,
            (_, None) => header.names_case = Some(self.is_case_key(token)),
            (TokenKind::Dot, _) => self.nesting += 1,
            (TokenKind::RightSquareBracket, Some(names_case)) => {
                self.end_section(header.start);
                self.headers += 1;
                self.section_is_case = names_case && !self.has_inline_cases;
                self.section_cost += self.nesting * CONTAINER_COST;
                if self.section_is_case && header.brackets == 2 && self.nesting == 1 {
                    self.begin_case(header.start..token.span().end() + 1);
                }
                // The second `]` of `[[…]]` then closes nothing.
                return Line::Other;
            }
            _ => {}
        }
        Line::Header(header)
    }

    fn take_in_value(&mut self, token: Token) {
        if self.open.len() == 1 {
            self.take_between_inline_cases(token);
        }
        match token.kind() {
            TokenKind::Dot => self.dots += 1,
            TokenKind::Comma => self.dots = 0,
            TokenKind::Equals => self.section_cost += self.dots * CONTAINER_COST,
            kind @ (TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket) => {
                if let (Line::CaseKey(start), TokenKind::LeftSquareBracket, 0) =
                    (self.line, kind, self.dots)
                {
                    let opening = start..token.span().end();
                    self.inline =
                        Some(InlineCases { opening, awaits_item: true, cuts: Vec::new() });
                }
                self.line = Line::Other;
                self.open.push(self.nesting);
                self.nesting += 1 + mem::take(&mut self.dots);
                self.section_cost += CONTAINER_COST;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                self.nesting = self.open.pop().unwrap_or(self.nesting);
                self.dots = 0;
            }
            _ => self.section_cost += WORD_COST,
        }
        if let Line::Blank = self.line {
            self.line = Line::Other;
        }
    }

    fn take_between_inline_cases(&mut self, token: Token) {
        let Some(inline) = &mut self.inline else { return };
        match token.kind() {
            TokenKind::Comma => inline.awaits_item = true,
            TokenKind::RightSquareBracket => self.cut_inline_cases(span_of(token)),
            TokenKind::RightCurlyBracket => self.inline = None,
            kind if inline.awaits_item => {
                inline.awaits_item = false;
                let offset = token.span().start();
                let bytes =
                    offset - inline.cuts.last().map_or(inline.opening.end, |cut| cut.offset);
                if kind == TokenKind::LeftCurlyBracket
                    && self.cases > 0
                    && bytes >= self.piece_bytes
                {
                    inline.cuts.push(Cut { offset, cost: self.section_cost });
                }
                self.count_case(span_of(token));
            }
            _ => {}
        }
    }

    /// Divides an inline list of cases. Each later piece is the list's opening, some of its items
    /// and its `closing` bracket.
    fn cut_inline_cases(&mut self, closing: Range<usize>) {
        let Some(InlineCases { opening, mut cuts, .. }) = self.inline.take() else { return };
        cuts.push(Cut { offset: closing.start, cost: self.section_cost });
        self.section_cost = cuts[0].cost;
        self.end_section(cuts[0].offset);
        self.section_start = closing.start;
        for pair in cuts.windows(2) {
            let mut piece = Piece::default();
            piece.cost = pair[1].cost - pair[0].cost;
            piece.add(opening.clone());
            piece.add(pair[0].offset..pair[1].offset);
            piece.add(closing.clone());
            self.outline.later.push(piece);
        }
        self.has_inline_cases = true;
    }

    fn begin_case(&mut self, header: Range<usize>) {
        let Outline { top, later } = &mut self.outline;
        if self.cases > 0 && later.last().unwrap_or(top).len() >= self.piece_bytes {
            later.push(Piece::default());
        }
        self.count_case(header);
    }

    fn count_case(&mut self, span: Range<usize>) {
        self.cases += 1;
        if self.cases == MAX_CASES + 1 {
            self.excess = Some(span);
        }
    }

    fn end_section(&mut self, end: usize) {
        let piece = match self.outline.later.last_mut() {
            Some(latest) if self.section_is_case => latest,
            _ => &mut self.outline.top,
        };
        piece.add(self.section_start..end);
        piece.cost += mem::take(&mut self.section_cost);
        self.section_start = end;
    }

    fn is_case_key(&self, token: Token) -> bool {
        let mut key = Cow::Borrowed("");
        if let Some(raw) = toml_parser::Source::new(self.text).get(token) {
            raw.decode_key(&mut key, &mut ());
        }
        key == CASE
    }

    fn finish(mut self, source: &Source<'_>) -> Result<Outline, Diagnostic> {
        if let Some(excess) = self.excess {
            let (found, most) = (count(self.cases, "case"), number(MAX_CASES));
            let error = InputError::new(format!("{found} are more than the limit of {most}"));
            return Err(source.diagnose(excess, error.help(SPLIT)));
        }
        let last_section = self.section_start..self.text.len();
        self.end_section(last_section.end);
        let heaviest = self.outline.later.iter().max_by_key(|piece| piece.cost);
        if self.outline.top.cost + heaviest.map_or(0, |piece| piece.cost) <= MAX_COST {
            return Ok(self.outline);
        }
        let most = MAX_COST / 1_000_000;
        let message =
            format!("parsing one case of this file would take more than the limit of {most} MB");
        let error = InputError::new(message).help("give it fewer values, lists and tables");
        let culprit = heaviest
            .filter(|piece| piece.cost > self.outline.top.cost)
            .unwrap_or(&self.outline.top);
        let cause = early_syntax_error(source, last_section);
        Err(cause.unwrap_or_else(|| source.diagnose(culprit.in_file(0..0), error)))
    }
}

fn span_of(token: Token) -> Range<usize> {
    token.span().start()..token.span().end()
}

/// Looks for a syntax error behind a broken limit: a bracket that was never closed makes all that
/// follows look nested, and like one case.
fn early_syntax_error(source: &Source<'_>, section: Range<usize>) -> Option<Diagnostic> {
    let end = source.text.floor_char_boundary(section.end.min(section.start + SAMPLE_BYTES));
    let mut sample = Piece::default();
    sample.add(section.start..end);
    let text = sample.text(source.text);
    let error = sample.parse(&text).err()?;
    let is_only_cut_short = error.span.end >= section.start + text.trim_end().len()
        || error.message.starts_with("unclosed");
    (!is_only_cut_short).then(|| syntax::diagnose(source, &error))
}
