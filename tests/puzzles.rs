//! Locks `puzzles/` in `snapshots/`.

#[test]
fn puzzles() {
    puzzlebox::assert_puzzles!(&puzzlebox::Registry::builtin());
}
