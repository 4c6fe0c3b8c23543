"""A grid with several solutions, in words."""

from sudoku_cp.analysis.diagnosis.findings import Diagnosis
from sudoku_cp.analysis.theorems import reasons_against_uniqueness
from sudoku_cp.english import counted, sentence
from sudoku_cp.geometry.cells import each_cell
from sudoku_cp.notation.printing import digits_text
from sudoku_cp.words.diagnosis.account import Account
from sudoku_cp.words.marks import Marks
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.verdicts import reason_text


def tell_of_solutions(account: Account, say: Phrases, found: Diagnosis) -> None:
    if not (options := found.options):
        if found.givens_verdict == "multiple":
            fitting = "only one fits" if found.verdict == "unique" else "several fit"
            work = f", and {fitting} your work" * found.position.has_work
            account.summary = f"Not unique: the puzzle has several solutions{work}."
        return
    grid = "even with your work, the grid" if found.position.has_work else "the grid"
    account.summary = (
        f"Not unique: {grid} has {'' if found.exact else 'at least '}"
        f"{counted(found.count, 'solution')}, which differ in {len(options)} cells."
    )
    account.marks = Marks("differs between solutions", varying=found.varying)
    for reason in reasons_against_uniqueness(found.position):
        account.advise(sentence(reason_text(say, reason)))
    if found.forced:
        account.advise(f"The same in every solution: {' '.join(map(say.clue, found.forced))}")
    partial = [
        f"{say.cell(cell)}:{digits_text(say.shape, say.shape.digits_at(found.varying, cell))}"
        for cell, digits in options.items()
        if len(digits) < say.shape.size
    ]
    if partial:
        rest = "; the rest take any digit" if len(partial) < len(options) else ""
        account.advise(f"What the marked cells can take: {' '.join(partial)}{rest}")
    if found.swaps:
        which = "groups" if found.compared_all else "groups found"
        account.advise(f"The smallest {which} whose digits can be swapped in a solution:")
        account.advise(*(f"  {say.cells(each_cell(group))}" for group in found.swaps))
