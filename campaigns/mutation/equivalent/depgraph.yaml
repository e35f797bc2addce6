# Mutants that no test could kill. Each entry is a `reason`, and its `mutants` as the campaign prints them.
- reason: Joined to a path, both mean the same folder.
  mutants:
    - 'sources.ts: return sourcePaths(root, «"." → ""»)'
- reason: JSON.parse decodes a buffer as UTF-8 itself.
  mutants:
    - 'workspace.ts: readFileSync(manifest, «"utf8" → ""»),'
