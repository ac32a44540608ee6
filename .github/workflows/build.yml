# Tests every push on three systems. A tag such as v1.2.3 also gets its archives and the web game.
name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo test --locked --workspace

  archive:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        # An older Linux, so that the game runs on older C libraries too.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libudev-dev
      - run: cargo xtask dist --features gamepad
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  publish:
    needs: archive
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      id-token: write
      pages: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
