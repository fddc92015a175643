//! A list whose items are made only when they are drawn, because a page may have room for few.

use std::sync::Arc;

/// A list that knows which of its items matter most, without making them.
#[derive(Clone)]
pub(crate) struct LazyList<'a, T> {
    pub(crate) noun: &'static str,
    /// Whether the JSON report has the items. Otherwise only the text report has all.
    pub(crate) is_in_json: bool,
    /// For each item, the rank of its sort. The most serious has the lowest.
    sorts: Arc<[u8]>,
    make: Arc<dyn Fn(usize) -> T + Send + Sync + 'a>,
}

/// Where an item stands when room is handed out.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) index: usize,
    /// The rank of the item's sort. The most serious has the lowest.
    pub(crate) sort: u8,
    /// How many items of that sort come before it.
    pub(crate) round: usize,
}

impl<'a, T> LazyList<'a, T> {
    /// Returns a list in which all items are of one sort.
    pub(super) fn new<S: Send + Sync + 'a>(
        noun: &'static str,
        sources: Vec<S>,
        make: impl Fn(&S) -> T + Send + Sync + 'a,
    ) -> Self {
        Self::ranked(noun, sources, |_| 0, make)
    }

    /// Returns a list in which `sort` ranks each item. The items keep their order.
    pub(super) fn ranked<S: Send + Sync + 'a>(
        noun: &'static str,
        sources: Vec<S>,
        sort: impl Fn(&S) -> u8,
        make: impl Fn(&S) -> T + Send + Sync + 'a,
    ) -> Self {
        let sorts = sources.iter().map(sort).collect();
        Self { noun, is_in_json: false, sorts, make: Arc::new(move |index| make(&sources[index])) }
    }

    pub(super) fn in_json(self) -> Self {
        Self { is_in_json: true, ..self }
    }

    pub(crate) fn len(&self) -> usize {
        self.sorts.len()
    }

    pub(crate) fn get(&self, index: usize) -> T {
        (self.make)(index)
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = T> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns a turn for each item, in the list's order.
    pub(crate) fn turns(&self) -> Vec<Turn> {
        Turn::of_each(&self.sorts)
    }
}

impl Turn {
    /// Returns the turns of items that have these sorts.
    pub(crate) fn of_each(sorts: &[u8]) -> Vec<Self> {
        let mut seen = [0; 1 << u8::BITS];
        let mut turns = Vec::with_capacity(sorts.len());
        for (index, &sort) in sorts.iter().enumerate() {
            turns.push(Self { index, sort, round: seen[usize::from(sort)] });
            seen[usize::from(sort)] += 1;
        }
        turns
    }
}
