"""huetide-solve, as its users run it."""

import contextlib
import hashlib
import json
import os
import pty
import random
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from floodit import floods, read_set
from mosaics import Mosaic, deal_mosaic, read_mosaics

SOLVE = os.environ["HUETIDE_SOLVE"]
LONG = tap.LONG


def solve(text, *options, **settings):
    return subprocess.run(
        [SOLVE, *map(str, options)], input=text, text=True, capture_output=True, **settings
    )


def parse(result):
    return [
        (int(moves), int(bound), solution.split())
        for moves, bound, solution in (line.split("\t") for line in result.stdout.splitlines())
    ]


def random_cells(seed, side, symbols="123456"):
    return "".join(random.Random(seed).choices(symbols, k=side * side))


def peak_mib(text, *options):
    """Runs it under time(1), as a child of this process would inherit this one's peak."""
    if not shutil.which("time"):
        raise unittest.SkipTest("time is missing")
    result = subprocess.run(
        ["time", "-f", "%M", SOLVE, *map(str, options)],
        input=text,
        text=True,
        capture_output=True,
        check=True,
    )
    return result, int(result.stderr) / 1024


class PublicBoards(unittest.TestCase):
    def check_sets(self, count, **settings):
        optimal = sorted((tap.boards() / "sets").glob("*.optimal"))
        self.assertEqual(len(optimal), 8)
        for path in optimal:
            boards = read_set(path.with_suffix(".txt"))[:count]
            center = path.stem == "floodtest"
            results = parse(
                solve(
                    "\n".join(boards),
                    "--input=lines",
                    "--time-limit=0",
                    "--start",
                    "center" if center else "top-left",
                    **settings,
                )
            )
            lengths = list(map(int, path.read_text().split()))[:count]
            self.assertEqual([result[:2] for result in results], list(zip(lengths, lengths)), path)
            for board, (moves, _, solution) in zip(boards, results):
                self.assertEqual(len(solution), moves)
                self.assertTrue(floods(board, solution, start=180 if center else 0))

    def test_sets(self):
        self.check_sets(1000 if LONG else 150)

    def test_sets_without_avx2(self):
        self.check_sets(1000 if LONG else 30, env=dict(os.environ, HUETIDE_SOLVER_PORTABLE="1"))

    def test_thesis(self):
        files = sorted((tap.boards() / "thesis").iterdir())
        lengths = [int(path.read_text().split()[-1]) for path in files]
        self.assertEqual(
            [result[:2] for result in parse(solve("", *files))], list(zip(lengths, lengths))
        )

    def test_samples(self):
        samples = tap.boards() / "samples"
        for name in ("tatham-ids", "colorfill-ids", "shaped"):
            self.assertEqual(
                [str(result[0]) for result in parse(solve("", samples / f"{name}.txt"))],
                (samples / f"{name}.optimal").read_text().split(),
            )

    def test_mosaics(self):
        for name in "mosaics", "mosaics-large":
            path = tap.boards() / f"samples/{name}.txt"
            lengths = map(int, path.with_suffix(".optimal").read_text().split())
            results = parse(solve("", path))
            for board, length, result in zip(read_mosaics(path), lengths, results, strict=True):
                self.assertEqual((*result[:2], len(result[2])), (length, length, length))
                self.assertTrue(board.is_solved_by(result[2]), board)

    def test_duels(self):
        samples = tap.boards() / "samples"
        lines = solve("", "--duel", samples / "duels.txt").stdout.splitlines()
        self.assertEqual(
            [line.split("\t")[:2] for line in lines],
            [[margin, "exact"] for margin in (samples / "duels.margins").read_text().split()],
        )

    def test_a_duel_is_solved_from_its_position(self):
        """Five cells in a row, with the forced moves 2, 4 and 3."""
        links = ""
        for moves in ["", "-p1", "-p2", "-p3"]:
            fields = f"duel-4-w5-h1-n5-ckjw-izz{moves}"
            links += f"> huetide:{fields}-{hashlib.sha256(fields.encode()).hexdigest()[:8]}\n"
        self.assertEqual(
            solve(links, "--duel").stdout.splitlines(),
            [f"1\texact\t{color}" for color in ["2", "4", "3", ""]],
        )

    def check_expected(self, folder):
        for line in (folder / "expected.tsv").read_text().splitlines()[1:]:
            name, moves, *note = line.split("\t")
            result = solve("", folder / name)
            if moves == "refused":
                self.assertEqual((result.returncode, result.stdout), (1, ""), name)
                continue
            results = [result]
            if result.returncode and "refusal" in "".join(note):
                flags = re.findall(r"--input (\w+)", result.stderr)
                results = [solve("", "--input", flag, folder / name) for flag in flags]
                self.assertEqual(len(results), 2, result.stderr)
            answers = [[str(board[0]) for board in parse(r)] for r in results if not r.returncode]
            self.assertIn(moves.split(), answers, name)

    def test_layouts(self):
        self.check_expected(tap.boards() / "layouts")

    def test_files_that_were_misread(self):
        folder = tap.boards() / "misread"
        self.check_expected(folder)
        titled = solve("", "--input=labeled", folder / "titled-boards-5-wide.txt")
        self.assertEqual([board[0] for board in parse(titled)], [6, 6])


