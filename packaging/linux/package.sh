# shellcheck shell=bash
# Sourced by `./dev package`. Leaves the Debian package in build/dist.

need dpkg-dev file
preset=release build
cpack --config build/CPackConfig.cmake -B build/deb
mkdir -p build/dist
mv -v build/deb/*.deb build/dist/
