- id: puzzlebox-check
  name: puzzlebox check
  description: Compares the puzzles with their snapshots.
  language: rust
  entry: puzzlebox check
  # A hook is not given deleted files, and those leave stale snapshots.
  pass_filenames: false
  always_run: true
