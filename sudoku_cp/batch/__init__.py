"""Batch runs: reading in chunks, workers, result files and resuming."""
