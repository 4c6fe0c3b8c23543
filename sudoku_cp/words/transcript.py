"""A transcript as text: its steps, with their names and words as comments."""

from collections.abc import Iterator

from sudoku_cp.english import counted
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.notation.printing import head_lines, step_text, steps_text
from sudoku_cp.notation.steps import Contradiction, Key, Stage, Transcript
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.phrases import Phrases

_TAGS = {"open": "", "jammed": " (Jammed)", "locked": " (Locked)"}


def transcript_text(transcript: Transcript, *, why: bool = False, remark: str = "") -> str:
    """The grid and the stages. `why` adds the steps in words, and `remark` a last comment."""
    say = Phrases(transcript.ruleset)
    blocks = [
        head_lines(transcript.ruleset, transcript.grid),
        list(steps_text(say.shape, transcript.given)),
    ]
    placed = say.shape.board_of(transcript.grid) if why else None
    for number, stage in enumerate(transcript.stages, 1):
        blocks.append([f"Stage {number}:{_TAGS[stage.state]}", *_stage_lines(say, stage, placed)])
        if placed is not None:
            placed |= sum(1 << fill.candidate for fill in stage.fills)
    if transcript.contradiction is not None:
        blocks.append([contradiction_line(say, transcript.contradiction)])
    if remark:
        blocks.append([f"# {remark}"])
    return "\n\n".join(["\n".join(block) for block in blocks if block]) + "\n"


def closing_remark(transcript: Transcript, verdict: Verdict, *, finished: bool) -> str:
    """Why the transcript stops short of a full grid or a contradiction, if it does."""
    if not finished:
        return "Stopped here: the time limit was reached."
    if verdict != "multiple":
        return ""
    left = transcript.grid.count(BLANK) - transcript.filled.bit_count()
    return (
        "Stopped here: the puzzle has several solutions, "
        f"and none of the {counted(left, 'blank cell')} is the same in all of them."
    )


def contradiction_line(say: Phrases, ending: Contradiction) -> str:
    return f"{say.step(ending)}  # {say.contradiction(ending)}"


def key_lines(say: Phrases, key: Key, *, why: bool) -> Iterator[str]:
    first, *rest = steps_text(say.shape, key.steps)
    yield f"{first}  # {key.technique}"
    yield from rest
    if why:
        from sudoku_cp.words.keys import explain_key

        yield from (f"#   {line}" for line in explain_key(say, key))


def _stage_lines(say: Phrases, stage: Stage, placed: int | None) -> Iterator[str]:
    """The steps of a stage. Given the digits `placed` at its start, they come with their words."""
    for key in stage.keys:
        yield from key_lines(say, key, why=placed is not None)
    if placed is None:
        yield from steps_text(say.shape, stage.fills)
        return
    from sudoku_cp.words.fills import explain_fill

    for fill in stage.fills:
        yield f"{step_text(say.shape, fill)}  # {explain_fill(say, fill, placed).words}"
