//! The least that a job could cost, on the same threads.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};

use rayon::prelude::*;

/// Only walks a tree and reads its files.
pub fn read_tree(folder: &Path) {
    let entries: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    entries.par_iter().for_each(|entry| {
        if entry.file_type().unwrap().is_dir() {
            read_tree(&entry.path());
        } else {
            black_box(fs::read(entry.path()).unwrap());
        }
    });
}

/// Only starts a program, with no input and no pipes, and waits for it.
pub fn start(times: usize, command: &[&str]) {
    (0..times).into_par_iter().for_each(|_| {
        let mut program = Command::new(command[0]);
        program
            .args(&command[1..])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        program.status().unwrap();
    });
}

/// Only compiles the C files of a folder, and starts each program so many times.
pub fn build_and_start(folder: &Path, times: usize) {
    let built = tempfile::tempdir().unwrap();
    let sources: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    let build = |source: &fs::DirEntry| {
        let program = built.path().join(source.file_name()).with_extension("out");
        let status = Command::new("cc")
            .arg("-O2")
            .arg(source.path())
            .arg("-o")
            .arg(&program)
            .arg("-lm")
            .status();
        assert!(status.unwrap().success());
        program
    };
    for program in sources.par_iter().map(build).collect::<Vec<_>>() {
        start(times, &[program.to_str().unwrap()]);
    }
}
