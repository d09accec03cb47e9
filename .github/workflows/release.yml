name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" packaging/src/bedroll/__init__.py

  linux:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, python: "3.14" }
          # The newest Qt for Debian 12 on Arm is 6.8.0, which stops at this Python.
          - { runner: ubuntu-24.04-arm, python: "3.13" }
    runs-on: ${{ matrix.runner }}
    # An app runs on systems as new as the one that built it, so this is Debian 12.
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: python run.py test
      - run: python packaging/build
      - run: bash packaging/prove archive deb
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz

  windows:
    needs: version
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: choco install nsis --yes --no-progress
      - run: python run.py test
      - run: python packaging/build
      - run: python packaging/trials/windows.py dist/*-setup.exe
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: dist/*-setup.exe

  macos:
    needs: version
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          # The last Qt whose bindings are built for macOS 14 stops at this Python.
          python-version: "3.13"
      - run: python run.py test
      - run: python packaging/build
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          if-no-files-found: error
          path: dist/*.dmg

  start-on-macos:
    needs: macos
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          name: macos
          path: dist
      - name: Start the app from its disk image
        run: |
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "$RUNNER_TEMP/image/Bedroll.app"
          python packaging/trials/app.py "$RUNNER_TEMP/image/Bedroll.app/Contents/MacOS/bedroll"

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, start-on-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd dist && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/* SHA256SUMS
