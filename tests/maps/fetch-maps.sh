#!/usr/bin/env bash
# Unpacks the archives of OpenArena's maps from Debian's packages into a folder, without the game.
set -euo pipefail
folder=$(realpath -m "${1:?usage: fetch-maps.sh FOLDER}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
chmod 755 .
apt-get download openarena-081-maps openarena-088-data openarena-oacmp1
for package in ./*.deb; do dpkg -x "$package" unpacked; done
mkdir -p "$folder"
cp -L unpacked/usr/share/games/openarena/baseoa/*.pk3 "$folder"
