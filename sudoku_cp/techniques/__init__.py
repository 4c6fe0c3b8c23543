"""The rule engine: deductions that a person can follow. It imports no solver."""
