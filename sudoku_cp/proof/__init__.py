"""The checkers. They use no solver, and no table of the solvers or the techniques."""
