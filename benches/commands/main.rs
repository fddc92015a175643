//! Whole commands beside their floor, on files that it makes: `cargo bench --bench commands`.
//!
//! Name groups to run only those: `batch`, `judge`, `rules`, `scaling`.

mod floor;
mod measure;
mod workload;

use std::path::Path;
use std::{env, fs};

use measure::{Job, compare};

const FILES: usize = 100_000;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--measure", command @ ..] => measure::child(command),
        ["--read", folder] => floor::read_tree(Path::new(folder)),
        ["--start", times, command @ ..] => floor::start(times.parse().unwrap(), command),
        wanted => {
            println!("{} threads", rayon::current_num_threads());
            let groups: [(_, fn(&Path)); 4] =
                [("batch", batch), ("judge", judge), ("rules", rules), ("scaling", scaling)];
            for (name, group) in groups {
                if wanted.is_empty() || wanted.contains(&name) {
                    group(tempfile::tempdir().unwrap().path());
                }
            }
        }
    }
}

fn batch(folder: &Path) {
    workload::one_case_files(&folder.join("puzzles"), FILES);
    Job::puzzlebox("accept -q").output(folder);
    let jobs = ["run --format json", "check --format json", "run", "check"].map(Job::puzzlebox);
    compare(
        "100,000 one-case files",
        folder,
        &[&[Job::floor("--read puzzles")], &jobs[..]].concat(),
    );
}

fn judge(folder: &Path) {
    let cases = Job::puzzlebox("generate turn_game --count 1000").output(folder);
    fs::write(folder.join("cases.toml"), cases).unwrap();
    let solution = "puzzlebox solve turn_game";
    let judge = Job::puzzlebox(&format!("judge --type turn_game cases.toml -- {solution}"));
    compare("1,000 cases", folder, &[Job::floor(&format!("--start 1000 {solution}")), judge]);
}

fn rules(folder: &Path) {
    let files = [
        ("no_clues", workload::ten_digits(0, workload::Replies::Honest)),
        ("20_clues", workload::ten_digits(20, workload::Replies::Honest)),
        ("1000_random_replies", workload::ten_digits(1_000, workload::Replies::Random)),
        ("1000_clues_last_wrong", workload::ten_digits(1_000, workload::Replies::LastWrong)),
        ("1000_weak_clues_last_wrong", workload::ten_digits(1_000, workload::Replies::Weak)),
        ("every_rule", workload::every_rule()),
    ];
    let jobs = files.map(|(name, text)| {
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
        Job::puzzlebox(&format!("run {name}.toml"))
    });
    compare("10 different digits, and a batch of every rule", folder, &jobs);
}

fn scaling(folder: &Path) {
    let pair = |command: &str, name: &str, exit| {
        ["10k", "100k"].map(|size| Job::puzzlebox(&format!("{command} {name}/{size}")).exits(exit))
    };
    let write = |name: &str, size: &str, text: String| {
        fs::create_dir_all(folder.join(name).join(size)).unwrap();
        fs::write(folder.join(name).join(size).join("cases.toml"), text).unwrap();
    };
    for (size, count) in [("10k", FILES / 10), ("100k", FILES)] {
        workload::one_case_files(&folder.join("files").join(size), count);
        write("puzzles", size, workload::many_cases(count, |n| n.to_string()));
        write("invalid", size, workload::many_cases(count, |n| format!("\"{n}\"")));
    }
    compare("ten times the files", folder, &pair("run", "files", 0));
    compare("ten times the cases in a file", folder, &pair("run", "puzzles", 0));
    compare("ten times the invalid cases in a file", folder, &pair("run", "invalid", 1));

    write("full", "", workload::largest_file());
    compare("8 MiB of clues", folder, &[Job::puzzlebox("run full")]);

    Job::puzzlebox("accept -q").output(folder);
    for (size, count) in [("10k", FILES / 10), ("100k", FILES)] {
        write("puzzles", size, workload::many_cases(count, |n| (n + count).to_string()));
    }
    compare("ten times the changed cases in a file", folder, &pair("check", "puzzles", 1));
}
