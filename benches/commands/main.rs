//! Whole commands beside their floor, on files that it makes: `cargo bench --bench commands`.
//!
//! Name groups to run only those: `batch`, `memory` and so on.

mod base;
mod floor;
mod measure;
mod strategy;
mod workload;

use std::path::Path;
use std::{env, fs};

use measure::{Job, compare};

const FILES: usize = 100_000;
const MIB: usize = 1 << 20;

type Group = fn(&Path);

const GROUPS: [(&str, Group); 17] = [
    ("batch", batch),
    ("base", base::group),
    ("questions", base::questions),
    ("memory", memory),
    ("judge", judge),
    ("grade", grade),
    ("play", play),
    ("rules", rules),
    ("riddles", riddles),
    ("strategy", strategy::group),
    ("hard", strategy::hard_games),
    ("large", strategy::large_sets),
    ("proof", strategy::five_of_seven),
    ("lookahead", strategy::lookahead),
    ("minimax", strategy::many_small),
    ("scaling", scaling),
    ("cliffs", cliffs),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--measure", command @ ..] => measure::child(command),
        ["--read", folder] => floor::read_tree(Path::new(folder)),
        ["--start", times, command @ ..] => floor::start(times.parse().unwrap(), command),
        ["--build-and-start", folder, times] => {
            floor::build_and_start(Path::new(folder), times.parse().unwrap())
        }
        wanted => {
            println!("{} threads", rayon::current_num_threads());
            for (name, group) in GROUPS {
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
    let mut jobs = vec![Job::floor("--read puzzles")];
    jobs.extend(
        ["run --format json", "check --format json", "run", "check"]
            .map(Job::with_previous)
            .concat(),
    );
    // Releases differ by a few percent here, which seven runs cannot show.
    measure::compare_in(25, "100,000 one-case files", folder, &jobs);
}

fn riddles(folder: &Path) {
    let jobs = [
        "generate baseball_riddle --count 10000",
        "generate baseball_riddle --count 1000 --set level=hard",
        "generate baseball_riddle --count 1000 --set direct=true",
        "generate baseball_riddle --count 1000 --set direct=true length=4",
        "run hard.toml",
        "run hard.toml --explain",
    ];
    fs::write(folder.join("hard.toml"), Job::puzzlebox(jobs[1]).output(folder)).unwrap();
    compare("riddles", folder, &jobs.map(Job::puzzlebox));
    // A file of riddles from elsewhere, whose `expect`s must all hold.
    if let Ok(file) = env::var("RIDDLES") {
        fs::copy(file, folder.join("given.toml")).unwrap();
        measure::compare_in(1, "given riddles", folder, &[Job::puzzlebox("run given.toml")]);
    }
}

fn memory(folder: &Path) {
    let list = |item: &str| workload::filled(8 * MIB, "x = [", |_| format!("{item},"), "]");
    let inline_case = |_| format!("{{clues=[{}]}},", "[1,0,0],".repeat(1_000));
    let dotted_key = |number| format!("k{number}{} = 1\n", ".a".repeat(70));
    let inherited =
        "type = 'baseball'\ndigits = '0123456789'\nlength = 10\nshow = 1000\nclues = []\n";
    let files = [
        ("packed_clues", 0, workload::packed_clues(8 * MIB)),
        ("inline_cases", 0, workload::filled(8 * MIB, "length = 1\ncase = [", inline_case, "]")),
        ("nested_60_deep", 1, list(&("[".repeat(60) + &"]".repeat(60)))),
        ("keys_with_70_dots", 1, workload::filled(8 * MIB, "", dotted_key, "")),
        ("too_many_cases", 1, workload::filled(8 * MIB, "", |_| "[[case]]\n".to_owned(), "")),
        ("too_many_lists", 1, list("[1]")),
        (
            "largest_list_of_numbers",
            1,
            workload::filled(7_600_000, "x = [", |_| "1,".to_owned(), "]"),
        ),
        (
            "largest_list_of_tables",
            1,
            workload::filled(4_500_000, "x = [", |_| "{a=1},".to_owned(), "]"),
        ),
        ("30000_cases_of_1000_secrets", 0, inherited.to_owned() + &"[[case]]\n".repeat(30_000)),
    ];
    let mut jobs = Vec::new();
    for (name, exit, text) in files {
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
        jobs.push(Job::puzzlebox(&format!("run --quiet {name}.toml")).exits(exit));
    }
    fs::create_dir(folder.join("32_files")).unwrap();
    for number in 0..32 {
        fs::write(folder.join(format!("32_files/{number}.toml")), workload::packed_clues(MIB))
            .unwrap();
    }
    jobs.push(Job::puzzlebox("run --quiet --jobs 16 32_files"));
    compare("large files", folder, &jobs);
}

fn judge(folder: &Path) {
    let cases = Job::puzzlebox("generate turn_game --count 1000").output(folder);
    fs::write(folder.join("cases.toml"), cases).unwrap();
    let solution = "puzzlebox solve turn_game";
    let judge = Job::puzzlebox(&format!("judge --type turn_game cases.toml -- {solution}"));
    compare("1,000 cases", folder, &[Job::floor(&format!("--start 1000 {solution}")), judge]);
}

fn grade(folder: &Path) {
    fs::create_dir(folder.join("week")).unwrap();
    for number in 0..10 {
        fs::write(folder.join(format!("week/{number}.c")), workload::TURN_GAME_IN_C).unwrap();
    }
    let jobs = [Job::floor("--build-and-start week 200"), Job::puzzlebox("grade turn_game week")];
    compare("ten solutions in C, on 200 cases", folder, &jobs);
}

fn play(folder: &Path) {
    let solution = include_str!("smallest_first.c");
    // With no judge, the solution plays the same game each time against a secret of its own.
    let alone = r#"
        char* submit(int guess) {
            static char reply[] = "0S 0B";
            for (reply[0] = '0'; ; reply[0]++)
                for (reply[3] = '0'; reply[3] <= '4'; reply[3]++)
                    if (fits(5678, guess, reply)) return reply;
        }
        int main(void) { return solution(9) != 5678; }"#;
    for (name, source) in [("week", solution.to_owned()), ("alone", format!("{solution}{alone}"))] {
        fs::create_dir(folder.join(name)).unwrap();
        fs::write(folder.join(name).join("a.c"), source).unwrap();
    }
    let rules = "length = 4\nany_guess = true\nleading_zero = false\nscoring = 'each_digit'";
    fs::write(
        folder.join("twice.toml"),
        format!("type = 'baseball_strategy'\n{rules}\n[[case]]\n[[case]]"),
    )
    .unwrap();
    let jobs = [
        Job::floor("--build-and-start alone 2000"),
        Job::puzzlebox("grade baseball_strategy week --cases twice.toml --games 1000"),
    ];
    compare("2,000 games of a solution in C", folder, &jobs);

    // The first move plans the whole game, so it is the slowest. The input then ends.
    let first_move = |keys: &str| {
        let keys = keys.replace(' ', " --set ");
        Job::puzzlebox(&format!("solve baseball_strategy --set length=4 --set {keys}")).exits(1)
    };
    let games = [
        "any_guess=true leading_zero=false scoring=each_digit",
        "digits=0123456789",
        "digits=0123456789 any_guess=true within=7",
        "digits=123456 repeats=true",
    ];
    compare("the first move of `solve`", folder, &games.map(first_move));
}

fn rules(folder: &Path) {
    let files = [
        ("no_clues", workload::ten_digits(0, workload::Replies::Honest)),
        ("20_clues", workload::ten_digits(20, workload::Replies::Honest)),
        ("1000_random_replies", workload::ten_digits(1_000, workload::Replies::Random)),
        ("1000_clues_last_wrong", workload::ten_digits(1_000, workload::Replies::LastWrong)),
        ("1000_weak_clues_last_wrong", workload::ten_digits(1_000, workload::Replies::Weak)),
        ("every_rule", workload::every_rule()),
        ("a_billion_secrets", workload::a_billion_secrets(false)),
        ("a_billion_secrets_last_wrong", workload::a_billion_secrets(true)),
    ];
    let jobs = files.map(|(name, text)| {
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
        Job::puzzlebox(&format!("run {name}.toml"))
    });
    compare("large rules", folder, &jobs);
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

    Job::puzzlebox("accept -q").output(folder);
    for (size, count) in [("10k", FILES / 10), ("100k", FILES)] {
        write("puzzles", size, workload::many_cases(count, |n| (n + count).to_string()));
    }
    compare("ten times the changed cases in a file", folder, &pair("check", "puzzles", 1));
}

/// Inputs that tempt quadratic work.
fn cliffs(folder: &Path) {
    let mut checks = Vec::new();
    for lines in [1_200_000, 12_000_000] {
        let root = folder.join(format!("{lines}_blank_lines"));
        workload::one_case_files(&root, 1);
        let snapshot = format!("---\n---\n[[case]]{}answer = 1\n", "\n".repeat(lines));
        fs::write(root.join("0000/0000000.toml.snap"), snapshot).unwrap();
        checks.push(
            Job::puzzlebox(&format!(
                "check --root {lines}_blank_lines --snapshots {lines}_blank_lines"
            ))
            .exits(1),
        );
    }
    compare("ten times the blank lines in a snapshot", folder, &checks);

    let mut runs = Vec::new();
    for depth in [30, 300] {
        for branch in 0..20 {
            workload::one_case_files(
                &folder.join(format!("{depth}_deep/{branch}{}", "/d".repeat(depth))),
                1,
            );
        }
        runs.push(Job::puzzlebox(&format!("run {depth}_deep")));
    }
    compare("ten times the depth of folders", folder, &runs);
}
