"""Cells, digits and candidates, and the shape of a grid. It knows no rule."""
