#!/usr/bin/env python3
"""Times huetide-solve, and ColorFill if its jar is given, on the same boards in one run."""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from floodit import floods, read_set  # noqa: E402

SETS = {"pc19": 1000, "b18c6": 100, "b14c8": 100, "b12c12": 100, "floodtest": 100}


def measure(command, cwd=None):
    """Returns its output, its seconds and its peak MiB."""
    started = time.monotonic()
    result = subprocess.run(
        ["time", "-f", "%M", *map(str, command)],
        cwd=cwd,
        text=True,
        capture_output=True,
        check=True,
    )
    return result.stdout, time.monotonic() - started, int(result.stderr.split()[-1]) / 1024


def check(boards, solutions, start):
    """Replays every solution, and returns the total of their lengths."""
    for board, solution in zip(boards, solutions, strict=True):
        if not floods(board, solution, start=start):
            sys.exit(f"{solution} does not flood {board}")
    return sum(map(len, solutions))


def run_ours(program, path, boards, start, threads=1):
    output, seconds, mib = measure(
        [
            program,
            "--threads",
            threads,
            "--time-limit=0",
            "--input=lines",
            "--start",
            "center" if start else "top-left",
            path,
        ]
    )
    rows = [line.split("\t") for line in output.splitlines()]
    if any(row[0] != row[1] for row in rows):
        sys.exit(f"Not every board of {path} was proven")
    return check(boards, [row[2].split() for row in rows], start), seconds, mib


def run_colorfill(jar, path, boards, start):
    """Its time is the sum of those that it reports, which leaves out starting Java."""
    output, _, mib = measure(
        [
            "java",
            "-XX:+UseSerialGC",
            "-Xmx6G",
            "-jar",
            jar,
            "-benchmark",
            path,
            "AStarPuchertStrategy",
        ],
        cwd=path.parent,
    )
    rows = re.findall(r"^\d+ +([0-9a-z]+)_+\d+ +milliSeconds=(\d+)", output, re.M)
    seconds = sum(int(milliseconds) for _, milliseconds in rows) / 1000
    return check(boards, [moves for moves, _ in rows], start), seconds, mib


def deal(path, side, colors, count):
    """Writes seeded random boards, and returns the arguments for run_ours()."""
    dice = random.Random(f"{side} {colors}")
    boards = ["".join(dice.choices("1234567890"[:colors], k=side * side)) for _ in range(count)]
    path.write_text("\n".join(boards) + "\n")
    return path, boards, 0


def take_turns(job, *entrants):
    """The median seconds of each pair of a program and its threads, over five turns."""
    turns = [[run_ours(program, *job, n)[1] for program, n in entrants] for _ in range(5)]
    return [median(seconds) for seconds in zip(*turns)]


def compare(program, earlier, sets, scratch):
    """Proofs, and then the solutions that five seconds give on boards too large for a proof."""
    dealt = {
        "15x15, 6 colors": deal(scratch.with_name("small.txt"), 15, 6, 1000),
        "26x26, 6 colors": deal(scratch, 26, 6, 20),
    }
    for name, job in {**sets, **dealt}.items():
        new, old = take_turns(job, (program, 1), (earlier, 1))
        print(f"{name}: {new:.2f} s, earlier {old:.2f} s, ratio {old / new:.2f}", flush=True)

    for side, colors in (100, 10), (100, 6), (70, 8), (50, 6), (30, 10):
        path, boards, start = deal(scratch, side, colors, 5)
        totals = []
        for entrant in program, earlier:
            output = measure([entrant, "--threads=1", "--time-limit=5", "--input=lines", path])[0]
            solutions = [line.split("\t")[2].split() for line in output.splitlines()]
            totals.append(check(boards, solutions, start))
        print(f"{side}x{side}, {colors} colors: {totals[0]} moves, earlier {totals[1]}", flush=True)


def share_boards(program, scratch):
    """Two threads against one, with only one board to solve."""
    for board in deal(scratch, 30, 6, 6)[1]:
        scratch.write_text(board + "\n")
        one, two = take_turns((scratch, [board], 0), (program, 1), (program, 2))
        print(f"30x30, one board: one thread {one:.2f} s, two {two:.2f} s, ratio {one / two:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="huetide-solve")
    parser.add_argument("boards", type=Path, help="the folder with sets/ and thesis/")
    parser.add_argument("--colorfill", type=Path, metavar="JAR")
    parser.add_argument("--earlier", type=Path, metavar="PROGRAM", help="another huetide-solve")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:

        def prepare(name, count):
            boards = read_set(options.boards / f"sets/{name}.txt")[:count]
            path = Path(scratch, f"{name}.txt")
            path.write_text("\n".join(boards) + "\n")
            return path, boards, 180 if name == "floodtest" else 0

        ratios = {}
        for name, count in SETS.items():
            job = prepare(name, count)
            moves, seconds, mib = run_ours(options.program, *job)
            line = f"{name}, {count}: {moves} moves, {seconds:.2f} s, {mib:.0f} MiB"
            if options.colorfill:
                peer_moves, peer_seconds, peer_mib = run_colorfill(
                    options.colorfill.resolve(), *job
                )
                ratios[name] = peer_seconds / seconds
                line += (
                    f"; ColorFill {peer_moves} moves, {peer_seconds:.1f} s, {peer_mib:.0f} MiB;"
                    f" ratio {ratios[name]:.0f}"
                )
            print(line, flush=True)
        if ratios:
            del ratios["pc19"]
            print(f"Geometric mean without pc19: {geometric_mean(ratios.values()):.0f}")

        if options.earlier:
            sets = {name: prepare(name, max(count, 300)) for name, count in SETS.items()}
            compare(options.program, options.earlier, sets, Path(scratch, "dealt.txt"))
        share_boards(options.program, Path(scratch, "dealt.txt"))

        job = prepare("b18c6", 1000)
        one, two = (run_ours(options.program, *job, threads)[1] for threads in (1, 2))
        print(f"b18c6, 1000: one thread {one:.2f} s, two {two:.2f} s, ratio {one / two:.2f}")

        moves, seconds, mib = run_ours(options.program, *prepare("b24c6", 1000))
        known = sum(map(int, (options.boards / "sets/b24c6.best-known").read_text().split()))
        print(f"b24c6, 1000: {moves} moves (best known {known}), {seconds:.1f} s, {mib:.0f} MiB")

    files = sorted((options.boards / "thesis").iterdir())
    output, seconds, mib = measure([options.program, "--threads=1", "--time-limit=0", *files])
    proven = 0
    for path, row in zip(files, output.splitlines(), strict=True):
        moves, bound, solution = row.split("\t")
        check([path.read_text().split()[3:-1]], [solution.split()], 0)
        proven += moves == bound
    print(f"thesis: {proven} of {len(files)} proven, {seconds:.1f} s, {mib:.0f} MiB")


main()
