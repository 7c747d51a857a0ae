"""Times huetide-solve --duel on one thread, in turns with another build or with filler-algo, and
compares their margins. All times are processor time, and ours includes starting the process."""

import argparse
import ctypes
import resource
import subprocess
import time
from functools import partial
from pathlib import Path
from statistics import median

TURNS = 11


class State(ctypes.Structure):
    _fields_ = [("sets", ctypes.c_uint64 * 8), ("bytes", ctypes.c_uint8 * 3)]


class Node(ctypes.Structure):
    _fields_ = [("n", ctypes.c_uint32), ("trace", ctypes.c_uint8 * 57), ("score", ctypes.c_int8)]


def get_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime + time.process_time()


def run_ours(program, grids):
    command = [program, "--duel", "--threads", "1"]
    output = subprocess.check_output(command, input="\n\n".join(grids), text=True)
    return [int(line.split()[0]) for line in output.splitlines()]


def run_peer(peer, grids):
    cells = [bytes(int(digit) - 1 for digit in "".join(grid.split())) for grid in grids]
    return [peer.minimax(ctypes.byref(peer.create_game(b, False)), 56).score for b in cells]


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("program", help="huetide-solve")
parser.add_argument("boards", type=Path, help="8 by 7 grids of the digits 1 to 6")
parser.add_argument("--earlier", metavar="PROGRAM", help="another huetide-solve")
parser.add_argument("--filler", metavar="LIBRARY", help="its minimax.c as a shared library")
options = parser.parse_args()

boards = options.boards.read_text().strip().split("\n\n")
entrants = {"ours": partial(run_ours, options.program)}
if options.earlier:
    entrants["earlier"] = partial(run_ours, options.earlier)
if options.filler:
    library = ctypes.CDLL(options.filler)
    library.create_game.restype, library.minimax.restype = State, Node
    entrants["filler-algo"] = partial(run_peer, library)

turns = {name: [] for name in entrants}
margins = {}
for turn in range(TURNS):
    for name, solve in entrants.items():
        if turn == 0 or name != "filler-algo":
            started = get_time()
            margins[name] = solve(boards)
            turns[name].append(get_time() - started)

for name, times in turns.items():
    agreed = sum(a == b for a, b in zip(margins["ours"], margins[name], strict=True))
    print(
        f"{name}: {1000 * median(times) / len(boards):.1f} ms a board,"
        f" {median(times) / median(turns['ours']):.2f} times ours; {agreed} margins agree"
    )
