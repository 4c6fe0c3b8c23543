"""A sudoku analyzer whose every answer comes with evidence."""