class CommandLine(unittest.TestCase):
    def test_a_heading_is_settled_by_the_option(self):
        text = "0,1,2,3,4\n1,1,0,2,3\n4,2,0,0,1\n"
        self.assertIn("--input labeled", solve(text).stderr)
        self.assertEqual(json.loads(solve(text, "--json", "--input=labeled").stdout)["height"], 2)

    def test_rows_that_are_ragged_without_their_labels(self):
        result = solve("* 1212\n* 212\n* 12121\n", "--input=labeled")
        self.assertIn(":2: This row has 3 cells, but the others have 4.", result.stderr)

    def test_the_last_color_of_a_link_has_a_symbol(self):
        result = solve("huetide:flood-1-2x1c36s0m0-0z", "--json")
        self.assertEqual(json.loads(result.stdout)["solution"], ["0"])

    def test_a_copied_result_is_its_link(self):
        link = "huetide:flood-2-b4-4x1c5s0m4-5h"
        for head in (
            "Huetide · 4 × 1 · 5 colors\n⭐⭐ 4 moves · Par 3",
            "Ada: Huetide daily puzzle 2026-12-25\n👑 3 moves · Par 3 ·",
            "Huetide\n⭐ 4手 · パー3",
        ):
            result = solve(f"{head}\n🌑🌒🌒🌓🌔🌔🌕\n{link}\n")
            self.assertEqual([answer[0] for answer in parse(result)], [3], head)
        self.assertEqual(len(parse(solve(f"Mine\n12\n21\n{link}\n"))), 2)

    def test_own_symbols_and_starts(self):
        for start, expected in [
            ("top-left", "2\t2\tcat Sky\n"),
            ("top-right", "2\t2\tcat red\n"),
            ("center", "2\t2\tred Sky\n"),
        ]:
            self.assertEqual(solve("red,cat,Sky\nRED,cat,sky\n", "--start", start).stdout, expected)
        self.assertEqual(solve("1111").stdout, "0\t0\t\n")

    def test_json(self):
        result = json.loads(solve("\n1\\\n\\\\\n", "--json").stdout)
        self.assertGreaterEqual(result.pop("seconds"), 0)
        self.assertEqual(
            result,
            {
                "moves": 1,
                "lower_bound": 1,
                "optimal": True,
                "solution": ["\\"],
                "file": "-",
                "line": 2,
                "width": 2,
                "height": 2,
            },
        )

    def test_threads_keep_the_order(self):
        text = "\n".join(random_cells(seed, 11 + seed % 7) for seed in range(60))
        in_turn = solve(text, "--threads=1").stdout
        self.assertEqual(len(in_turn.splitlines()), 60)
        self.assertEqual(solve(text, "--threads=5").stdout, in_turn)

    def test_bad_input(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "bad").write_text("2:0110\n\n2:01\x1b[2J\n2:0011\n")
            result = solve("2:0001", "bad", "missing", "-", cwd=folder)
        self.assertEqual((result.returncode, result.stdout), (1, "2\t2\t1 0\n1\t1\t1\n"))
        self.assertRegex(result.stderr, r"^huetide-solve: bad:3: .*colors\.\n.*missing: No such")
        self.assertNotIn("\x1b", result.stderr)

    def test_ambiguous_input_names_the_option(self):
        text = random_cells(1, 10) + "\n" + random_cells(2, 10)
        self.assertIn("--input", solve(text).stderr)
        self.assertEqual(
            [len(parse(solve(text, "--input", layout))) for layout in ("lines", "grid")], [2, 1]
        )

    def test_wrong_usage(self):
        for option in (
            "--start=up",
            "--time-limit=-1",
            "--time-limit=nan",
            "--memory=0",
            "--threads=0",
            "--input=x",
            "--nothing",
        ):
            result = solve("2:0110", option)
            self.assertEqual((result.returncode, result.stdout), (2, ""), option)

    def test_streams_and_survives_an_interrupt(self):
        with subprocess.Popen(
            [SOLVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            for board in ("2:0110,3", random_cells(1, 14), "\n12\n21\n", "[[1, 2], [2, 1]]"):
                print(board, file=process.stdin, flush=True)
                self.assertRegex(process.stdout.readline(), r"^(\d+)\t\1\t")
            print(random_cells(1, 100), file=process.stdin, flush=True)
            process.send_signal(signal.SIGINT)
            self.assertEqual((process.stdout.read(), process.wait()), ("", -signal.SIGINT))

    def test_progress_only_on_a_terminal(self):
        self.assertEqual(solve("2:0110").stderr, "")
        ours, theirs = pty.openpty()
        subprocess.run(
            [SOLVE, "--time-limit=1"],
            input=random_cells(1, 60),
            text=True,
            stdout=subprocess.DEVNULL,
            stderr=theirs,
            check=True,
        )
        os.close(theirs)
        shown = b""
        # A terminal hands its text over in parts, and ends with an error.
        with open(ours, "rb") as terminal, contextlib.suppress(OSError):
            while part := terminal.read1():
                shown += part
        self.assertRegex(shown.decode(), r"(?s)Boards: 0.*Boards: 1 · proven: 0")


class Duels(unittest.TestCase):
    def test_fields(self):
        self.assertEqual(solve("a b c d e", "--duel").stdout, "1\texact\tb\n")
        result = json.loads(solve("a b c d e", "--duel", "--json").stdout)
        del result["seconds"], result["file"]
        self.assertEqual(
            result, {"margin": 1, "exact": True, "color": "b", "line": 1, "width": 5, "height": 1}
        )

    def test_a_link_needs_the_option(self):
        link = "huetide:duel-1-sharp-2-square-5x1c5s0m0-6k4"
        self.assertEqual(solve(link, "--duel").stdout, "1\texact\t2\n")
        self.assertIn("other than Flood-It", solve(link).stderr)

    def test_equal_corners_are_refused(self):
        result = solve("1 2 3\n3 1 2", "--duel")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn(":1: A duel needs", result.stderr)

    def test_a_limit_gives_an_estimate(self):
        cells = list(random_cells(1, 30))
        cells[29], cells[-30] = "12"
        result = solve("".join(cells), "--duel", "--time-limit=0.1")
        self.assertRegex(result.stdout, r"^-?\d+\testimate\t[3-6]\n$")


class Mosaics(unittest.TestCase):
    def test_fields(self):
        self.assertEqual(solve("huetide-board tri any\n.1\n12\n", "--json").returncode, 1)
        text = "huetide-board tri any\n..1.\n.121\n"
        self.assertEqual(solve(text).stdout, "1\t1\t2,3:1\n")
        self.assertEqual(json.loads(solve(text, "--json").stdout)["solution"], ["2,3:1"])
        self.assertEqual(solve("huetide-board hex any\n22\n").stdout, "0\t0\t\n")

    def test_the_option_is_for_formats_that_name_no_start(self):
        self.assertEqual(solve("red,Sky,red\n", "--start=any").stdout, "1\t1\t1,2:red\n")
        for text in "huetide-board square 1 1\n121\n", "3x1:121", "2 3\n0 0\n1 2 1\n1 2 1\n":
            self.assertEqual(solve(text, "--start=any").stdout, "2\t2\t2 1\n", text)

    def test_a_link(self):
        text = "huetide-board tri any\n..11222\n.311224\n.334411\n..34411\n"
        link = "huetide:mosaic-4-w7-h4-n4-k2-c1nctdadht9zx-5beb5a19"
        self.assertEqual(parse(solve(link)), parse(solve(text)))

    def test_too_many_regions(self):
        rows = ["12" * 8, "21" * 8] * 8
        for text, *options in [("huetide-board square any\n",), ("", "--start=any")]:
            result = solve(text + "\n".join([*rows, "3" * 16]), *options)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(
                ":1: A Mosaic can have at most 256 regions, and this one has 257.", result.stderr
            )
        [(_, _, solution)] = parse(solve("\n".join(rows), "--start=any", "--time-limit=0.01"))
        self.assertTrue(Mosaic("square", rows).is_solved_by(solution))

    def test_out_of_memory(self):
        board = deal_mosaic(random.Random(1), "square", 18, 18, 6)
        result, peak = peak_mib(str(board), "--time-limit=0", "--memory=12")
        [(moves, bound, solution)] = parse(result)
        self.assertTrue(board.is_solved_by(solution))
        self.assertLess(bound, moves)
        self.assertLess(peak, 12)


class Limits(unittest.TestCase):
    def check_honest(self, board, result):
        [(moves, bound, solution)] = parse(result)
        self.assertTrue(floods(board, solution))
        self.assertEqual(len(solution), moves)
        self.assertLess(bound, moves)

    def test_out_of_time(self):
        board = random_cells(3, 100, "0123456789")
        self.check_honest(board, solve(board, "--time-limit=0.5", timeout=60))

    def test_out_of_memory(self):
        for side, memory in ((100, 12), (36, 24)):
            board = random_cells(4, side, "0123456789")
            result, peak = peak_mib(board, "--time-limit=0", "--memory", memory)
            self.check_honest(board, result)
            self.assertLess(peak, memory)

    def test_endless_input_is_streamed(self):
        result, peak = peak_mib("2:0110,3\n" * 200000, "--memory=16")
        self.assertEqual(result.stdout.count("\n"), 200000)
        self.assertLess(peak, 16)

    def test_endless_contests_and_lists_are_streamed(self):
        for text in ("2\n12\n21\n" * 30000, "[\n" + "[[1, 2], [2, 1]],\n" * 30000 + "]"):
            result, peak = peak_mib(text, "--memory=8")
            self.assertEqual(result.stdout.count("\n"), 30000)
            self.assertLess(peak, 8)

    def test_the_first_row_past_a_limit_ends_the_reading(self):
        row = "1," * 9999 + "1"
        for text in (row + "\n", f"[[{row}],\n[{row}],\n"):
            with subprocess.Popen(
                [SOLVE], stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            ) as process:
                print(text, end="", file=process.stdin, flush=True)
                self.assertEqual(process.wait(60), 1)
                self.assertIn("from 1 to 100", process.stderr.read())

    def test_refusals_need_little_memory_or_time(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (50000 << 10, 50000 << 10))
            resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

        for text, cause in [
            ("1" * (3 << 20), "1.0 MiB"),
            ("1 2\n" * 500000, "from 1 to 100"),
            ("99999999999x2:01", "from 1 to 100"),
            ("2:01\n" + "0\n" * 900000, "cells"),
            ("1," * 400000, "from 1 to 100"),
            (("1 2 " * 5000 + "\n") * 200, "from 1 to 100"),
            (("1 2 " * 50 + "\n") * 101, "from 1 to 100"),
            ("[" * 100000 + "1, 2]", "16"),
            (";ColorFill;2;1;3;-1;12;0;" + "13" * 60000, "100"),
        ]:
            result = solve(text, "--threads=1", preexec_fn=cap)
            self.assertEqual(result.returncode, 1, cause)
            self.assertIn(cause, result.stderr)


tap.main()
