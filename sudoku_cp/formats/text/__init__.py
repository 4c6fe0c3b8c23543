"""Free text: puzzles in any mix of forms, with titles, rules and prose between them.

`scanning` finds what each line starts, `games` joins a grid with what stands under it, and `books`
gives the keys at the back to their puzzles.
"""
