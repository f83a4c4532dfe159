# Checks a repository of Playproof content, and annotates each problem on its line.
# Copy it to .github/workflows/. It expects Playproof among the devDependencies of the repository's package.json.
name: Check content

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: check-content-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Shard ${{ matrix.shard }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      # So that one push shows every problem.
      fail-fast: false
      matrix:
        # Number them from 1. Each document is in exactly one.
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # A pack's plugins run only if named with --plugin. Do not add --trust where strangers send pull requests.
      - run: npx --no -- playproof check . --strict --github --shard ${{ matrix.shard }}/${{ strategy.job-total }}
