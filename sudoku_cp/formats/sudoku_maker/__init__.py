"""Sudoku Maker. Its custom code is never run."""
