"""Steps in plain words."""
