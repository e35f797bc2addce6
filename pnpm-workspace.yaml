packages:
  - packages/*
  - bench
  - campaigns

# Lets `corepack pnpm test` and `corepack pnpm demo` work as the first command on a fresh clone.
verifyDepsBeforeRun: install
engineStrict: true
strictDepBuilds: true
allowBuilds:
  esbuild: false
overrides:
  knip>strip-json-comments: 5.0.3
