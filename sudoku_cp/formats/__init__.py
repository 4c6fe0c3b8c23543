"""Text in, positions out, and back."""
