"""Holds our counts of solutions to those of Interactive Sudoku Solver, on seeded random strings.

    python scripts/compare_with_iss.py PATH_TO_ISS [--rounds 20] [--seed 0] [--record FILE]

It needs Node. The strings have the edge cases on purpose: short lines, closed loops, repeated cells
and repeated clues. Where we refuse one that ISS solves, that is counted; another count is a fault.
"""

import argparse
import base64
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import sudoku_cp

_LIMIT = 3000
# Past 4x4, some digits of one solution are given, which keeps the counts small and above 0.
_ISS = """
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const vm = await import("node:vm");
const solver = new (await import(process.argv[1])).SimpleSolver();
for await (const line of (await import("node:readline")).createInterface(process.stdin)) {
  let [text, given] = JSON.parse(line), count = null;
  const work = () => {
    const solution = given.length && solver.solution(text);
    if (solution) text += "." + given.map((cell) => `~${cell}_${solution.valueAt(cell)}`).join("");
    count = solver.countSolutions(text, Number(process.argv[2]));
  };
  // It never ends on some lines that meet themselves.
  try { vm.runInNewContext("work()", { work }, { timeout: 1000 }); } catch {}
  console.log(JSON.stringify([text, count]));
}
"""
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


class Setter:
    """Makes up the arguments of items."""

    def __init__(self, rng: Random, size: int) -> None:
        self.rng, self.size = rng, size
        self.names = [f"R{row + 1}C{column + 1}" for row in range(size) for column in range(size)]

    def line(self, fewest: int = 1, most: int = 6) -> str:
        """A king's walk, which now and then steps on itself or ends where it began."""
        rng, size = self.rng, self.size
        cells, length = [rng.randrange(size * size)], rng.randint(fewest, most)
        while len(cells) < length:
            row, column = (at + rng.randint(-1, 1) for at in divmod(cells[-1], size))
            is_new = row * size + column not in cells
            if 0 <= row < size and 0 <= column < size and (is_new or rng.random() < 0.03):
                cells.append(row * size + column)
        cells += cells[: len(cells) > 2 and rng.random() < 0.15]
        return "~".join(self.names[cell] for cell in cells)

    def cells(self, count: int) -> str:
        return "~".join(self.rng.sample(self.names, count))

    def digit(self) -> int:
        return self.rng.randint(1, self.size)

    def ends(self, most: int) -> str:
        clues = [self.rng.choice(["", str(self.rng.randint(1, most))]) for _ in range(2)]
        return f"{self.rng.choice('RC')}{self.rng.randint(1, 2)}~{'~'.join(clues)}"

    def table(self, *, is_symmetric: bool) -> str:
        pairs = [(a, b) for a in range(self.size) for b in range(self.size)]
        allowed = {pair: self.rng.random() < 0.7 for pair in pairs}
        bits = [allowed[(min(p), max(p)) if is_symmetric else p] for p in pairs]
        sixes = (bits[start : start + 6] for start in range(0, len(bits), 6))
        return "".join(_BASE64[sum(bit << at for at, bit in enumerate(six))] for six in sixes)

    def old_table(self, *, is_symmetric: bool) -> str:
        return self.table(is_symmetric=is_symmetric).translate(str.maketrans("-_", "_-"))

    def pattern(self, depth: int = 2) -> str:
        atoms = [".", ".", "1", "[23]", "[^1]", "[2-4]"]
        atoms += [f"({self.pattern(depth - 1)}|{self.pattern(depth - 1)})"] * 2 if depth else []
        counts = ["", "", "*", "+", "?", "{2}", "{1,}", "{0,2}", "+?"]
        parts = range(self.rng.randint(depth // 2, 3))
        return "".join(self.rng.choice(atoms) + self.rng.choice(counts) for _ in parts)

    def machine(self) -> str:
        """Four states, in the packed form or the plain one, with a symbol for a break."""
        rng, symbols, is_packed = self.rng, self.size + 1, self.rng.random() < 0.5
        bits = f"{is_packed:02b}0001{symbols - 1:04b}1001{rng.randrange(4):02b}"
        bits += "" if is_packed else "0101"
        for _ in range(4):
            taken = [s for s in range(symbols) if s == self.size or rng.random() < 0.8]
            if is_packed:
                bits += f"{sum(1 << symbol for symbol in taken):0{symbols}b}"
                bits += "".join(f"{rng.randrange(4):02b}" for _ in taken)
            else:
                taken += rng.choices(taken, k=2)
                width = (symbols - 1).bit_length()
                bits += f"{len(taken):05b}"
                bits += "".join(f"{symbol:0{width}b}{rng.randrange(4):02b}" for symbol in taken)
        bits += "0" * (-len(bits) % 8)
        return packed(int(bits, 2).to_bytes(len(bits) // 8))

    def weighted_sum(self) -> str:
        weights = "_".join(str(self.rng.randint(-2, 3)) for _ in range(3))
        return f"Sum~{self.rng.randint(-2, 9)}_=_{weights}~{self.cells(3)}"

    def nested(self) -> str:
        return self.rng.choice([ITEMS[name] for name in ITEMS if name not in _NOT_NESTED])(self)


def packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


_ONLY_9X9 = ("Entropic", "GlobalEntropy", "GlobalMod", "DutchFlatmates")
_NOT_NESTED = (*_ONLY_9X9, "Or", "And", "Replicate")
ITEMS: dict[str, Callable[[Setter], str]] = {
    "Given": lambda s: f"~{s.cells(1)}_{s.digit()}_{s.digit()}",
    "Thermo": lambda s: f"Thermo~{s.line(1, 3)}",
    "Cage": lambda s: f"Cage~{s.rng.randint(0, 9)}~{s.line(2, 3)}",
    "Arrow": lambda s: f"Arrow~{s.line(2, 4)}",
    "Between": lambda s: f"Between~{s.line(2, 4)}",
    "Renban": lambda s: f"Renban~{s.line(1, 4)}",
    "RegionSumLine": lambda s: f"RegionSumLine~{s.line()}",
    "Sandwich": lambda s: f"Sandwich~{s.rng.choice([0, 2, 3, 5])}~R{s.rng.randint(1, 2)}",
    "Quad": lambda s: f"Quad~R1C{s.rng.randint(1, 2)}~{s.digit()}~{s.digit()}",
    "LittleKiller": lambda s: f"LittleKiller~{s.rng.randint(4, 9)}~R1C{s.rng.randint(2, 3)}",
    "Entropic": lambda s: f"Entropic~{s.line(1, 12)}",
    "GlobalEntropy": lambda s: "GlobalEntropy",
    "GlobalMod": lambda s: "GlobalMod",
    "DutchFlatmates": lambda s: "DutchFlatmates",
    "Modular": lambda s: f"Modular~{s.rng.randint(1, 5)}~{s.line(1, 8)}",
    "Zipper": lambda s: f"Zipper~{s.line(1, 7)}",
    "SumLine": lambda s: f"SumLine~{s.rng.randint(3, 10)}~{s.line(1, 9)}",
    "SumLoop": lambda s: f"SumLine~{s.rng.randint(3, 10)}~{s.line(1, 9)}~LOOP",
    "DoubleArrow": lambda s: f"DoubleArrow~{s.line(2)}",
    "Lockout": lambda s: f"Lockout~{s.rng.randint(0, 3)}~{s.line(2, 5)}",
    "Skyscraper": lambda s: f"Skyscraper~{s.ends(4)}",
    "XSum": lambda s: f"XSum~{s.ends(s.size * (s.size + 1) // 2)}",
    "NumberedRoom": lambda s: f"NumberedRoom~{s.ends(s.size)}",
    "HiddenSkyscraper": lambda s: f"HiddenSkyscraper~{s.ends(s.size)}",
    "GreaterThan": lambda s: f"GreaterThan~{s.line(2, 5)}",
    "Indexing": lambda s: f"Indexing~{s.rng.choice('RC')}~{s.line(1, 4)}",
    "CountingCircles": lambda s: f"CountingCircles~{s.cells(s.rng.choice([1, 3, 4, 6, 13]))}",
    "Pair": lambda s: f"Pair~{s.table(is_symmetric=False)}~_a%20b~{s.line(1, 4)}~~{s.line(2, 3)}",
    "PairX": lambda s: f"PairX~{s.table(is_symmetric=True)}~_~{s.line(1, 3)}",
    "Binary": lambda s: f"Binary~{s.old_table(is_symmetric=False)}~_~{s.line(2, 4)}",
    "BinaryX": lambda s: f"BinaryX~{s.old_table(is_symmetric=True)}~_~{s.line(2, 3)}",
    "Regex": lambda s: f"Regex~{packed(s.pattern().encode())}~{s.line()}~~{s.line(3, 4)}",
    "NFA": lambda s: f"NFA~{s.machine()}~_~{s.line(1, 4)}" + s.rng.choice(["", "~-~R1C1", "~-"]),
    "Sum": Setter.weighted_sum,
    "EqualSum": lambda s: f"EqualSum~{s.line(1, 3)}~-~{s.line(2, 3)}~-~{s.line(2, 2)}",
    "SameValues": lambda s: f"SameValues~2~{s.cells(s.rng.choice([2, 4, 6]))}",
    "ValueIndexing": lambda s: f"ValueIndexing~{s.line(3)}",
    "CountDistinct": lambda s: f"CountDistinct~{s.line(2)}",
    "Lunchbox": lambda s: f"Lunchbox~{s.rng.choice([0, 2, 3, 5])}~{s.line(1, 4)}",
    "RellikCage": lambda s: f"RellikCage~{s.rng.randint(1, 7)}~{s.line(2, 3)}",
    "EqualityCage": lambda s: f"EqualityCage~{s.line(2, 4)}",
    "ContainAtLeast": lambda s: f"ContainAtLeast~{s.digit()}_{s.digit()}~{s.line(2)}",
    "ContainExact": lambda s: f"ContainExact~{s.digit()}_{s.digit()}~{s.line(2)}",
    "LookAndSay": lambda s: f"LookAndSay~{s.rng.randint(0, 2)}{s.digit()}14~{s.line(2)}",
    "Or": lambda s: f"Or.{s.nested()}.And.{s.nested()}.{s.nested()}.End.{s.nested()}.End",
    "And": lambda s: f"And.{s.nested()}.{s.nested()}.End",
    "Replicate": lambda s: f"Replicate~{s.rng.choice('DFGj')}~R1C2.Thermo~R1C2~R2C2.~R1C1_1_2.End",
}


def cases(rounds: int, seed: int) -> list[tuple[str, str, list[str]]]:
    """Each is the name of what it tries, a string, and the cells that are to be given."""
    rng, found = Random(seed), []
    for _ in range(rounds):
        for name, item in ITEMS.items():
            setter = Setter(rng, 9 if name in _ONLY_9X9 else rng.choice([4, 4, 4, 5, 6]))
            items = [item(setter) for _ in range(rng.choice([1, 1, 2]))]
            given = rng.sample(setter.names, {4: 0, 5: 4, 6: 9, 9: 26}[setter.size])
            found.append((name, ".".join([f".Shape~{setter.size}x{setter.size}", *items]), given))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("iss", type=Path)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--record", type=Path, help="write the strings that agree, with counts")
    options = parser.parse_args()
    tried = cases(options.rounds, options.seed)
    module = (options.iss / "js" / "sandbox" / "simple_solver.js").resolve().as_uri()
    answers = subprocess.run(
        ["node", "--input-type=module", "--eval", _ISS, module, str(_LIMIT)],
        input="".join(json.dumps([text, given]) + "\n" for _, text, given in tried),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    outcomes, agreed = Counter[str](), []
    for (name, _, _), line in zip(tried, answers.stdout.splitlines(), strict=True):
        text, theirs = json.loads(line)
        try:
            ours = sudoku_cp.count(text, limit=_LIMIT).count
        except sudoku_cp.InputError as error:
            outcomes["refused, and solved by ISS" if theirs else "refused, and unsolved"] += 1
            if theirs:
                print(f"refused {name}: {error.cause[-110:]}")
            continue
        if theirs is None:
            outcomes["refused by ISS alone"] += 1
        elif ours == min(theirs, _LIMIT):
            outcomes["agree"] += 1
            agreed += [f"{ours} {text}\n"] if 0 < ours < _LIMIT else []
        else:
            outcomes["DIFFER"] += 1
            print(f"DIFFER {name}: ours {ours}, ISS {theirs}: {text}")
    print(dict(outcomes))
    if options.record:
        options.record.write_text("".join(agreed), "ascii", newline="\n")
    return int("DIFFER" in outcomes)


if __name__ == "__main__":
    sys.exit(main())
