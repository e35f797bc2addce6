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
  # Later versions ask for Node 22. npm passes over them by itself.
  date-holidays-parser>date-chinese: 2.2.0
