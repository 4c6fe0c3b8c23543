"""New unique puzzles: drawn at random, or searched for to order."""
