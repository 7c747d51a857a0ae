"""Times huetide-solve --duel on one thread, in turns with another build or with filler-algo, and
compares their margins. All times are processor time, and ours includes starting the process."""

import argparse
import ctypes
import resource
import subprocess
import time
from functools import partial
from pathlib import Path


class State(ctypes.Structure):
    _fields_ = [("sets", ctypes.c_uint64 * 8), ("bytes", ctypes.c_uint8 * 3)]


class Node(ctypes.Structure):
    _fields_ = [("n", ctypes.c_uint32), ("trace", ctypes.c_uint8 * 57), ("score", ctypes.c_int8)]


def get_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime + time.process_time()


def run_ours(program, grid):
    output = subprocess.check_output([program, "--duel", "--threads", "1"], input=grid, text=True)
    return int(output.split()[0])


def run_peer(peer, grid):
    cells = bytes(int(digit) - 1 for digit in "".join(grid.split()))
    return peer.minimax(ctypes.byref(peer.create_game(cells, False)), 56).score


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("program", help="huetide-solve")
parser.add_argument("boards", type=Path, help="8 by 7 grids of the digits 1 to 6")
parser.add_argument("--earlier", metavar="PROGRAM", help="another huetide-solve")
parser.add_argument("--filler", metavar="LIBRARY", help="its minimax.c as a shared library")
options = parser.parse_args()

text = options.boards.read_text()
grids = text.strip().split("\n\n")
entrants = {"ours": partial(run_ours, options.program)}
if options.earlier:
    entrants["earlier"] = partial(run_ours, options.earlier)
if options.filler:
    library = ctypes.CDLL(options.filler)
    library.create_game.restype, library.minimax.restype = State, Node
    entrants["filler-algo"] = partial(run_peer, library)

seconds = dict.fromkeys(entrants, 0.0)
margins = {name: [] for name in entrants}
for board in grids:
    for name, solve in entrants.items():
        seconds[name] -= get_time()
        margins[name].append(solve(board))
        seconds[name] += get_time()

for name in entrants:
    agreed = sum(a == b for a, b in zip(margins["ours"], margins[name]))
    print(
        f"{name}: {1000 * seconds[name] / len(grids):.1f} ms a board,"
        f" {seconds[name] / seconds['ours']:.2f} times ours; {agreed} of {len(grids)} margins agree"
    )
