# What .ci/run and .ci/full share, which is mostly installing tools from Debian and conda-forge. Source it from bash.

stage() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS"; }

tools=${XDG_CACHE_HOME:-$HOME/.cache}/spook-tools

# Usage: need_debian PACKAGE...
need_debian() {
    local missing=() as_root=() package
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Usage: need_conda FOLDER ARGUMENT...
need_conda() {
    local folder=$tools/$1
    shift
    [[ ! -e $folder/ready ]] || return 0
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
    touch "$folder/ready"
}

# The conda folders go last in the path, since they bring a git and a perl of their own.
need_host_tools() {
    need_debian cmake ninja-build pkg-config mono-mcs mono-runtime libmono-system-numerics4.0-cil
    need_conda dotnet dotnet-sdk=10
    need_conda julia julia=1.12
    export DOTNET_ROOT=$tools/dotnet/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_LTTNG=0
    export PATH=$PATH:$DOTNET_ROOT:$tools/julia/bin
}

# Puts first in the path a Rust that builds its own standard library for any target. With `rustup target add` none of
# this is needed, but not every machine can reach rustup's server.
need_cross_tools() {
    need_debian gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 wine wine64 \
        gcc-aarch64-linux-gnu g++-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    local version rust
    version=$(rustc --version | cut -d' ' -f2)
    rust=$tools/rust-$version
    need_conda "rust-$version" --no-deps "rust-src=$version"
    [[ -e $rust/bin/rustc ]] || cp -a "$(rustc --print sysroot)"/{lib,bin} "$rust"
    export PATH=$rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}
