//! A case in words, for a worksheet.

/// A case as a worksheet asks it. See [`Puzzle::question`](crate::Puzzle::question).
///
/// ```
/// # use puzzlebox::Question;
/// Question::new("Each word hides a colour.", "The colour is").clue("BORED", "It ends so.").boxes(3);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub(crate) rules: String,
    pub(crate) clues: Vec<QuestionClue>,
    pub(crate) ask: String,
    pub(crate) boxes: usize,
    /// Paragraphs that say what to do. A worksheet prints them once.
    pub(crate) introduction: Vec<String>,
    /// Worked examples for the introduction. A worksheet takes one that gives no `code` away.
    pub(crate) examples: Vec<Example>,
    /// The one code that fits the clues.
    pub(crate) code: Option<String>,
    /// Symbols for a pupil to cross out.
    pub(crate) strip: String,
    /// Replaces the working among the answers, if that uses other words than the question.
    pub(crate) key: Option<Vec<String>>,
}

/// One row of a question: a guess, and what was said of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct QuestionClue {
    pub(crate) symbols: String,
    pub(crate) words: String,
}

/// A paragraph that shows a clue at work.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Example {
    /// The code that it supposes.
    pub(crate) code: String,
    pub(crate) text: String,
}

impl Question {
    /// Questions that follow each other with the same `rules` have them printed once. `ask` stands
    /// before the room for the answer.
    pub fn new(rules: impl Into<String>, ask: impl Into<String>) -> Self {
        Self {
            rules: rules.into(),
            clues: Vec::new(),
            ask: ask.into(),
            boxes: 0,
            introduction: Vec::new(),
            examples: Vec::new(),
            code: None,
            strip: String::new(),
            key: None,
        }
    }

    /// Adds a numbered row: a box for each of the `symbols`, and the words beside them.
    #[must_use]
    pub fn clue(mut self, symbols: impl Into<String>, words: impl Into<String>) -> Self {
        self.clues.push(QuestionClue { symbols: symbols.into(), words: words.into() });
        self
    }

    /// Gives the answer so many empty boxes, in place of a line.
    #[must_use]
    pub fn boxes(mut self, boxes: usize) -> Self {
        self.boxes = boxes;
        self
    }
}
