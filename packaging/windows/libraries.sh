#!/usr/bin/env bash
# Cross-builds Qt and the other libraries from Debian's sources into /cache/windows. It runs inside the system of
# packaging/cross/system.sh. A library is built again only when its recipe, its source or what it stands on changes.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=/cache/windows
stamps=/cache/stamps

# Usage: cross_build SOURCE_FOLDER CMAKE_ARGUMENTS...
cross_build() {
    cmake -S "$1" -B "$work" -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF "${@:2}"
    cmake --build "$work" -- -k 0
    cmake --install "$work" --strip
}

# Usage: without FEATURE... Prints the arguments that leave those out of Qt.
without() {
    printf -- '-DFEATURE_%s=OFF\n' "$@"
}

recipe_sqlite3() {
    (cd "$work" && "$source/configure" --disable-tcl && make sqlite3.c)
    (cd "$work" && x86_64-w64-mingw32-gcc-posix -O2 -c sqlite3.c \
        -DSQLITE_ENABLE_FTS5 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION)
    install -D -t "$prefix/include" "$work/sqlite3.h"
    mkdir -p "$prefix/lib" && x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" "$work/sqlite3.o"
}

# Debian strips the pen tablet's header, which is not free; a pen then acts as a mouse.
recipe_qt6_base() {
    local off
    mapfile -t off < <(without tabletevent widgets dbus xml icu opengl dynamicgl vulkan ssl schannel gif jpeg ico \
        sql pkg_config androiddeployqt tuiotouch direct2d1_1)
    cross_build "$source" "${off[@]}" -DINPUT_opengl=no -DFEATURE_optimize_size=ON \
        -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

recipe_qt6_svg() {
    cross_build "$source"
}

# Usage: leave_out CMAKELISTS FOLDER... For the parts of Qt that have no switch, and that the game does not load.
leave_out() {
    local folder
    for folder in "${@:2}"; do sed -i "/add_subdirectory($folder)/d" "$source/$1"; done
}

recipe_qt6_declarative() {
    local off
    mapfile -t off < <(without qml_{jit,debug,profiler,preview,xml_http_request,xmllistmodel} \
        quick_{canvas,designer,particles} quickcontrols2_{imagine,material,universal,fluentwinui3,macos,ios,windows})
    leave_out src/CMakeLists.txt qmldom qmlcompiler qmllocalstorage effects quickvectorimage quicknativestyle \
        quicktestutils quickcontrolstestutils assets core qmlnetwork
    leave_out src/plugins/CMakeLists.txt qmllint
    leave_out src/labs/CMakeLists.txt settings models animation platform wavefrontmesh sharedimage
    leave_out tools/CMakeLists.txt svgtoqml
    # Only the file dialog of the tests uses Qt's own QML files, so they need not be compiled.
    cross_build "$source" "${off[@]}" -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF -DQT_QML_NO_CACHEGEN=ON
}

# Short sounds need none of the plugins that decode media. The feature wmf also holds all of audio on Windows.
recipe_qt6_multimedia() {
    local off
    mapfile -t off < <(without ffmpeg spatialaudio)
    leave_out src/CMakeLists.txt resonance-audio multimediatestlib plugins
    # It asks for the library that compiles shaders, and needs only this machine's program for that.
    local tool="Qt6ShaderToolsTools REQUIRED PATHS \${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH"
    sed -i "s/Qt6 COMPONENTS ShaderTools/$tool/" "$source/src/multimedia/CMakeLists.txt"
    cross_build "$source" "${off[@]}" -DFEATURE_wmf=ON -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF
}

recipe_icu() {
    cross_build "$here/icu" -DICU_SOURCE="$source/source"
}

recipe_uchardet() {
    cross_build "$source" -DBUILD_BINARY=OFF -DBUILD_SHARED_LIBS=ON -DBUILD_STATIC=OFF
}

recipe_libsodium() {
    (cd "$source" && autoreconf --install --force)
    (cd "$work" && "$source/configure" --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-shared \
        CC=x86_64-w64-mingw32-gcc-posix && make -j "$(nproc)" install)
}

recipe_miniupnpc() {
    cross_build "$source" -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
}

recipe_fmtlib() {
    cross_build "$source" -DFMT_DOC=OFF -DFMT_TEST=OFF
}

recipe_spdlog() {
    cross_build "$source" -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF
}

recipe_liblemon() {
    cross_build "$source" -DLEMON_ENABLE_{GLPK,ILOG,COIN,SOPLEX}=OFF
}

# Usage: keep_licences NAME VERSION COPYRIGHT_FILE
keep_licences() {
    install -D -m 644 "$3" "$prefix/licences/$1/copyright.txt"
    echo "Debian's source package $1, version $2" >"$prefix/licences/$1/SOURCE.txt"
}

# Usage: library SOURCE_PACKAGE [WHAT_IT_IS_BUILT_ON]
library() {
    local recipe=recipe_${1//-/_} work=/cache/work/$1/build source=/cache/work/$1/source version wanted
    version=$(apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -V | tail -1)
    wanted=$({ echo "$version" && declare -f "$recipe" && cat /dev/null ${2:+"$2"}; } | sha256sum)
    if [[ -f $stamps/$1 && $(<"$stamps/$1") == "$wanted" ]]; then return; fi

    echo "Building $1 $version for Windows; the log is $1.log in the cache." >&2
    rm -rf "/cache/work/$1" && mkdir -p "$work" "$stamps"
    {
        (cd "/cache/work/$1" && apt-get source --download-only "$1=$version" && dpkg-source -x ./*.dsc source)
        "$recipe"
    } >"/cache/$1.log" 2>&1
    keep_licences "$1" "$version" "$source/debian/copyright"
    if [[ -d $source/LICENSES ]]; then cp "$source"/LICENSES/* "$prefix/licences/$1"; fi
    rm -rf "/cache/work/$1"
    echo "$wanted" >"$stamps/$1"
}

# For what Debian has ready: headers, the compiler's runtime, Qt's translations and the installer's own code.
keep_licences_of_package() {
    local name version
    read -r name version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$1")
    keep_licences "$name" "$version" "/usr/share/doc/$1/copyright"
}

# These two are only headers, and so the same for every system.
copy_headers() {
    dpkg-query -L libcli11-dev libexpected-dev libtomlplusplus-dev | grep -E '^/usr/(include|share/cmake)/.*\.' | sed 's|^/usr/||' |
        (cd /usr && xargs cp --parents --update --target-directory "$prefix")
}

library sqlite3
library qt6-base
library qt6-svg "$stamps/qt6-base"
library qt6-declarative "$stamps/qt6-svg"
library qt6-multimedia "$stamps/qt6-declarative"
library icu "$here/icu/CMakeLists.txt"
library uchardet
library libsodium
library miniupnpc
library fmtlib
library spdlog "$stamps/fmtlib"
library liblemon
copy_headers
# The words of Qt's own dialogs are the same on every system too.
install -D -m 644 -t "$prefix/translations" /usr/share/qt6/translations/qt{,base,declarative,multimedia}_*.qm
# So is the typeface of titles, which Windows lacks.
install -D -m 644 -t "$prefix/fonts" /usr/share/fonts/truetype/gentiumplus/GentiumBookPlus-Bold.ttf
for package in libcli11-dev libexpected-dev libtomlplusplus-dev gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n nsis-common \
    fonts-sil-gentiumplus; do
    keep_licences_of_package $package
done
install -D -m 644 -t "$prefix/licences/common" /usr/share/common-licenses/*
