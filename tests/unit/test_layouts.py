"""Random boards in many layouts, with prose around them, give the same board or a refusal."""

import random
import textwrap
import unittest

import layouts
import tap
from verdicts import Case, judge, number, solve_each

ROUNDS = 1000 if tap.LONG else 50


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
            "SSGBPPK\nKKKSRRR\nPYYYRRR\nSBPGSPP\nOGGOOOB good luck",
            "ssgbppk\nkkksrrr\npyyyrrr\nsbpgspp\noggooob good luck",
            "|..++|\n|21.1|\n|2xx1|\n|x1.x|",
            "o|3|x|2\n3|+|@|2\n@|*|o|2\n.|.|@|*",
            "1111\n\n...x\n\n.xxx\n\n.x.x\n\nx1..",
            "1 1 1 1\n\n+ + . x\n\nx x 1 x\n\nx . + +",
        ]
        for text, (answers, complaints) in zip(texts, solve_each(texts)):
            self.assertEqual((answers, len(complaints)), ([], 1), text)

    def test_brackets_around_each_cell_are_no_cells(self):
        rows = [["3", "-1", "2"], ["-1", "2", "3"], ["2", "2", "-1"]]
        texts = [layouts.lines(rows, b + a, a + "{}" + b) for a, b in ("[]", "()")]
        self.check([Case("bracketed cells", text, [rows]) for text in texts], 1)

    def test_ids_win_over_prose(self):
        self.check(write_ids(self.rng), 1)
        self.check(write_ids(self.rng, wrap=True), 1)

    def test_several_boards(self):
        self.check(write_collections(self.rng), 1)


def has_edge_like_a_label(case):
    """An edge that happens to count, or has letters of its own, is rightly asked about."""
    for rows in case.boards:
        for edge, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
            if any(len(c) == 1 and c.isalpha() for c in set(edge).difference(*others)):
                return True
    for rows in map(number, case.boards):
        for cells in (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]):
            if {int(b) - int(a) for a, b in zip(cells[1:], cells[2:])} in ({1}, {-1}, {0}):
                return True
    return False


if __name__ == "__main__":
    tap.main()
