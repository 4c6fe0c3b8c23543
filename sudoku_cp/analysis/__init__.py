"""Where the solvers and the techniques meet: positions in, typed evidence out."""
