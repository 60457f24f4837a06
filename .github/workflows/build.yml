name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Prepare a virtual desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xauth openbox xdotool xclip poppler-utils fonts-dejavu-core libgtk-3-0t64 libasound2t64
          # Ubuntu restricts the user namespaces that the sandbox of an uninstalled Electron needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm test -- --project slow
      - name: Package
        if: runner.os != 'Linux'
        run: npm run package
      - name: Package, and try the packages
        if: runner.os == 'Linux'
        run: |
          npm run package -- --linux AppImage
          sudo env "PATH=$PATH" npm test -- --project package
      - uses: actions/upload-artifact@v4
        with:
          name: sokoban-sharp-${{ runner.os }}
          path: dist/sokoban-sharp-*
          if-no-files-found: error
