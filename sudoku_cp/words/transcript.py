"""A transcript as text: its steps, with their names and words as comments."""

from collections.abc import Iterable, Sequence

from sudoku_cp.english import counted
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.notation.printing import head_lines, steps_text
from sudoku_cp.notation.steps import Contradiction, Key, Transcript
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.phrases import Phrases

_TAGS = {"open": "", "jammed": " (Jammed)", "locked": " (Locked)"}


def transcript_text(
    transcript: Transcript, *, words: Iterable[Sequence[str]] = (), remark: str = ""
) -> str:
    """The grid and the stages. `words` are those of each move, and `remark` a last comment."""
    say, told = Phrases(transcript.ruleset), iter(words)
    blocks = [
        head_lines(transcript.ruleset, transcript.grid, assumes_unique=transcript.assumes_unique),
        list(steps_text(say.shape, transcript.given)),
    ]
    for number, stage in enumerate(transcript.stages, 1):
        lines = [f"Stage {number}:{_TAGS[stage.state]}"]
        for key in stage.keys:
            lines += [*key_lines(say, key), *(f"#   {line}" for line in next(told, ()))]
        fills = steps_text(say.shape, stage.fills)
        lines += ["  # ".join([fill, *next(told, ())]) for fill in fills] if words else fills
        blocks.append(lines)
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


def key_lines(say: Phrases, key: Key) -> list[str]:
    from sudoku_cp.words.moves import key_title

    first, *rest = steps_text(say.shape, key.steps)
    return [f"{first}  # {key_title(say, key)}", *rest]
