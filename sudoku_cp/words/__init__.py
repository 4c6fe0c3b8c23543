"""Evidence in sentences."""
