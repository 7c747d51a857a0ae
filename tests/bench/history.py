"""What a long history costs: its migration, the start on Home, memory, and each screen's stall.

Run it in a desktop of its own:
    PYTHONPATH=tests tests/gui/in-desktop /usr/bin/python3 tests/bench/history.py BUILD

With "progress" after BUILD, it measures that page alone, after ten years of games and of Train.

The settings are in a key file, as in a Flatpak.
"""

import os
import subprocess
import sys
import time
from datetime import date
from pathlib import Path
from statistics import median

import stored

IS_PROGRESS = sys.argv[2:] == ["progress"]
SIZES = [0, 100_000] if IS_PROGRESS else [0, 10_000, 100_000]
TEN_YEARS = 3652 * 86400
STARTS = 21
TOURS = 5


def run(env, *command):
    return subprocess.run(command, env=env, text=True, capture_output=True, check=True).stdout


def main():
    build = Path(sys.argv[1]).resolve()
    bench = build / "tests/bench/bench-history"
    common = dict(
        os.environ,
        GSETTINGS_SCHEMA_DIR=str(build / "data"),
        GSETTINGS_BACKEND="keyfile",
        GSK_RENDERER="cairo",
        GDK_DEBUG="gl-disable",
        GDK_DISABLE="gl,vulkan",
        ADW_DISABLE_PORTAL="1",
    )
    # One is left unsolved: the trophy would load librsvg, which is no cost of the history.
    puzzles = run(common, bench, "keys").split()[1:]
    envs = {}
    for size in SIZES:
        home = Path.home() / str(size)
        times = IS_PROGRESS and [time.time() - TEN_YEARS * n / size for n in range(size, 0, -1)]
        stored.write_history(home / "huetide", size, size, date.today().toordinal(), puzzles, times)
        stored.add_training(home / "huetide", times or [])
        envs[size] = common | {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        began = time.monotonic()
        run(envs[size], build / "src/huetide", "--export-progress", home / "exported")
        print(f"{size} results: migration and export {time.monotonic() - began:.1f} s", flush=True)

    def measure(n_rounds, *arguments):
        """In turns, and without the first round, which deals the boards and makes the backup."""
        rounds = {size: [] for size in SIZES}
        for _ in range(1 + n_rounds):
            for size, env in envs.items():
                run(env, "gsettings", "set", "io.github.huetide.Huetide", "place", "home")
                lines = map(str.split, run(env, bench, *arguments).splitlines())
                rounds[size].append({name: float(value) for name, value in lines})
        return {
            size: {name: median(row[name] for row in rows[1:]) for name in rows[0]}
            for size, rows in rounds.items()
        }

    tour = ["progress"] if IS_PROGRESS else ["--game", "flood", "3x1c4:012,4"]
    for size, stalls in measure(TOURS, *tour).items():
        del stalls["start"], stalls["memory"]
        words = (f"{name} {value:.0f}" for name, value in stalls.items())
        print(f"{size} results, longest stall in ms:", ", ".join(words), flush=True)
    if IS_PROGRESS:
        return
    starts = measure(STARTS)
    for size, figures in starts.items():
        print(
            f"{size} results: Home after {figures['start']:.0f} ms of processor time"
            f" ({figures['start'] / starts[0]['start']:.2f} of none),"
            f" {figures['memory'] - starts[0]['memory']:+.1f} MiB"
        )


main()
