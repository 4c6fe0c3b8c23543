"""The same way in, a column at a time.

A record is *plain* if it holds a classic grid, perhaps a key and a name, and nothing that could be
a rule. Runs of those become arrays, with no Python object for a puzzle. The ordinary readers take
every other record, so the outcome is the same either way.
"""
