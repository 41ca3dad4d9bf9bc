#!/usr/bin/env bash
# Unpacks Debian's MediaWiki into a folder. Installing it would pull in a web server.
set -euo pipefail
folder=$(realpath -m "${1:?usage: fetch-mediawiki.sh FOLDER}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
chmod 755 .
apt-get download mediawiki mediawiki-classes
for package in ./*.deb; do dpkg -x "$package" unpacked; done
mkdir -p "$folder"
cp -a unpacked/usr/share/mediawiki/. "$folder"
