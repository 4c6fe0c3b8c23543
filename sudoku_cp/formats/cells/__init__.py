"""From cells as they were written to a grid, wherever they were found."""
