# shellcheck shell=bash
# The libraries for sound, all static and in one prefix. Sourced after libraries.sh, whose cache and functions it uses.

sound_prefix=${cache:?}/sound
sound_sources=(libogg libvorbis flac opus mpg123 lame libsndfile libsoxr libebur128 libsdl2)

# with_cmake SOURCE [OPTION...]
with_cmake() {
    local tree=$cache/build-sound/${1%%/*}
    cross_configure "$cache/src/$1" "$tree" -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH,PREFIX_PATH}="$sound_prefix" \
        -DBUILD_{SHARED_LIBS,TESTING,TESTS,PROGRAMS,EXAMPLES,DOCS}=OFF -DCMAKE_C_FLAGS_RELEASE='-O2 -w -DNDEBUG' "${@:2}"
    cmake --build "$tree" --target install
}

# with_configure SOURCE [OPTION...]. On a copy, since it may write its scripts anew.
with_configure() {
    local tree=$cache/build-sound/$1
    cp -a "$cache/src/$1" "$tree"
    (cd "$tree" && autoreconf -fi && ./configure -q --host=x86_64-w64-mingw32 --prefix="$sound_prefix" --disable-shared \
        CFLAGS='-O2 -w' "${@:2}" && make -s -j "$(nproc)" install)
}

# Not every mirror has the signature file that its source package lists, so the two archives are fetched by themselves.
fetch_mpg123() {
    [[ ! -d $cache/src/mpg123 ]] || return 0
    local download=$cache/src/download
    rm -rf "$download"
    mkdir -p "$download/unpacked"
    source_apt update
    (cd "$download" && source_apt source --download-only --tar-only mpg123 && source_apt source --download-only --diff-only mpg123 &&
        tar -C unpacked --strip-components=1 -xf ./*.orig.tar.* && tar -C unpacked -xf ./*.debian.tar.* &&
        dpkg-source --before-build unpacked)
    mv "$download/unpacked" "$cache/src/mpg123"
    rm -r "$download"
}

prepare_sound_libraries() {
    local name
    fetch_mpg123
    for name in "${sound_sources[@]}"; do
        fetch_source "$name" "$cache/src/$name"
    done
    [[ ! -f $sound_prefix/complete ]] || return 0
    need autoconf automake libtool libltdl-dev make gettext pkg-config
    rm -rf "$cache/build-sound" "$sound_prefix"
    mkdir "$cache/build-sound"
    with_cmake libogg
    with_cmake libvorbis
    with_cmake flac -DBUILD_CXXLIBS=OFF -DINSTALL_MANPAGES=OFF -DWITH_{STACK_PROTECTOR,FORTIFY_SOURCE}=OFF
    # MinGW has the fortified functions only in a DLL.
    with_configure opus --disable-{doc,extra-programs,stack-protector,hardening} CPPFLAGS=-D_FORTIFY_SOURCE=0
    with_configure mpg123 --with-audio=dummy --with-network=none
    # libsndfile reads MP3 only if it can write it too.
    with_configure lame --disable-{frontend,decoder,gtktest}
    with_cmake libsndfile -DINSTALL_MANPAGES=OFF -DENABLE_{CPACK,PACKAGE_CONFIG}=OFF -DCMAKE_C_FLAGS=-DFLAC__NO_DLL
    with_cmake libsoxr -DWITH_{OPENMP,LSR_BINDINGS}=OFF
    with_cmake libebur128
    with_cmake libsdl2 -DSDL_{SHARED,TEST,RENDER,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,OPENGL,OPENGLES,VULKAN,DIRECTX}=OFF
    touch "$sound_prefix/complete"
    rm -r "$cache/build-sound"
}

# copy_sound_licences FOLDER
copy_sound_licences() {
    local name
    for name in "${sound_sources[@]}"; do
        cp "$cache/src/$name/debian/copyright" "$1/LICENSE-$name.txt"
    done
    cp /usr/share/common-licenses/LGPL-2.1 "$1/LGPL-2.1.txt"
}
