# shellcheck shell=bash
# Makes the archive that runs from any folder, with every library but the C library.

# bundle_libraries FOLDER. Copies what its programs and plugins load into lib, and prints where each came from.
bundle_libraries() {
    local name path
    mkdir "$1/lib"
    find "$1" -type f \( -name '*.so' -o -executable \) -exec ldd {} + | awk '$2 == "=>" { print $1, $3 }' | sort -u |
        while read -r name path; do
            [[ $(package_of "$path") != libc6 ]] || continue
            install -m 644 "$path" "$1/lib/$name"
            echo "$path"
        done
}

# With a merged /usr, dpkg knows a file by either of its paths.
package_of() {
    local path
    path=$(realpath "$1")
    { dpkg-query -S "$path" || dpkg-query -S "${path#/usr}"; } 2>/dev/null | cut -d: -f1
}

# copy_package_licences FOLDER FILE...
copy_package_licences() {
    local file package
    for file in "${@:2}"; do
        package=$(package_of "$file")
        install -D -m 644 "/usr/share/doc/$package/copyright" "$1/packages/$package.txt"
        dpkg-query -W -f '${source:Package}=${source:Version}\n' "$package"
    done | sort -u >"$1/sources.txt"
    cp -rL /usr/share/common-licenses "$1"
}

make_archive() {
    need patchelf xz-utils
    local version plugins name files bundled
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/CMakeCache.txt)
    plugins=$(qtpaths6 --query QT_INSTALL_PLUGINS)
    name=itomaki-$version
    files=build/archive/$name
    # X11 alone, which Wayland desktops also serve, and without OpenGL, so that no driver of the system's is loaded.
    local wanted=(platforms/libq{xcb,offscreen,minimal}.so imageformats/libq{gif,ico,jpeg}.so
        platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)

    rm -rf build/archive
    install -D -s -t "$files" build/bin/itomaki{,-cli}
    install -D -m 644 -t "$files/dictionaries" /usr/share/hunspell/en_US.{aff,dic}
    install -D -m 644 resources/icons/app-256.png "$files/itomaki.png"
    install -D -m 644 -t "$files/licences" packaging/LICENSE-stb.txt resources/font/LICENSE-*.txt
    install -m 644 LICENSE "$files/licences/LICENSE-Itomaki.txt"
    install -m 644 packaging/linux/archive-licences.txt "$files/licences/README.txt"
    mkdir "$files/plugins"
    (cd "$plugins" && cp --parents "${wanted[@]}" "$OLDPWD/$files/plugins")
    printf '[Paths]\nPlugins=plugins\n' >"$files/qt.conf"

    mapfile -t bundled < <(bundle_libraries "$files")
    copy_package_licences "$files/licences" "${bundled[@]}" "${wanted[@]/#/$plugins/}" /usr/share/hunspell/en_US.dic
    # Not LD_LIBRARY_PATH, which a paint program that Itomaki starts would inherit.
    patchelf --set-rpath "\$ORIGIN/lib" "$files"/itomaki{,-cli}
    patchelf --set-rpath "\$ORIGIN" "$files"/lib/*
    patchelf --set-rpath "\$ORIGIN/../../lib" "$files"/plugins/*/*

    tar -C build/archive --owner=0 --group=0 -I 'xz -T0' -cf "build/dist/$name-linux-$(uname -m).tar.xz" "$name"
    ls "build/dist/$name-linux-"*
}
