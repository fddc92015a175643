//! The GitHub action's script, with a local server in place of GitHub's releases.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use crate::harness::examples::change_an_answer;
use crate::harness::git::{accept_and_commit, branched, commit};
use crate::harness::project::{PUZZLEBOX, Project, REPOSITORY, Ran, turn_game};

const RELEASE: &str = "site/owner/tool/releases/download/v1";
const ARCHIVE: &str = "puzzlebox-x86_64-unknown-linux-gnu.tar.gz";

/// Serves a folder on the loopback address until the tests end, and gives its URL.
fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let path = request[0].split(' ').nth(1).unwrap().trim_start_matches('/');
            let (status, body) =
                fs::read(folder.join(path)).map_or((404, Vec::new()), |body| (200, body));
            write!(stream, "HTTP/1.0 {status} -\r\nContent-Length: {}\r\n\r\n", body.len())
                .unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    url
}

/// What a runner has besides the user's checkout.
struct Runner {
    files: Project,
    server: String,
}

impl Runner {
    /// Its release holds a script that starts the command under test.
    fn new() -> Self {
        let files = Project::empty()
            .with("release/puzzlebox", format!("#!/bin/sh\nexec '{PUZZLEBOX}' \"$@\"\n"));
        let publish = format!(
            "chmod +x release/puzzlebox && mkdir -p {RELEASE} temp && tar -czf {RELEASE}/{ARCHIVE} -C release puzzlebox \
             && cd {RELEASE} && sha256sum {ARCHIVE} > {ARCHIVE}.sha256"
        );
        files.shell(&publish).exits(0);
        Self { server: serve(files.path("site")), files }
    }

    fn step(&self, name: &str, checkout: &Project, variables: &[(&str, &str)]) -> Ran {
        let action = format!("{REPOSITORY}/.github/actions/check");
        let mut bash = Command::new("bash");
        bash.args([&format!("{action}/action.sh"), name])
            .current_dir(checkout.path(""))
            .env_clear();
        bash.env(
            "PATH",
            format!("{}:{}", self.files.path("bin").display(), env::var("PATH").unwrap()),
        );
        bash.env("RUNNER_TEMP", self.files.path("temp"))
            .env("GITHUB_OUTPUT", self.files.path("outputs"));
        bash.env("GITHUB_STEP_SUMMARY", self.files.path("summary"));
        bash.envs([
            ("GITHUB_ACTION_PATH", &*action),
            ("GITHUB_SERVER_URL", &self.server),
            ("RUNNER_OS", "Linux"),
            ("RUNNER_ARCH", "X64"),
            ("ACTION_REPOSITORY", "owner/tool"),
            ("ACTION_REF", "v1"),
        ]);
        bash.envs(variables.iter().copied()).output().unwrap().into()
    }

    fn output(&self, name: &str) -> Option<String> {
        let prefix = format!("{name}=");
        self.files
            .read("outputs")
            .lines()
            .rev()
            .find_map(|line| Some(line.strip_prefix(&prefix)?.to_owned()))
    }

    fn installed() -> Self {
        let runner = Self::new();
        runner.step("download", &Project::empty(), &[]).exits(0);
        assert_eq!(runner.output("downloaded").as_deref(), Some("true"));
        runner
    }
}

#[test]
fn a_shallow_checkout_of_a_pull_request_gets_its_base_and_its_summary() {
    let origin = branched(Project::sample());
    let named_base = origin.git("rev-parse main");
    change_an_answer(&origin);
    origin.git("switch --quiet main");
    origin.write("puzzles/later.toml", turn_game(1, 0));
    origin.run("accept").exits(0);
    commit(&origin);
    origin.git("switch --quiet --create merged");
    origin.git("merge --quiet --no-ff --no-edit work");

    let checkout = Project::empty();
    checkout.git(&format!("clone --quiet --depth 1 --no-local '{}' .", origin.path("").display()));
    let head = checkout.git("rev-parse HEAD");
    let event = [
        ("BASE_SHA", named_base.trim()),
        ("GITHUB_REF", "refs/pull/1/merge"),
        ("GITHUB_SHA", head.trim()),
    ];
    let runner = Runner::installed();
    let ran = runner
        .step("check", &checkout, &event)
        .exits(0)
        .says("::notice file=puzzles/more/turns.toml")
        .says("at the base: 1 answer,");
    assert!(!ran.stdout.contains("::warning"));
    assert!(runner.files.read("summary").starts_with("## puzzlebox: 1 answer changed\n"));
}

