name: Soak

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      duration:
        description: How long each shard runs, up to 5h
        default: 20m

permissions:
  contents: read

jobs:
  soak:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: corepack pnpm install --frozen-lockfile
      # The nights add up for as long as the commit stays the same.
      - uses: actions/cache@v4
        with:
          path: out/soak
          key: soak-${{ github.sha }}-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: soak-${{ github.sha }}-${{ matrix.shard }}-
      - run: corepack pnpm mmm verify --soak "$DURATION" --shard "$SHARD"
        env:
          DURATION: ${{ inputs.duration || '20m' }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: soak-${{ matrix.shard }}
          overwrite: true
          path: |
            out/soak
            corpus

  report:
    needs: soak
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: corepack pnpm install --frozen-lockfile
      - uses: actions/download-artifact@v4
        with:
          pattern: soak-*
          merge-multiple: true
      - name: Add up the shards
        run: |
          {
            echo '```'
            corepack pnpm --silent mmm verify --show soak || status=$?
            echo '```'
          } >>"$GITHUB_STEP_SUMMARY"
          exit "${status:-0}"
