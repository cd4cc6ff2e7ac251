# shellcheck shell=bash disable=SC2154
# Sets up a Wine prefix in the cache, apart from the user's own, in which the programs of the build tree run.

prepare_wine() {
    need wine wine64 fonts-wine fonts-dejavu-core
    # The profile's name is not ASCII, as many users' are not.
    export WINEPREFIX=$cache/prefix USER=José WINEDEBUG=-all LC_ALL=C.UTF-8
    # No offer to download Mono or Gecko, and no entries in the host's menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=d'
    local font runtime
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    export WINEPATH="$cache/qt/bin;$runtime;/usr/x86_64-w64-mingw32/lib"
    # Qt's offscreen platform knows no fonts on Windows. Wine passes this on without the first four letters.
    export WINEQT_QPA_FONTDIR=C:/testfonts
    export DICPATH=Z:/usr/share/hunspell

    [[ ! -e $WINEPREFIX/ready ]] || return 0
    wine wineboot --init
    wine winecfg -v win10
    # Otherwise Qt settles on a font for mathematics, in which line edits show no text.
    for font in 'MS Shell Dlg' 'Segoe UI'; do
        wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v "$font" /d 'DejaVu Sans' /f
    done
    install -D -t "$WINEPREFIX/drive_c/testfonts" /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    wineserver --wait
    touch "$WINEPREFIX/ready"
}
