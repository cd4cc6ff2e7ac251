# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, once, in a cache outside the checkout.
# The system's moc and rcc serve this Qt too, since both come from the same source.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/itomaki/windows
qt_source=$cache/src/qtbase
zip_source=$cache/src/libzip-1.7.3
hunspell_source=$cache/src/hunspell
webp_source=$cache/src/libwebp
uchardet_source=$cache/src/uchardet

# cross_configure SOURCE TREE [OPTION...]
cross_configure() {
    cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release \
        --toolchain "$PWD/packaging/windows/mingw.cmake" -DZLIB_USE_STATIC_LIBS=ON \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)/cmake" "${@:3}"
}

# Runs apt-get on the source packages of the system's mirrors, with lists of its own so that it needs no root.
source_apt() {
    local state=$cache/apt
    mkdir -p "$state"/{parts,lists/partial,cache/archives/partial}
    [[ ! -f /etc/apt/sources.list ]] || sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$state/parts/src.list"
    [[ ! -f /etc/apt/sources.list.d/debian.sources ]] ||
        sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >"$state/parts/src.sources"
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$state/parts" \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" "$@"
}

# fetch_source PACKAGE FOLDER. The folder gets its name last, so that one cut short is not taken for whole.
fetch_source() {
    [[ ! -d $2 ]] || return 0
    local download=$cache/src/download
    rm -rf "$download"
    mkdir -p "$download"
    source_apt update
    (cd "$download" && source_apt source --download-only "$1" && dpkg-source -x ./*.dsc unpacked >/dev/null)
    mv "$download/unpacked" "$2"
    rm -r "$download"
}

# build_library SOURCE TREE PREFIX [OPTION...]
build_library() {
    cross_configure "$1" "$2" -DCMAKE_INSTALL_PREFIX="$3" "${@:4}"
    cmake --build "$2"
    DESTDIR=$2/staged cmake --install "$2" >/dev/null
    mv "$2/staged$3" "$3"
    rm -r "$2"
}

build_qt() {
    # Debian's source lacks the headers that tablet events need. Itomaki uses none of the rest.
    local unused=(tabletevent dbus dynamicgl glib icu network opengl pkg_config printsupport sql vulkan xml zstd)
    local bundled=(doubleconversion freetype harfbuzz jpeg libb2 pcre2 png textmarkdownreader zlib)
    local feature options=()
    for feature in "${unused[@]}" "${bundled[@]/#/system_}"; do
        options+=("-DFEATURE_$feature=OFF")
    done
    echo "Building Qt for Windows in $cache. This is done once, and takes about half an hour on two cores."
    build_library "$qt_source" "$cache/build-qt" "$cache/qt" "${options[@]}" -DINPUT_opengl=no \
        -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_QMAKE_DEVICE_OPTIONS=CROSS_COMPILE=x86_64-w64-mingw32-
}

build_libzip() {
    build_library "$zip_source" "$cache/build-zip" "$cache/deps" \
        -DBUILD_{DOC,EXAMPLES,REGRESS,SHARED_LIBS,TOOLS}=OFF \
        -DENABLE_{BZIP2,COMMONCRYPTO,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
}

build_libwebp() {
    build_library "$webp_source" "$cache/build-webp" "$cache/webp" -DBUILD_SHARED_LIBS=OFF \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,EXTRAS,GIF2WEBP,IMG2WEBP,LIBWEBPMUX,VWEBP,WEBPINFO,WEBPMUX}=OFF
}

build_uchardet() {
    build_library "$uchardet_source" "$cache/build-uchardet" "$cache/uchardet" -DBUILD_{BINARY,SHARED_LIBS}=OFF \
        -DTARGET_ARCHITECTURE=x86_64
}

# Its own build wants autotools, for no more than this.
build_hunspell() {
    local objects=$cache/build-hunspell
    mkdir -p "$objects/staged/lib"
    install -D -m 644 -t "$objects/staged/include" "$hunspell_source"/src/hunspell/*.{h,hxx}
    cp -r "$hunspell_source/src/hunspell" "$objects/src"
    # It opens a path that is not ASCII only when built by Microsoft's compiler, though MinGW can too.
    sed -i 's/^#if defined(_WIN32) && defined(_MSC_VER)$/#if defined(_WIN32)/' "$objects/src/csutil.cxx"
    (cd "$objects" && x86_64-w64-mingw32-g++-posix -c -O2 -w -DHUNSPELL_STATIC src/*.cxx)
    x86_64-w64-mingw32-ar rcs "$objects/staged/lib/libhunspell.a" "$objects"/*.o
    mv "$objects/staged" "$cache/hunspell-unicode"
    rm -r "$objects"
}

prepare_libraries() {
    fetch_source hunspell "$hunspell_source"
    fetch_source qt6-base "$qt_source"
    fetch_source libzip "$zip_source"
    fetch_source libwebp "$webp_source"
    fetch_source uchardet "$uchardet_source"
    [[ -d $cache/uchardet ]] || build_uchardet
    [[ -d $cache/webp ]] || build_libwebp
    [[ -d $cache/hunspell-unicode ]] || build_hunspell
    [[ -d $cache/qt ]] || build_qt
    [[ -d $cache/deps ]] || build_libzip
}

# copy_library_licences FOLDER
copy_library_licences() {
    local qt zip hunspell
    hunspell=$(dpkg-parsechangelog -l "$hunspell_source/debian/changelog" -S Version)
    qt=$(dpkg-parsechangelog -l "$qt_source/debian/changelog" -S Version)
    zip=$(dpkg-parsechangelog -l "$zip_source/debian/changelog" -S Version)
    sed "s/@qt@/$qt/; s/@zip@/$zip/; s/@hunspell@/$hunspell/" \
        packaging/windows/licences.txt.in >"$1/README.txt"
    cp "$qt_source"/LICENSES/{{GPL,LGPL}-3.0-only,GPL-2.0-or-later,Apache-2.0}.txt "$1"
    cp "$qt_source/debian/copyright" "$1/LICENSE-Qt.txt"
    cp "$zip_source/LICENSE" "$1/LICENSE-libzip.txt"
    cat "$webp_source"/{COPYING,PATENTS} >"$1/LICENSE-libwebp.txt"
    cat "$hunspell_source"/{license.hunspell,license.myspell,COPYING.MPL} >"$1/LICENSE-Hunspell.txt"
    cp "$uchardet_source/COPYING" "$1/LICENSE-uchardet.txt"
    cp /usr/share/doc/hunspell-en-us/copyright "$1/LICENSE-en_US.txt"
    cp /usr/share/doc/libz-mingw-w64/copyright "$1/LICENSE-zlib.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/LICENSE-GCC.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$1/LICENSE-MinGW-w64.txt"
}
