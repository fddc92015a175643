//! A folder of a user's, and the command run in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub const PUZZLEBOX: &str = env!("CARGO_BIN_EXE_puzzlebox");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

pub const BASEBALL: &str = "type = \"baseball\"\nclues = [[123, 1, 1], [356, 1, 0], [327, 2, 0], [489, 0, 1]]\nexpect = 2\n";
pub const TURN_GAMES: &str = "type = \"turn_game\"\n\n\
    [[case]]\nname = \"both score\"\nx = 7\ny = 14\nexpect = 2\n\n\
    [[case]]\nx = 7\ny = 13\n";

pub fn turn_game(x: u64, y: u64) -> String {
    format!("type = \"turn_game\"\nx = {x}\ny = {y}\n")
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub struct Project(TempDir);

impl Project {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A file of each kind in `puzzles/`.
    pub fn sample() -> Self {
        Self::empty()
            .with("puzzles/baseball.toml", BASEBALL)
            .with("puzzles/more/turns.toml", TURN_GAMES)
    }

    /// The sample, with a failed case, an invalid case and an invalid file.
    pub fn troubled() -> Self {
        Self::sample()
            .with("puzzles/wrong.toml", turn_game(10, 0) + "expect = 3\n")
            .with("puzzles/partly.toml", "type = 'baseball'\n[[case]]\nclues = [[112, 0, 0]]\n[[case]]\nclues = []\nshow = 0\n")
            .with("puzzles/broken.toml", "type = 'turn_game'\nx = \n")
    }

    pub fn with(self, file: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Self {
        self.write(file, content);
        self
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn remove(&self, file: &str) {
        fs::remove_file(self.path(file)).unwrap();
    }

    #[cfg(unix)]
    pub fn link(&self, link: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.path(link)).unwrap();
    }

    /// The command with arguments that are split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PUZZLEBOX);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("COLUMNS");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    pub fn run_in(&self, folder: &str, arguments: &str) -> Ran {
        self.command(arguments).current_dir(self.path(folder)).output().unwrap().into()
    }

    /// Runs a POSIX shell script, in which `$PUZZLEBOX` is the command.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("PUZZLEBOX", PUZZLEBOX).current_dir(self.0.path());
        shell.output().unwrap().into()
    }

    pub fn git(&self, arguments: &str) -> String {
        Ran::from(self.git_command(arguments).output().unwrap()).exits(0).stdout
    }

    /// git, with no configuration but an author.
    pub fn git_command(&self, arguments: &str) -> Command {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        git.env("GIT_CONFIG_GLOBAL", self.path("no config")).env("GIT_CONFIG_NOSYSTEM", "1");
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").current_dir(self.0.path());
        git.args(shlex::split(arguments).unwrap());
        git
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // The command may refuse the input before it has read all of it.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }

    /// Standard output with `N` for each time, and single spaces, as times change the layout.
    #[cfg(unix)]
    pub fn timeless(&self) -> String {
        let mut lines = Vec::new();
        for line in self.stdout.lines() {
            let mut words: Vec<&str> = line.split_whitespace().collect();
            let time = words.iter().position(|word| word.starts_with("ms"));
            lines.push(match time {
                Some(unit) => {
                    words[unit - 1] = "N";
                    words.join(" ")
                }
                None => line.to_owned(),
            });
        }
        lines.join("\n") + "\n"
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// One field of each item in a list of the JSON report.
    pub fn column(&self, list: &str, field: &str) -> Value {
        self.json()[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
    }
}

/// The arguments of the command that `check` printed.
pub fn printed_command(ran: &Ran) -> &str {
    ran.stdout.lines().find_map(|line| line.trim().strip_prefix("puzzlebox ")).unwrap()
}
