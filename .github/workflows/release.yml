name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          # In this container, so that it runs with any C library from glibc 2.28 on.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # So that it runs with no Visual C++ runtime installed.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - name: Install rustup, which the container lacks
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install && rustup target add "$TARGET"
      - run: cargo xtask notices
      - run: cargo build --locked --release --target "$TARGET" --package marble-escape --package pacman-meet --package two-coins
      - name: Pack the commands with the manual and its examples
        run: |
          name=lockstep-$TARGET
          mkdir "$name" archives
          cp -R LICENSE README.md docs testdata "$name"
          cp crates/marble-escape/NOTICES.txt "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/"$TARGET"/release/{marble-escape,pacman-meet,two-coins}.exe "$name"
            7z a "archives/$name.zip" "$name"
          else
            cp target/"$TARGET"/release/{marble-escape,pacman-meet,two-coins} "$name"
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - name: Put each command in a wheel
        run: |
          for command in marble-escape pacman-meet two-coins; do
            manifest=crates/$command/Cargo.toml
            pipx run maturin build --release --target "$TARGET" --manifest-path "$manifest" --out archives
            if [ "$RUNNER_OS" = Linux ]; then pipx run maturin sdist --manifest-path "$manifest" --out archives; fi
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum ./*.tar.gz ./*.zip ./*.whl > SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" ./*.tar.gz ./*.zip ./*.whl SHA256SUMS
