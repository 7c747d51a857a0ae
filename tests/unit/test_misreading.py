"""Small boards among titles, remarks and damage are read exactly, or refused with the cause."""

import random
import re
import string
import unittest

import layouts
import tap
from verdicts import Case, judge

N_CASES = 100000 if tap.LONG else 3000

# One word for each width of a board.
WORDS = """ok hi no day map fun try grid easy hard test mine done board level flood today hello
puzzle medium thanks cheers riddle example weekend problem solution practice exercise challenge
difficult tournament unsolvable competition masterpiece championship""".split()
PHRASES = [
    *layouts.PROSE,
    "My board:",
    "Level 3",
    "Board 1 of 3",
    "good luck",
    "a hard one",
    "Flood-It, medium, from the newspaper",
    "Par 7",
    "2027-01-02",
    "No.4",
    "day5",
    ":)",
    "thx",
    "===",
    "謎です",
]
COMMENTS = ["# A comment", "#", "# 1", "#12", "#todo", "# start top left", "####"]
CAUSES = "could be|row has|be a cell|is empty|UTF-8|rows of the board|not a puzzle|header|needs"


def choose_alphabet(rng):
    name = rng.choice([*layouts.ALPHABETS, "any letters", "words", "characters", "maze"])
    return (
        name,
        {
            "any letters": rng.sample(string.ascii_uppercase, 9),
            "words": "cat dog owl fox hen elk bee eel yak".split(),
            "characters": list("红黄绿蓝紫橙粉棕白"),
            "maze": list(".#+o@x*%="),
            **layouts.ALPHABETS,
        }[name],
    )


def write_title(rng, width, separator):
    """Half of them are as wide as the board."""
    if rng.random() < 0.5:
        return rng.choice(PHRASES)
    if separator:
        words = " ".join(rng.sample(WORDS, width if rng.random() < 0.5 else rng.randint(1, 12)))
    else:
        words = rng.choice([w for w in WORDS if len(w) == width] if rng.random() < 0.5 else WORDS)
    return rng.choice([str.capitalize, str.capitalize, str.lower, str.upper])(words)


def is_only_a_row(line, rows, separator):
    """Nothing tells it from a row, such as "face" beside a board of the letters a to f."""
    cells = line.lower().split() if separator else list(line.lower())
    known = {cell.lower() for row in rows for cell in row}
    letters = known & set(string.ascii_lowercase)
    if letters and letters <= set("rygbpo"):
        known |= set("rygbpo")
    if letters and max(letters) < "j":
        known |= set(map(chr, range(ord("a"), ord(max(letters | {"e"})) + 2)))
    return len(cells) == len(rows[0]) and known.issuperset(cells) and not line.istitle()


def could_be_a_header(row):
    return len(row) <= 3 and all(re.fullmatch(r"\d+\.?", cell) for cell in row)


def begins_with_a_header(rows):
    """By the rules, a first row that describes the others is their header."""
    sizes = [sorted([len(rows) - n, len(rows[0])]) for n in (1, 2)]
    return could_be_a_header(rows[0]) and sorted(int(float(n)) for n in rows[0][:2]) in sizes


def deal(rng, most=12):
    name, alphabet = choose_alphabet(rng)
    width, height = rng.randint(2, most), rng.randint(2, most)
    colors = alphabet[: rng.randint(2, 6)]
    rows = [rng.choices(colors, k=width) for _ in range(height)]
    separators = [" ", ",", "\t", ";"]
    separator = rng.choice(separators + ([] if name in layouts.WORDS | {"words"} else [""] * 4))
    # "RED" is one cell, and "#" begins a comment.
    is_named = any("".join(row).lower() in layouts.ALPHABETS["names"] for row in rows)
    if begins_with_a_header(rows) or is_named or all(row[0] == "#" for row in rows):
        return deal(rng, most)
    return name, rows, separator


def write(rng, most=12, comments=False):
    name, rows, separator = deal(rng, most)
    lines = [separator.join(row) for row in rows]
    above, below = (write_title(rng, len(rows[0]), separator) for _ in range(2))
    if is_only_a_row(above, rows, separator) or is_only_a_row(below, rows, separator):
        return write(rng, most, comments)
    if comments:
        lines.insert(rng.randint(0, len(lines)), rng.choice(COMMENTS))
    lines = [above, *rng.choice([[], [], [""]]), *lines]
    lines += rng.choice([[], [below], ["", below]])
    return Case(name, "\n".join(lines) + "\n", [rows])


def write_empty_row(rng):
    name, rows, separator = deal(rng)
    separator = separator.strip(" ") or ","
    lines = [separator.join(row) for row in rows]
    lines.insert(rng.randint(1, len(rows) - 1), separator * (len(rows[0]) - 1))
    return Case(name, "\n".join(lines) + "\n", [rows])


def write_cut_off(rng):
    """It ends anywhere before the last cell of its last row, even inside a character."""
    name, rows, separator = deal(rng)
    whole = layouts.lines(rows[:-1], separator).encode() + b"\n"
    part = separator.join(rows[-1][:-1]).encode()
    text = (whole + part[: rng.randint(1, len(part))]).decode(errors="surrogateescape")
    if part[:1] == b"#" or could_be_a_header(rows[0]):
        return write_cut_off(rng)
    return Case(name, text, [rows])


class Misreading(unittest.TestCase):
    def measure(self, write_case):
        """Returns the share of each alphabet's boards that is read."""
        rng = random.Random(tap.SEED)
        cases = [write_case(rng) for _ in range(N_CASES)]
        read = {case.layout: [] for case in cases}
        for case, (verdict, said) in zip(cases, judge(cases), strict=True):
            self.assertNotEqual(verdict, "wrong", f"\n{case.text!r}\n{said}")
            if verdict == "refused":
                self.assertRegex(said[0], rf":\d+: .*({CAUSES})", ascii(case.text))
            read[case.layout].append(verdict == "right")
        read["all"] = sum(read.values(), [])
        shares = {name: sum(each) / len(each) for name, each in read.items()}
        print("#", ", ".join(f"{name} {share:.0%}" for name, share in sorted(shares.items())))
        return shares

    def test_titles_and_remarks(self):
        shares = self.measure(write)
        self.assertGreater(shares["all"], 0.85)
        self.assertGreater(shares["digits"], 0.9)

    def test_small_boards(self):
        self.assertGreater(self.measure(lambda rng: write(rng, most=4))["all"], 0.8)

    def test_comments(self):
        self.assertGreater(self.measure(lambda rng: write(rng, comments=True))["all"], 0.8)

    def test_an_empty_row_has_two_readings(self):
        self.assertEqual(self.measure(write_empty_row)["all"], 0)

    def test_a_cut_off_end_is_refused(self):
        self.assertEqual(self.measure(write_cut_off)["all"], 0)


if __name__ == "__main__":
    tap.main()
