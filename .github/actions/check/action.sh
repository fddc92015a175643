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

# Prints the commit to compare with, and fetches it if the checkout lacks it.
base_commit() {
  local base=$BASE_SHA depth=--no-tags
  # GitHub's merge commit may be built on a newer base than the event names.
  if [[ ${GITHUB_REF:-} == refs/pull/*/merge && $(git rev-parse HEAD) == "${GITHUB_SHA:-}" ]]; then
    base=$(git cat-file commit HEAD | awk '$1 == "parent" && !seen++ { print $2 }')
  fi
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then depth=--depth=1; fi
  git cat-file -e "$base^{commit}" 2>/dev/null || git fetch --quiet "$depth" origin "$base" || return 1
  echo "$base"
}

# A sparse checkout is a partial clone, which lacks the old snapshots. puzzlebox fetches nothing,
# but a diff makes git fetch them all at once. If that fails, the check says what is missing.
fetch_old_snapshots() {
  local fork
  fork=$(git merge-base "$1" HEAD) || fork=$1
  git --literal-pathspecs diff --shortstat --no-renames "$fork" HEAD -- "$INPUT_SNAPSHOTS" >/dev/null || true
}

check() {
  local reports base pattern status=0
  reports=$(mktemp -d "$RUNNER_TEMP/puzzlebox-reports.XXXXXX")
  local arguments=(check --format github "--root=$INPUT_ROOT" "--snapshots=$INPUT_SNAPSHOTS")
  arguments+=("--report=$reports/summary.md" "--report=$reports/junit.xml")
  while IFS= read -r pattern; do
    if [ -n "$pattern" ]; then arguments+=("--exclude=$pattern"); fi
  done <<<"${INPUT_EXCLUDE:-}"

  if [ -n "${BASE_SHA:-}" ]; then
    if base=$(base_commit); then
      fetch_old_snapshots "$base"
      arguments+=("--base=$(git rev-parse --short=12 "$base")")
    else
      echo "::warning::The base cannot be fetched, so its changes are not listed. Check out with fetch-depth: 2."
    fi
  fi

  output junit "$reports/junit.xml"
  "$folder/$program" "${arguments[@]}" || status=$?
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
