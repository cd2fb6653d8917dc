# Builds the downloads for a version's tag, attaches them to a release, and publishes the site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    # A failure on the other systems must not hold back the downloads that Linux builds.
    continue-on-error: ${{ matrix.system != 'linux' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup default 1.95.0
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64-win32
      - run: cargo xtask dist
      - if: matrix.system == 'windows'
        run: 7z x -ounpacked target/dist/baawa-windows-x86_64.zip && unpacked/baawa.exe --version
      - if: matrix.system != 'windows'
        run: tar -xzf target/dist/baawa-*.tar.gz && baawa/baawa --version
      - if: matrix.system != 'windows'
        uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: ${{ matrix.system == 'linux' && 'target/dist/*' || 'target/dist/baawa-macos-*' }}
          if-no-files-found: error
      - if: matrix.system == 'linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./baawa*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
