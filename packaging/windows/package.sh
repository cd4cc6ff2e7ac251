# shellcheck shell=bash
# Sourced by `./dev package windows`. Leaves the portable zip, the installer and the sources to offer in build/dist.
# `./dev package windows test [PATTERN]` runs the tests under Wine instead.

source packaging/windows/libraries.sh
source packaging/windows/soundlibraries.sh
source packaging/windows/wine.sh
tree=$PWD/build/windows

build_for_windows() {
    need g++-mingw-w64-x86-64-posix libz-mingw-w64-dev g++ cmake ninja-build ccache dpkg-dev qt6-base-dev \
        qt6-l10n-tools libstb-dev hunspell-en-us
    prepare_libraries
    prepare_sound_libraries
    export CCACHE_BASEDIR=$PWD CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    local libraries="$cache/qt;$cache/deps;$cache/hunspell-unicode;$cache/webp;$cache/uchardet;$sound_prefix"
    cross_configure . "$tree" -DCMAKE_{FIND_ROOT,PREFIX}_PATH="$libraries" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache -DBUILD_TESTING=ON \
        -DCMAKE_CROSSCOMPILING_EMULATOR=wine >/dev/null
    cmake --build "$tree" --target "$@"
}

# uninstall_commands FOLDER. Each file is named, so that uninstalling leaves alone whatever else is there.
uninstall_commands() {
    # shellcheck disable=SC2016
    find "$1" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\134'
}

make_packages() {
    need nsis
    local version dist=$PWD/build/dist stage=$tree/stage
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$tree/CMakeCache.txt")
    local name=itomaki-$version-windows
    local files=$stage/itomaki-$version

    rm -rf "$stage"
    mkdir -p "$dist"
    cmake --install "$tree" --prefix "$files" >/dev/null
    find "$files" \( -name '*.exe' -o -name '*.dll' \) -exec x86_64-w64-mingw32-strip {} +
    install -D -m 644 -t "$files/dictionaries" /usr/share/hunspell/en_US.{aff,dic}
    copy_library_licences "$files/licences"
    copy_sound_licences "$files/licences"

    cmake -E chdir "$stage" cmake -E tar cf "$dist/$name.zip" --format=zip "itomaki-$version"
    uninstall_commands "$files" >"$stage/uninstall.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$files" \
        -DUNINSTALL_COMMANDS="$stage/uninstall.nsh" -DKILOBYTES="$(du -sk "$files" | cut -f1)" \
        -DOUTPUT="$dist/$name-setup.exe" packaging/windows/installer.nsi

    # What the LGPL and the MPL ask a publisher to offer, with Itomaki's own source, so that it can be linked anew.
    tar -I 'xz -T0' --owner=0 --group=0 -cf "$dist/$name-sources.tar.xz" \
        -C "$cache/src" "$(basename "$qt_source")" "$(basename "$hunspell_source")" "$(basename "$uchardet_source")" \
        "${sound_sources[@]}" -C "$PWD" CMakeLists.txt CMakePresets.json LICENSE README.md dev app core docs packaging \
        resources tests translations
    ls "$dist/$name"*
}

case ${2:-} in
'')
    build_for_windows itomaki itomaki-cli
    make_packages
    ;;
test)
    build_for_windows all
    prepare_wine
    # CTest waits for every helper of Wine's that a test has started. So the services are started beforehand,
    # and the tests run one by one, which lets each one's desktop close.
    wineserver --persistent=30 || true
    wine wineboot >/dev/null 2>&1
    ctest --test-dir "$tree" --output-on-failure --no-tests=error --timeout 300 ${3:+-R "$3"}
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
