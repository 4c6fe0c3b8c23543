"""Rulesets, the tables that they compile to, and positions."""
