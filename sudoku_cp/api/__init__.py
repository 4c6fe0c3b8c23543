"""The public functions and their results: input in, an analysis, fields out."""
