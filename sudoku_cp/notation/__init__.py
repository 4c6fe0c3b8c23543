"""SP Notation: steps, their text, and a checker that needs no solver."""
