"""Rules that are only drawn, in any editor.

A format gives its `figures`. Those become `marks`, such as a line through cells or a dot between
two, and `reading` gives each the rule that the prose states for it.
"""
