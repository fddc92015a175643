#!/usr/bin/env bash
# The steps of action.yml: download, build and check. All input comes from the environment.
set -euo pipefail

source_tree="$GITHUB_ACTION_PATH/../../.."
folder="$RUNNER_TEMP/puzzlebox"
program=puzzlebox
if [ "$RUNNER_OS" = Windows ]; then program=puzzlebox.exe; fi

output() {
  echo "$1=$2" >>"$GITHUB_OUTPUT"
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# The targets that the release workflow builds.
release_target() {
  case "$RUNNER_OS-$RUNNER_ARCH" in
    Linux-X64) echo x86_64-unknown-linux-gnu ;;
    Linux-ARM64) echo aarch64-unknown-linux-gnu ;;
    macOS-X64) echo x86_64-apple-darwin ;;
    macOS-ARM64) echo aarch64-apple-darwin ;;
    Windows-X64) echo x86_64-pc-windows-msvc ;;
    *) return 1 ;;
  esac
}

fetch() {
  curl --fail --silent --location --retry 2 --max-time 120 --output "$2" "$1"
}

# An action that is used by a local path has no repository and no ref.
unpack_release() {
  local target archive="$RUNNER_TEMP/puzzlebox.tar.gz"
  [ -n "${ACTION_REPOSITORY:-}" ] && [ -n "${ACTION_REF:-}" ] && target=$(release_target) || return 1
  local url="$GITHUB_SERVER_URL/$ACTION_REPOSITORY/releases/download/$ACTION_REF/puzzlebox-$target.tar.gz"
  fetch "$url" "$archive" && fetch "$url.sha256" "$archive.sha256" || return 1
  if [ "$(sha256 <"$archive")" != "$(cut -d ' ' -f 1 <"$archive.sha256")" ]; then
    echo "::warning::The release archive does not match its checksum, so it is not used."
    return 1
  fi
  (cd "$folder" && tar -xzf - "$program") <"$archive"
}

# `hashFiles` sees only the workspace, and an action's own files lie outside it.
source_hash() {
  cd "$source_tree"
  find Cargo.toml Cargo.lock src -type f | LC_ALL=C sort | while IFS= read -r file; do
    echo "$file"
    cat "$file"
  done | sha256
}

download() {
  mkdir -p "$folder"
  output folder "$folder"
  if unpack_release; then
    output downloaded true
  else
    echo "There is no release binary to use, so puzzlebox comes from the cache or is built."
    # A binary that is built here needs this image's C library.
    output key "puzzlebox-$RUNNER_OS-$RUNNER_ARCH-${ImageOS:-}-$(source_hash)"
  fi
}

build() {
  local target_dir="$RUNNER_TEMP/puzzlebox-build"
  # From its own folder, so that the user's rust-toolchain.toml and cargo settings do not apply.
  (cd "$source_tree" && cargo build --release --locked --target-dir "$target_dir")
  cp "$target_dir/release/$program" "$folder/"
}

# With `path:` in its checkout step, the repository is a folder of the workspace.
repository() {
  local top
  top=$(cd -- "${INPUT_ROOT:-.}" 2>/dev/null && pwd -P) || top=$PWD
  while [ ! -e "$top/.git" ] && [ "$top" != / ]; do top=$(dirname "$top"); done
  if [ -e "$top/.git" ]; then echo "$top"; else pwd; fi
}

# In a container the checkout belongs to another user. actions/checkout trusts it only for its own
# step, and so does this: the user's configuration is included, and not changed. That needs git 2.32.
trust_repository() {
  local config="$1/gitconfig"
  git config --file "$config" include.path "${GIT_CONFIG_GLOBAL:-${HOME:-}/.gitconfig}"
  git config --file "$config" --add safe.directory "$top"
  export GIT_CONFIG_GLOBAL=$config
}

git_there() {
  git -C "$top" "$@"
}

