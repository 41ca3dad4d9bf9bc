name: Publish a release

on:
  push:
    tags: ["v*"]
  # This builds the files as artifacts of the run, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version that pictures and citations name
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      - run: cargo xtask archive --into files
      - run: npm pack --ignore-scripts --pack-destination files
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: files

  command-line:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu, system: linux-x86_64 }
          - { runner: macos-latest, target: aarch64-apple-darwin, system: macos-arm64 }
          - { runner: macos-latest, target: x86_64-apple-darwin, system: macos-x86_64 }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, system: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --package hangtime --target "$TARGET"
        env:
          # With the C library linked in, it runs on older systems than the one that built it.
          CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - name: Pack it with its licences
        run: |
          name=hangtime-$(node --print "require('./package.json').version")-$SYSTEM
          mkdir files "$name"
          cp LICENSE crates/charts/LICENSE-DejaVu "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/hangtime.exe" "$name"
            7z a "files/$name.zip" "$name"
          else
            cp "target/$TARGET/release/hangtime" "$name"
            tar -czf "files/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: files

  publish:
    if: github.ref_type == 'tag'
    needs: [site, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: |
          notes="[The changelog]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md) lists what is new and what was corrected."
          gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --title "Hangtime ${GITHUB_REF_NAME#v}" --notes "$notes"
        env:
          GH_TOKEN: ${{ github.token }}
