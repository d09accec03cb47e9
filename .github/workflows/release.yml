name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app runs on systems as new as the one that built it, so the oldest are used.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" packaging/src/bedroll/__init__.py
      - name: Test
        if: runner.os == 'Linux'
        run: python run.py test
      - name: Build
        run: python packaging/build
      - name: Prove the Linux app
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" bash packaging/prove archive deb
      - name: Try the command line
        if: runner.os != 'Linux'
        env:
          BEDROLL: ${{ runner.os == 'macOS' && 'dist/Bedroll.app/Contents/MacOS/bedroll' || 'dist/bedroll/bedroll.exe' }}
          BEDROLL_HOME: ${{ runner.temp }}/bedroll
        run: |
          "$BEDROLL" new brigand
          "$BEDROLL" new bnb
          "$BEDROLL" pdf --all -o out.pdf
          test -s out.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*.exe
            dist/*.dmg

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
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
