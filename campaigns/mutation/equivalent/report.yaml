# Mutants that no test could kill. The reasons are model-written.
