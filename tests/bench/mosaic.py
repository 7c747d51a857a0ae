#!/usr/bin/env python3
"""Times huetide-solve on Mosaics, and the peers that are given on the same boards in one run."""

import argparse
import json
import random
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from mosaics import deal_mosaic, read_mosaics  # noqa: E402

# Cells, width, height, colors, boards.
DEALS = [
    ("square", 9, 9, 6, 10),
    ("square", 14, 11, 4, 10),
    ("hex", 9, 9, 6, 10),
    ("tri", 12, 7, 4, 20),
    ("square", 7, 7, 4, 500),
]
KAMI_SECONDS = 2


def measure(command, text, seconds=resource.RLIM_INFINITY):
    """Returns its output, which is None if it took more than @seconds, and its processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(
        command,
        input=text,
        text=True,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds)),
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return None if result.returncode else result.stdout, sum(after[:2]) - sum(before[:2])


def run_ours(program, boards, limit=0):
    command = [program, "--threads=1", f"--time-limit={limit}", "--json"]
    output, seconds = measure(command, "\n".join(map(str, boards)))
    answers = [json.loads(line) for line in output.splitlines()]
    for board, answer in zip(boards, answers, strict=True):
        if not board.is_solved_by(answer["solution"]):
            sys.exit(f"{answer['solution']} does not solve\n{board}")
    return answers, seconds


def run_yardstick(program, boards):
    """It takes any kind of cell as a graph: the colors, and then the pairs that touch."""
    lines = []
    for board in boards:
        index = {cell: i for i, cell in enumerate(board.colors)}
        pairs = [f"{index[a]} {index[b]}" for a in index for b in board.neighbors(a) if a < b]
        lines.append(" ".join([f"G {len(index)} 0", *board.colors.values(), *pairs]) + "\n")
    output, seconds = measure([program, "-m"], "".join(lines))
    return [int(line.split()[0]) for line in output.splitlines()], seconds


def count_regions(board):
    return len({min(board.region(board.colors, cell)) for cell in board.colors})


def compare(options, name, boards):
    answers, seconds = run_ours(options.program, boards)
    sizes = sorted(map(count_regions, boards))
    line = f"{name}, {len(boards)} of {sizes[0]} to {sizes[-1]} regions: {seconds:.3f} s"
    if options.yardstick:
        lengths, peer = run_yardstick(options.yardstick, boards)
        if lengths != [answer["moves"] for answer in answers]:
            sys.exit(f"The yardstick differs on {name}")
        line += f"; yardstick {peer:.2f} s, ratio {peer / seconds:.0f}"
    print(line, flush=True)


def compare_kami(options, boards):
    """It takes only whole rectangles of squares."""
    boards = [board for board in boards if board.kind == "square" and "." not in str(board)]
    command = [options.kami, "-auto", "-c0", "-count"]
    runs = [measure(command, "\n".join(board.rows) + "\n", KAMI_SECONDS) for board in boards]
    print(
        f"Kami_Solver: {sum(output is not None for output, _ in runs)} of {len(boards)} in "
        f"{KAMI_SECONDS} s each, {sum(seconds for _, seconds in runs):.1f} s; "
        f"ours all, {run_ours(options.program, boards)[1]:.3f} s"
    )


def time_small_boards(program):
    dice = random.Random("small")
    boards = []
    while len(boards) < 1000:
        kind = dice.choice(["square", "hex", "tri"])
        board = deal_mosaic(dice, kind, *dice.choices(range(5, 13), k=2), dice.randint(3, 9))
        if 40 <= count_regions(board) <= 45:
            boards.append(board)
    times = [1000 * answer["seconds"] for answer in run_ours(program, boards)[0]]
    print(f"40 to 45 regions: median {median(times):.1f} ms, longest {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="huetide-solve")
    parser.add_argument("boards", type=Path, help="the folder with samples/")
    parser.add_argument("--yardstick", type=Path, metavar="PROGRAM")
    parser.add_argument("--kami", type=Path, metavar="PROGRAM")
    options = parser.parse_args()

    for name in "mosaics", "mosaics-large":
        compare(options, name, read_mosaics(options.boards / f"samples/{name}.txt"))
    for *shape, count in DEALS:
        dice = random.Random(str(shape))
        boards = [deal_mosaic(dice, *shape) for _ in range(count)]
        compare(options, "{} {}x{}, {} colors".format(*shape), boards)
    time_small_boards(options.program)
    if options.kami:
        compare_kami(options, read_mosaics(options.boards / "samples/mosaics.txt"))


if __name__ == "__main__":
    main()
