# shellcheck shell=bash
# Installs what is missing, saying so first. The other scripts source this from the project's root.

# Takes pairs: a command that succeeds if the thing is there, and the Debian package that provides it.
need_packages() {
  local missing=()
  while (($#)); do
    eval "$1" >/dev/null 2>&1 || missing+=("$2")
    shift 2
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Install your system's equivalents of these Debian packages, then run this again: ${missing[*]}" >&2
    return 1
  fi
  echo "Installing with apt-get: ${missing[*]}" >&2
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

has_library() {
  PATH="$PATH:/sbin" ldconfig -p | grep -F "$1"
}

need_rust() {
  command -v cargo >/dev/null && return
  echo "Pentacade needs Rust 1.95 or newer. Get it from https://rustup.rs, then run this again." >&2
  return 1
}

# What the desktop game needs to build and to open a window. Only Linux lacks any of it.
need_desktop() {
  need_rust
  [[ $(uname) == Linux ]] || return 0
  need_packages \
    'command -v cc' build-essential \
    'command -v pkg-config' pkg-config \
    'pkg-config --exists alsa' libasound2-dev \
    'pkg-config --exists libudev' libudev-dev \
    'has_library libGL.so.1' libgl1 \
    'has_library libXi.so.6' libxi6 \
    'has_library libxkbcommon.so.0' libxkbcommon0
}

need_node() {
  need_packages 'command -v node' nodejs 'command -v npm' npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

# Runs cargo with a toolchain that can build for the target that is given first.
cargo_for() {
  local target=$1 toolchain=$PWD/target/toolchain-$1
  shift
  if [[ ! -d $toolchain && ! -d $(rustc --print target-libdir --target "$target") ]]; then
    echo "Installing Rust's $target target" >&2
    rustup target add "$target" >&2 ||
      micromamba create -q -y -p "$toolchain" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0" >&2
  fi
  PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=target/cross CARGO_BUILD_TARGET=$target cargo "$@"
}
