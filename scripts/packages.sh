# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and how it gets them.

mapfile -t run_packages < <(grep '^[a-z]' "$(dirname "${BASH_SOURCE[0]}")/../packaging/depends.txt")
build_packages=(
    g++ cmake ninja-build pkgconf ccache
    qt6-base-dev qt6-declarative-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qml6-module-qttest
    libspdlog-dev libfmt-dev libexpected-dev libtomlplusplus-dev libcli11-dev liblemon-dev libicu-dev libuchardet-dev libgl-dev libwayland-dev
    libsqlite3-dev libsodium-dev libminiupnpc-dev "${run_packages[@]}"
)
test_packages=(python3-pyatspi at-spi2-core dbus xvfb xauth poppler-utils)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck pyflakes3)
deb_packages=(git file dpkg-dev librsvg2-bin lintian desktop-file-utils appstream)
proof_packages=(
    git debootstrap debian-archive-keyring xvfb xauth xdotool imagemagick weston unzip procps
    tesseract-ocr tesseract-ocr-ara tesseract-ocr-chi-sim
)
picture_packages=(xvfb xauth xdotool imagemagick librsvg2-bin ffmpeg)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
bench_packages=(libbenchmark-dev xvfb xauth)

# These go into the Debian 13 of packaging/cross/system.sh, and not onto this machine.
cross_packages=(
    g++ cmake ninja-build pkgconf ccache libexpected-dev libtomlplusplus-dev libcli11-dev
    qt6-base-dev qt6-declarative-dev qt6-declarative-dev-tools qt6-tools-dev qt6-l10n-tools
)
windows_packages=(
    "${cross_packages[@]}" g++-mingw-w64-x86-64-posix make autoconf automake libtool dpkg-dev tcl icu-devtools qt6-shadertools-dev
    qt6-translations-l10n librsvg2-bin icoutils netpbm nsis fonts-sil-gentiumplus
)
wine_packages=("${windows_packages[@]}" wine wine64 xvfb xauth fonts-noto-core fonts-wqy-microhei)
arm_packages=(
    "${cross_packages[@]}" g++-aarch64-linux-gnu qemu-user
    {qt6-base-dev,qt6-declarative-dev,qt6-svg-dev,libsqlite3-dev,libspdlog-dev,libicu-dev,libuchardet-dev}:arm64
    {liblemon-dev,libsodium-dev,libminiupnpc-dev}:arm64
)

# These two take a package, or "a | b (<< 1.0)" for either.
is_installed() {
    local choices choice name relation limit status version
    IFS='|' read -ra choices <<<"$1"
    for choice in "${choices[@]}"; do
        read -r name relation limit <<<"${choice//[()]/}"
        read -r status version < <(dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$name" 2>/dev/null || echo)
        if [[ $status == installed ]] && dpkg --compare-versions "$version" "${relation:-ge}" "${limit:-0~}"; then return; fi
    done
    return 1
}

first_available() {
    local choices choice package
    IFS='|' read -ra choices <<<"$1"
    for choice in "${choices[@]}"; do
        read -r package _ <<<"$choice"
        if [[ ${#choices[@]} -eq 1 || -n $(apt-cache show "$package" 2>/dev/null) ]]; then break; fi
    done
    echo "$package"
}

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so install your system's equivalents of: $*" >&2
        return
    fi
    local package list missing=() chosen=() as_root=()
    for package in "$@"; do
        if ! is_installed "$package"; then missing+=("$package"); fi
    done
    if [[ ${#missing[@]} -eq 0 ]]; then return; fi
    list=$(printf ', %s' "${missing[@]}")
    list=${list#, }

    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get satisfy '$list'" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: $list" >&2
    "${as_root[@]}" apt-get update -qq
    for package in "${missing[@]}"; do chosen+=("$(first_available "$package")"); done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${chosen[@]}" >&2
}
