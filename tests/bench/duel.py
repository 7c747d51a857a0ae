"""Usage: duel.py SOLVE BOARDS LIBRARY

Times huetide-solve --duel and filler-algo in turns, on one thread, and compares their margins.
BOARDS has 8 by 7 grids of the digits 1 to 6. LIBRARY is that program's minimax.c as a shared
library. Both times are CPU time, and ours includes starting the process."""

import ctypes
import resource
import subprocess
import sys
import time
from pathlib import Path


class State(ctypes.Structure):
    _fields_ = [("sets", ctypes.c_uint64 * 8), ("bytes", ctypes.c_uint8 * 3)]


class Node(ctypes.Structure):
    _fields_ = [("n", ctypes.c_uint32), ("trace", ctypes.c_uint8 * 57), ("score", ctypes.c_int8)]


def time_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


solve, boards, library = sys.argv[1:]
peer = ctypes.CDLL(library)
peer.create_game.restype, peer.minimax.restype = State, Node
grids = Path(boards).read_text().strip().split("\n\n")
ours = theirs = agreed = 0
for grid in grids:
    ours -= time_children()
    output = subprocess.check_output([solve, "--duel", "--threads", "1"], input=grid, text=True)
    ours += time_children()

    cells = bytes(int(digit) - 1 for digit in "".join(grid.split()))
    theirs -= time.process_time()
    node = peer.minimax(ctypes.byref(peer.create_game(cells, False)), 56)
    theirs += time.process_time()
    agreed += int(output.split()[0]) == node.score

print(f"{len(grids)} boards, {agreed} with the same margin")
print(f"{1000 * ours / len(grids):.1f} ms and {1000 * theirs / len(grids):.0f} ms a board")
print(f"{theirs / ours:.1f} times as fast")
