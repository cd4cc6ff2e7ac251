# shellcheck shell=bash
# Sourced by `./dev package`. Leaves the Debian package and the archive in build/dist.

source packaging/linux/archive.sh

need dpkg-dev file
preset=release build
mkdir -p build/dist
cpack --config build/CPackConfig.cmake -B build/deb
mv -v build/deb/*.deb build/dist/
make_archive
