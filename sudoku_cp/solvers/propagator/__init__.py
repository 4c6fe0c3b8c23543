"""The propagator: a backtracking search in C, for any size and any constraints."""
