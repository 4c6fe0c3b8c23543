"""Cells, units, candidate boards and positions: the vocabulary of every other layer."""
