"""Holds what huetide-solve reads against the boards that were written."""

import json
import os
import subprocess
import tempfile
from collections import namedtuple
from pathlib import Path

from floodit import floods
from layouts import tatham

Case = namedtuple("Case", "layout text boards")


def solve_each(texts):
    """For each text, what was printed for its boards and any complaint."""
    results = [([], []) for _ in texts]
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, str(number)).write_bytes(text.encode(errors="surrogateescape"))
        for first in range(0, len(texts), 5000):
            names = map(str, range(first, min(first + 5000, len(texts))))
            run = subprocess.run(
                [os.environ["HUETIDE_SOLVE"], "--json", "--threads=1", "--time-limit=1", *names],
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


def judge(cases):
    """Says "right", "refused" or "wrong" for each case, with what was printed."""
    plain = [tatham(number(rows)) for case in cases for rows in case.boards]
    lengths = iter(answers[0]["moves"] for answers, _ in solve_each(plain))
    for case, (answers, complaints) in zip(cases, solve_each([c.text for c in cases])):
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
