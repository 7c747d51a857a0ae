"""The packs and lessons are what their recipes give."""

import os
import re
import subprocess
import tempfile
import unittest

import tap

SLOW = {"masters", "honeycomb", "silhouettes", "reach"}
PATTERNS = {"kaleidoscope", "rosettes", "quilts", "mosaic-masters", "tapestries"}


def make(text):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        command = [os.environ["HUETIDE_MAKE_PACK"], file.name]
        return subprocess.run(command, text=True, capture_output=True)


class MakePack(unittest.TestCase):
    def test_outlines_alone_give_the_same_boards(self):
        paths = [*tap.SOURCE.glob("data/packs/*.txt"), *tap.SOURCE.glob("data/lessons/*.txt")]
        self.assertTrue(paths)
        for path in paths:
            if path.stem in PATTERNS or path.stem in SLOW and not tap.LONG:
                continue
            text = path.read_text()
            if path.parent.name == "lessons" and path.stem in ("make", "mosaic"):  # no search
                continue
            blank = re.sub(
                r"(?m)(^[\d.]+\n)+", lambda rows: re.sub(r"\d", max(rows[0]), rows[0]), text
            )
            found = make(re.sub("# par .*\n", "", blank)).stdout
            if path.parent.name == "lessons":  # which keep any board that still teaches
                self.assertEqual(found.count("# par"), text.count("# par"), path)
                found = make(text).stdout
            self.assertEqual(found, text, path)

    def test_seeds_and_colors_alone_give_the_same_patterns(self):
        def blank(rows):
            colors = "".join(sorted(set(rows[0]) - set(".\n")))
            return (colors + "\n") * rows[0].count("\n")

        for name in PATTERNS:
            text = (tap.SOURCE / f"data/packs/{name}.txt").read_text()
            if not tap.LONG:
                if name in ("mosaic-masters", "tapestries"):
                    continue
                text = "\n\n".join(text.split("\n\n")[:3]) + "\n"
            bare = re.sub("# par .*\n", "", re.sub(r"(?m)(^[\d.]+\n)+", blank, text))
            self.assertEqual(make(bare).stdout, text, name)

    def test_bad_recipes(self):
        board = "\nhuetide-board square 1 1\n33\n33\n"
        for text, cause in [
            (board, "first line"),
            ("# recipe: --teach nothing" + board, "first line"),
            ("# recipe: --size 3" + board, "--size"),
            ("# recipe: --from 1 --to 2 --frame oval" + board, "A frame is"),
            ("# recipe: --par 2" + board.replace("1 1", "any"), "--pieces"),
            ("# recipe: --from 20 --to 30" + board, "No colors fit board 1"),
            ("# recipe: --from 1 --to 2" + board + "333", "5: This row has 3 cells"),
        ]:
            result = make(text)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(cause, result.stderr)


tap.main()
