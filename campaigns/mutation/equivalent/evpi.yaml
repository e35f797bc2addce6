# Mutants that no test could kill. Each entry is a `reason`, and its `mutants` as the campaign prints them.
