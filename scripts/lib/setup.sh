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
oldest_harfbuzz=4

# The option that chooses SwiftPM's build system, `native` or `swiftbuild`. With none, Swift's default is used.
build_system=(${FIGMENT_BUILD_SYSTEM:+--build-system "$FIGMENT_BUILD_SYSTEM"})
# Each build system has its own folder for what it makes, so build_release leaves this link to it.
built=$root/.build/products

say() { printf 'figment: %s\n' "$*" >&2; }

# Ends the script with the code for a job that could not be done.
give_up() {
    say "error: $*"
    exit 2
}

# Prints those of the named Debian packages that are not installed. A renamed package, such as Debian 13's
# libpoppler-glib8t64, counts under each name that it provides.
missing_packages() {
    local installed name
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed ' | tr , ' ')
    for name; do
        [[ $installed == *" $name "* ]] || echo "$name"
    done
}

is_debian() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# Installs those of the named Debian packages that are missing. On another kind of system it does nothing.
install_packages() {
    is_debian || return 0
    local missing elevate=()
    mapfile -t missing < <(missing_packages "$@")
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

# Refuses a HarfBuzz that cannot give the outlines of glyphs.
check_harfbuzz() {
    local found
    found=$(pkg-config --modversion harfbuzz 2>/dev/null) || return 0
    ((${found%%.*} >= oldest_harfbuzz)) ||
        give_up "Figment needs HarfBuzz $oldest_harfbuzz.0 or later, and this system has $found. Debian 12 and Ubuntu 24.04 are new enough"
}

# Makes sure of Swift, and of all that Figment needs beside it.
prepare() {
    command -v swift >/dev/null || give_up "swift is not on the PATH. Figment needs Swift 6.3 or later, from swift.org"
    install_packages "${figment_packages[@]}"
    check_harfbuzz
    is_debian || pkg-config --exists cairo libpng pango harfbuzz libcmark-gfm 2>/dev/null ||
        give_up "this is not Debian. Install your system's equivalents of: ${figment_packages[*]}"
}

# Builds $built/figment. SwiftPM takes a second or two to find nothing to do, so it is asked only if a source, the
# compiler or the build system has changed since the last build began.
build_release() {
    local stamp=$root/.build/release.stamp compiler inputs
    compiler=$(stat --dereference --format '%n %s %Y' "$(command -v swift)")
    inputs="$root $compiler ${build_system[*]}"
    if [[ -x $built/figment && -f $stamp && $(<"$stamp") == "$inputs" ]]; then
        [[ -n $(find "$root/Sources" "$root/Package.swift" -newer "$stamp" -print -quit) ]] || return 0
    fi
    say "building, which takes a few minutes the first time"
    mkdir -p "$root/.build"
    echo "$inputs" >"$stamp.$$"
    local build=(swift build --package-path "$root" --configuration release "${build_system[@]}")
    if ! "${build[@]}" --product figment >&2 </dev/null; then
        rm -f "$stamp.$$"
        give_up "the build failed"
    fi
    ln -sfn "$("${build[@]}" --show-bin-path)" "$built"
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
