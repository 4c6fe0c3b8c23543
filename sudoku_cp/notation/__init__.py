"""SP Notation: steps, and their text."""
