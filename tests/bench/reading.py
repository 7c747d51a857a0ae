"""Usage: reading.py SOLVE

How the time and the memory of reading grow with a file. The boards are solved at a glance."""

import subprocess
import sys

COPIES = 2000
TEXTS = {
    "Boards with titles": "Board 7\n" + "1 1 1 1 1 1 2 2 2 2 2 2\n" * 12 + "\n",
    "Contests": "12\n" + "111111222222\n" * 12,
    "JSON": "[" + ", ".join(["[1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2]"] * 12) + "]\n",
    "One board a line": "1" * 72 + "2" * 72 + "\n",
    "Prose": "Dear Ann,\nhere is the board that I spoke of.\nIt took me 21 moves.\nThanks\n" * 3,
}


def measure(solve: str, text: str) -> tuple[float, float]:
    """Processor seconds and peak MiB, as the best of three."""
    results = []
    for _ in range(3):
        command = ["time", "-f", "%U %S %M", solve, "--threads=1"]
        run = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
        user, system, kib = map(float, run.stderr.split())
        results.append((user + system, kib / 1024))
    return min(results)


def main(solve: str) -> None:
    for name, text in TEXTS.items():
        small, large = (measure(solve, text * n + "\n12\n21\n") for n in (COPIES, 10 * COPIES))
        print(
            f"| {name} | {small[0]:.2f} s | {large[0] / small[0]:.1f} "
            f"| {small[1]:.1f} MiB | {large[1] / small[1]:.2f} |"
        )


if __name__ == "__main__":
    main(sys.argv[1])
