# Mutants that no test could kill. The reasons are model-written.
- reason: Plot takes a channel whose values are all colours as it stands, whether or not it is told to.
  mutants:
    - 'charts/waterfall.ts: color: «{ type: "identity" } → {}»,'
- reason: Only the decimal exponent of the sum is used, and its sign does not change that.
  mutants:
    - "format.ts: const size = values.reduce((sum, value) => «sum + Math.abs(value) → sum - Math.abs(value)», 0);"
