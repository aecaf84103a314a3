# shellcheck shell=bash
# What the scripts share: finding the checkout, installing Debian packages, and building.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." && pwd)

# The libraries that Figment is built against, and the fonts and icons that it draws with.
figment_packages=(
    pkg-config libcairo2-dev libpng-dev libdeflate-dev libisal-dev libjpeg-dev libpango1.0-dev libharfbuzz-dev
    libcmark-gfm-dev libcmark-gfm-extensions-dev libcsv-dev libhyphen-dev hyphen-en-us
    librsvg2-2 libpoppler-glib8 libheif1 libwebp7 liblcms2-2
    fonts-inter fonts-sil-charis fonts-jetbrains-mono fonts-dejavu-core fonts-noto-color-emoji bootstrap-icons
    fonts-noto-core fonts-noto-cjk fonts-material-design-icons-iconfont
)

say() { printf 'figment: %s\n' "$*" >&2; }

# Ends the script with the code for a job that could not be done.
give_up() {
    say "error: $*"
    exit 2
}

# Installs those of the named Debian packages that are missing. Where it cannot, it lists them.
install_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        pkg-config --exists cairo libpng pango harfbuzz libcmark-gfm 2>/dev/null && return
        give_up "this is not Debian. Install your system's equivalents of: $*"
    fi
    local installed name missing=() elevate=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} \n' "$@" 2>/dev/null || true)
    for name; do
        [[ $'\n'$installed == *$'\n'"installed $name "* ]] || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || give_up "as root, run: apt-get install ${missing[*]}"
        elevate=(sudo)
    fi
    say "installing Debian packages: ${missing[*]}"
    "${elevate[@]}" apt-get update -qq >&2 || say "the package lists could not all be updated"
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        -o DPkg::Lock::Timeout=120 -o Dpkg::Use-Pty=0 "${missing[@]}" >&2 </dev/null || give_up "could not install: ${missing[*]}"
}

# Makes sure of Swift, and of all that Figment needs beside it.
prepare() {
    command -v swift >/dev/null || give_up "swift is not on the PATH. Figment needs Swift 6.2 or later, from swift.org"
    install_packages "${figment_packages[@]}"
}

# Builds .build/release/figment. SwiftPM takes a second or two to find nothing to do, so it is asked only if a source
# or the compiler has changed since the last build began.
build_release() {
    local stamp=$root/.build/release.stamp compiler
    compiler=$(stat --dereference --format '%n %s %Y' "$(command -v swift)")
    if [[ -x $root/.build/release/figment && -f $stamp && $(<"$stamp") == "$root $compiler" ]]; then
        [[ -n $(find "$root/Sources" "$root/Package.swift" -newer "$stamp" -print -quit) ]] || return 0
    fi
    say "building, which takes a few minutes the first time"
    mkdir -p "$root/.build"
    echo "$root $compiler" >"$stamp.$$"
    if ! swift build --package-path "$root" --configuration release --product figment >&2 </dev/null; then
        rm -f "$stamp.$$"
        give_up "the build failed"
    fi
    mv "$stamp.$$" "$stamp"
}

# Makes .build/python/NAME an environment that holds the given requirements.
python_environment() {
    local home=$root/.build/python/$1
    shift
    [[ ! -f $home/requirements || $(<"$home/requirements") != "$root $*" ]] || return 0
    install_packages python3-venv
    say "installing Python packages: $*"
    python3 -m venv --clear "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
    echo "$root $*" >"$home/requirements"
}
