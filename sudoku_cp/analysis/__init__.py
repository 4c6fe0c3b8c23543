"""The analyses behind the public API, where the solvers and the rules meet."""
