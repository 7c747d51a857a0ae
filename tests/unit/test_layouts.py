"""Random boards in many layouts, with prose around them, give the same board or a refusal."""

import json
import os
import random
import subprocess
import tempfile
import textwrap
import unittest
from collections import namedtuple
from pathlib import Path

import layouts
import tap
from floodit import floods

SOLVE = os.environ["HUETIDE_SOLVE"]
ROUNDS = 1000 if tap.LONG else 50

Case = namedtuple("Case", "layout text boards")


def solve_each(texts, solver=SOLVE):
    """For each text, what was printed for its boards and any complaint."""
    results = [([], []) for _ in texts]
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, str(number)).write_bytes(text.encode())
        for first in range(0, len(texts), 5000):
            names = map(str, range(first, min(first + 5000, len(texts))))
            run = subprocess.run(
                [solver, "--json", "--threads=1", "--time-limit=1", *names],
                cwd=folder,
                text=True,
                capture_output=True,
            )
            assert run.returncode in (0, 1), run.stderr[-2000:]
            for answer in map(json.loads, run.stdout.splitlines()):
                results[int(answer["file"])][0].append(answer)
            for line in run.stderr.splitlines():
                results[int(line.split(":")[1])][1].append(line)
    return results


def judge(cases, solver=SOLVE):
    """Says "right", "refused" or "wrong" for each case, with what was printed."""
    plain = [layouts.tatham(number(rows)) for case in cases for rows in case.boards]
    lengths = iter(answers[0]["moves"] for answers, _ in solve_each(plain))
    for case, (answers, complaints) in zip(cases, solve_each([c.text for c in cases], solver)):
        boards = [(rows, next(lengths)) for rows in case.boards]
        if len(answers) > len(boards) or not all(map(answers_for, answers, boards)):
            yield "wrong", answers
        elif complaints:
            yield "refused", complaints
        else:
            yield "right" if len(answers) == len(boards) else "wrong", answers


def number(rows):
    symbols = sorted({cell for row in rows for cell in row})
    return [[str(symbols.index(cell)) for cell in row] for row in rows]


def answers_for(answer, board):
    rows, moves = board
    shape = (answer["width"], answer["height"], answer["moves"])
    return shape == (len(rows[0]), len(rows), moves) and floods(
        sum(rows, []), answer["solution"], len(rows[0])
    )


def deal(rng, alphabet, least=4):
    """Each color is there at least twice, and no row is."""
    width, height = rng.randint(least, 8), rng.randint(least, 8)
    colors = layouts.ALPHABETS[alphabet][: rng.randint(2, min(9, max(2, width * height // 3)))]
    cells = colors * 2 + rng.choices(colors, k=width * height - 2 * len(colors))
    rng.shuffle(cells)
    rows = [cells[y * width : (y + 1) * width] for y in range(height)]
    # Below a heading, a first column that counts would be a label.
    counts = cells[: 3 * width : width] in (colors[:3], colors[1:4])
    return deal(rng, alphabet, least) if counts or len(set(map(tuple, rows))) < height else rows


def write_grids(rng, separated, joined, alphabets, noisy=False, least=4):
    for name, layout in (separated | joined).items():
        for _ in range(ROUNDS):
            alphabet = rng.choice([a for a in alphabets if layouts.suits(name, a)])
            rows = deal(rng, alphabet, least)
            text = layouts.surround(rng, layout(rows)) if noisy else layout(rows)
            yield Case(name, text + rng.choice(["", "\n"]), [rows])


def write_ids(rng, wrap=False):
    for name, layout in layouts.IDS.items():
        for _ in range(ROUNDS * 4):
            rows = deal(rng, "digits")
            text = layout(rows)
            if wrap:
                text = rng.choice(["\n", "\n> "]).join(textwrap.wrap(text, rng.randint(14, 40)))
            else:
                text = rng.choice(layouts.SENTENCES).format(text)
            yield Case(name, layouts.surround(rng, text), [rows])


def write_collections(rng):
    kinds = (
        list(layouts.SEPARATED.items()) + list(layouts.JOINED.items()) + list(layouts.IDS.items())
    )
    for _ in range(ROUNDS * 10):
        boards = [deal(rng, "digits") for _ in range(rng.randint(2, 4))]
        chosen = rng.choices(kinds, k=len(boards))
        text = "\n\n".join(layout(rows) for (_, layout), rows in zip(chosen, boards))
        yield Case("several", text, boards)


class Layouts(unittest.TestCase):
    def setUp(self):
        self.rng = random.Random(tap.SEED)

    def check(self, cases, share, may_refuse=frozenset()):
        """No answer is wrong, and each other layout has at least @share of its boards read."""
        cases = list(cases)
        refusals = {case.layout: [] for case in cases}
        for case, (verdict, said) in zip(cases, judge(cases), strict=True):
            self.assertNotEqual(verdict, "wrong", f"{case.layout}:\n{case.text}\n{said}")
            if verdict == "refused" and not (share == 1 and has_edge_like_a_label(case)):
                refusals[case.layout].append(f"{case.text}\n{said}")
        allowed = (1 - share) * len(cases) / len(refusals)
        for layout in refusals.keys() - may_refuse:
            self.assertLessEqual(len(refusals[layout]), allowed, refusals[layout][:1])

    def test_listed_layouts_are_read(self):
        alphabets = ["digits", "from zero", "letters", "names", "squares", "keycaps"]
        self.check(write_grids(self.rng, layouts.SEPARATED, layouts.JOINED, alphabets), 1)

    def test_any_cells(self):
        self.check(write_grids(self.rng, layouts.SEPARATED, layouts.JOINED, layouts.ALPHABETS), 0.7)

    def test_among_prose(self):
        cases = write_grids(self.rng, layouts.SEPARATED, layouts.JOINED, layouts.ALPHABETS, True)
        self.check(cases, 0.5)

    def test_odd_layouts(self):
        alphabets = sorted(layouts.ALPHABETS.keys() - {"symbols"})
        odd = (layouts.ODD_SEPARATED, layouts.ODD_JOINED)
        unread = (odd[0] | odd[1]).keys() - layouts.ODD_BUT_READ
        for noisy in (False, True):
            self.check(write_grids(self.rng, *odd, alphabets, noisy), 0.2, may_refuse=unread)

    def test_rows_with_marks_are_not_left_out(self):
        texts = [
            "|..++|\n|21.1|\n|2xx1|\n|x1.x|",
            "o|3|x|2\n3|+|@|2\n@|*|o|2\n.|.|@|*",
            "1111\n\n...x\n\n.xxx\n\n.x.x\n\nx1..",
            "1 1 1 1\n\n+ + . x\n\nx x 1 x\n\nx . + +",
        ]
        for text, (answers, complaints) in zip(texts, solve_each(texts)):
            self.assertEqual((answers, len(complaints)), ([], 1), text)

    def test_ids_win_over_prose(self):
        self.check(write_ids(self.rng), 1)
        self.check(write_ids(self.rng, wrap=True), 1)

    def test_several_boards(self):
        self.check(write_collections(self.rng), 1)


def has_edge_like_a_label(case):
    """An edge that happens to count, or to repeat one emoji, is rightly asked about."""
    for rows in map(number, case.boards):
        for cells in (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]):
            if {int(b) - int(a) for a, b in zip(cells[1:], cells[2:])} in ({1}, {-1}, {0}):
                return True
    return False


if __name__ == "__main__":
    tap.main()