#[test]
fn a_checkout_of_the_branch_itself_is_deepened_to_where_it_left_the_base() {
    let origin = branched(Project::sample());
    change_an_answer(&origin);
    (0..3).for_each(|_| commit(&origin));
    origin.git("switch --quiet main");
    origin.write("puzzles/later.toml", turn_game(1, 0));
    accept_and_commit(&origin);
    let base = origin.git("rev-parse main");

    // As in a container, and with `path: code` in the checkout step.
    let workspace = Project::empty();
    workspace.git(&format!(
        "clone --quiet --depth 1 --branch work --no-local '{}' code",
        origin.path("").display()
    ));
    let runner = Runner::new();
    runner
        .files
        .write("home/.gitconfig", format!("[safe]\ndirectory = {}", origin.path(".git").display()));
    let home = runner.files.path("home");
    let variables = [
        ("BASE_SHA", base.trim()),
        ("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"),
        ("HOME", home.to_str().unwrap()),
        ("INPUT_ROOT", "code/puzzles"),
        ("INPUT_SNAPSHOTS", "code/snapshots"),
        ("INPUT_BINARY", PUZZLEBOX),
    ];
    let ran = runner.step("check", &workspace, &variables).exits(0).says("at the base: 1 answer,");
    assert!(!ran.says("::notice file=puzzles/more/turns.toml").stdout.contains("::warning"));
}

#[test]
fn a_partial_clone_gets_the_old_snapshots() {
    let origin = branched(Project::sample());
    origin.git("config uploadpack.allowFilter true");
    change_an_answer(&origin);
    let base = origin.git("rev-parse main");

    for depth in ["", "--depth 1"] {
        let checkout = Project::empty();
        let source = origin.path("");
        checkout.git(&format!(
            "clone --quiet --filter blob:none {depth} --no-local '{}' .",
            source.display()
        ));
        let ran = Runner::installed().step("check", &checkout, &[("BASE_SHA", base.trim())]);
        ran.exits(0).says("at the base: 1 answer,");
    }
}

#[test]
fn a_failing_check_still_writes_its_reports_and_inputs_stay_text() {
    let root = "-my $(touch x) puzzles";
    let checkout = Project::empty().with(format!("{root}/new.toml"), turn_game(1, 0));
    checkout.write(format!("{root}/a draft.toml"), "");
    checkout.write(format!("{root}/-b.toml"), "");
    checkout.git("init --quiet");
    let inputs =
        [("INPUT_ROOT", root), ("INPUT_EXCLUDE", "a d*\n\n-b.toml\n"), ("BASE_SHA", "0123abc")];
    let runner = Runner::installed();
    runner
        .step("check", &checkout, &inputs)
        .exits(1)
        .says("1 case in 1 file")
        .says("::warning::The base cannot");
    assert!(runner.files.read("summary").contains("out of date") && !checkout.path("x").exists());
    assert!(fs::read_to_string(runner.output("junit").unwrap()).unwrap().contains("<failure"));

    runner.step("check", &checkout, &[]).exits(2);
    assert!(runner.files.read("summary").contains("could not run"));
}

#[test]
fn a_checkout_of_the_base_itself_is_told() {
    let checkout = branched(Project::sample());
    let older = checkout.git("rev-parse HEAD");
    commit(&checkout);
    let head = checkout.git("rev-parse HEAD");
    let target = [("GITHUB_EVENT_NAME", "pull_request_target"), ("GITHUB_SHA", head.trim())];
    for (base, event) in [(&head, &[][..]), (&older, &target)] {
        let (runner, variables) =
            (Runner::installed(), [&[("BASE_SHA", base.trim())], event].concat());
        runner.step("check", &checkout, &variables).exits(0).says("::warning::The commit that is");
        assert!(runner.files.read("summary").contains("no change is listed"));
    }
}

#[test]
fn a_missing_or_corrupt_download_is_never_unpacked() {
    let faults = [
        (format!("rm {RELEASE}/{ARCHIVE}"), "no release binary"),
        (format!("rm {RELEASE}/{ARCHIVE}.sha256"), "no release binary"),
        (format!("echo >> {RELEASE}/{ARCHIVE}"), "does not match its checksum"),
    ];
    let mut keys = Vec::new();
    for (damage, message) in faults {
        let runner = Runner::new();
        runner.files.shell(&damage).exits(0);
        runner.step("download", &Project::empty(), &[]).exits(0).says(message);
        assert_eq!(runner.output("downloaded"), None);
        assert!(!runner.files.path("temp/puzzlebox/puzzlebox").exists());
        keys.push(runner.output("key").unwrap());
    }
    assert!(keys.iter().all(|key| *key == keys[0] && key.len() > 64));
}

#[test]
fn an_action_with_no_release_builds_its_own_checkout() {
    let runner = Runner::new();
    // A real release build would take minutes.
    let cargo = "#!/bin/sh\ntest -f Cargo.lock && mkdir -p \"$5/release\" && cp \"$RUNNER_TEMP/../release/puzzlebox\" \"$5/release\"";
    runner.files.write("bin/cargo", cargo);
    runner.files.shell("chmod +x bin/cargo").exits(0);
    let checkout = branched(Project::sample());
    runner
        .step("download", &checkout, &[("ACTION_REPOSITORY", ""), ("ACTION_REF", "")])
        .exits(0)
        .says("is built");
    runner.step("build", &checkout, &[]).exits(0);
    runner.step("check", &checkout, &[]).exits(0).says("2 matched");
}
