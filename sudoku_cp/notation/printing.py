"""Writes transcripts."""

from collections.abc import Iterator

from sudoku_cp.board.candidates import board_of
from sudoku_cp.board.cells import BLANK, grid_rows
from sudoku_cp.notation.steps import Contradiction, Key, Stage, Transcript

_TAGS = {"open": "", "jammed": " (Jammed)", "locked": " (Locked)"}


def transcript_text(transcript: Transcript, *, why: bool = False, remark: str = "") -> str:
    """The nine rows and the stages. `why` adds the steps in words, and `remark` a last comment."""
    blocks = [grid_rows(transcript.grid.replace(BLANK, "0")), list(map(str, transcript.given))]
    placed = board_of(transcript.grid) if why else None
    for number, stage in enumerate(transcript.stages, 1):
        blocks.append([f"Stage {number}:{_TAGS[stage.state]}", *stage_lines(stage, placed)])
        if placed is not None:
            placed |= sum(1 << fill.candidate for fill in stage.fills)
    if transcript.contradiction is not None:
        blocks.append([contradiction_line(transcript.contradiction)])
    if remark:
        blocks.append([f"# {remark}"])
    return "\n\n".join(["\n".join(block) for block in blocks if block]) + "\n"


def contradiction_line(ending: Contradiction) -> str:
    return f"{ending}  # {ending.cause}"


def stage_lines(stage: Stage, placed: int | None = None) -> Iterator[str]:
    """The steps of a stage. Given the digits `placed` at its start, they come with their words."""
    for key in stage.keys:
        yield from key_lines(key, why=placed is not None)
    if placed is None:
        yield from map(str, stage.fills)
        return
    from sudoku_cp.words.fills import explain_fill

    for fill in stage.fills:
        yield f"{fill}  # {explain_fill(fill, placed).words}"


def key_lines(key: Key, *, why: bool) -> Iterator[str]:
    first, *rest = key.steps
    yield f"{first}  # {key.technique}"
    yield from map(str, rest)
    if why:
        from sudoku_cp.words.keys import explain_key

        yield from (f"#   {line}" for line in explain_key(key))