# Prints the commit to compare with, and fetches history until HEAD is known to meet it.
base_commit() {
  local base=$BASE_SHA head depth=--no-tags more
  head=$(git_there rev-parse --verify --quiet HEAD) || return 1
  # GitHub's merge commit may be built on a newer base than the event names.
  if [[ ${GITHUB_REF:-} == refs/pull/*/merge && $head == "${GITHUB_SHA:-}" ]]; then
    base=$(git_there cat-file commit HEAD | awk '$1 == "parent" && !seen++ { print $2 }')
  fi
  if is_shallow; then depth=--depth=1; fi
  git_there cat-file -e "$base^{commit}" 2>/dev/null || git_there fetch --quiet "$depth" origin "$base" || return 1
  for more in --deepen=1 --deepen=100 --unshallow; do
    if ! is_shallow || git_there merge-base "$base" HEAD >/dev/null; then break; fi
    git_there fetch --quiet --no-tags "$more" origin "$base" "$head" || break
  done
  echo "$base"
}

is_shallow() {
  [ "$(git_there rev-parse --is-shallow-repository)" = true ]
}

# A sparse checkout is a partial clone, which lacks the old files. puzzlebox fetches nothing, but a
# diff makes git fetch them all at once. If that fails, the check says what is missing.
fetch_old_files() {
  local fork
  fork=$(git_there merge-base "$1" HEAD) || fork=$1
  git_there diff --shortstat --no-renames "$fork" HEAD -- ':(icase)*.toml' ':(icase)*.toml.snap' >/dev/null || true
}

# Under this event the checkout is the newest commit of the base's branch, unless a step names another.
is_without_branch() {
  [ "${GITHUB_EVENT_NAME:-}" = pull_request_target ] && [ "$(git_there rev-parse HEAD)" = "${GITHUB_SHA:-}" ]
}

# A reviewer may read only the summary.
warn() {
  echo "::warning::$1"
  printf '> %s\n\n' "$1" >>"$GITHUB_STEP_SUMMARY"
}

check() {
  local reports top base pattern status=0
  reports=$(mktemp -d "$RUNNER_TEMP/puzzlebox-reports.XXXXXX")
  top=$(repository)
  trust_repository "$reports"
  # Git Bash would take the pattern in `--exclude=/drafts` for a path, and rewrite it.
  export MSYS2_ARG_CONV_EXCL=--exclude=

  local arguments=(check --format github "--report=$reports/summary.md" "--report=$reports/junit.xml")
  if [ -n "${INPUT_ROOT:-}" ]; then
    arguments+=("--root=$INPUT_ROOT")
    if [ ! -f .puzzlebox.toml ]; then INPUT_SNAPSHOTS=${INPUT_SNAPSHOTS:-snapshots}; fi
  fi
  if [ -n "${INPUT_SNAPSHOTS:-}" ]; then arguments+=("--snapshots=$INPUT_SNAPSHOTS"); fi
  while IFS= read -r pattern; do
    if [ -n "$pattern" ]; then arguments+=("--exclude=$pattern"); fi
  done <<<"${INPUT_EXCLUDE:-}"

  if [ -n "${BASE_SHA:-}" ]; then
    if ! base=$(base_commit); then
      warn "The base cannot be fetched, so its changes are not listed. Check out with fetch-depth: 0."
    elif git_there merge-base --is-ancestor HEAD "$base" || is_without_branch; then
      warn "The commit that is checked out is the base, as under pull_request_target, so no change is listed. Run this on pull_request."
    else
      fetch_old_files "$base"
      arguments+=("--base=$(git_there rev-parse --short=12 "$base")")
    fi
  fi

  output junit "$reports/junit.xml"
  "${INPUT_BINARY:-$folder/$program}" "${arguments[@]}" || status=$?
  if [ -f "$reports/summary.md" ]; then
    cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
  else
    echo "## puzzlebox: the check could not run. The log says why." >>"$GITHUB_STEP_SUMMARY"
  fi
  return "$status"
}

case "${1:-}" in
  download | build | check) "$1" ;;
  *) echo "usage: action.sh download|build|check" >&2 && exit 2 ;;
esac
