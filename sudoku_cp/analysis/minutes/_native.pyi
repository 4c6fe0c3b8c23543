"""The simulated players in C."""

def total_looks(undecided: bytes, players: int, slack: float, /) -> list[float]:
    """The sum over the players of each fill's looks. The board is 92 bytes, the lowest first."""
