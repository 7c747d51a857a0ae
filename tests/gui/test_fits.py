"""Every screen at the smallest size, in other languages."""

import itertools
import re

import screens
import tap
from case import Case
from desktop import run

PARTS = re.compile("label|button")


def breaks_a_word(node):
    """Between two letters. A soft hyphen is none, and Japanese may break anywhere."""
    lines = node.lines() if node.role == "label" else []
    return any(re.fullmatch("[A-Za-zÀ-ӿ]{2}", a[-1] + b[0]) for a, b in itertools.pairwise(lines))


class Fits(Case):
    def check_fits(self, language, text_scale=1, height=480):
        app = self.app
        app.env.update(tap.speak(language), ADW_DEBUG_HIGH_CONTRAST="1")
        app.scale_text(text_scale)
        app.start().resize(360, height)
        for screen in screens.visit(app):
            # The width of this window is libadwaita's, and version 1.2 lets it grow with the text.
            if screen == "about" and text_scale > 1.25:
                continue
            # A tooltip may be wider than the window.
            run("xdotool", "mousemove", 0, 0)
            app.settle()
            frame = app.windows()[-1].content()
            self.assertLessEqual(frame.width, 360, screen)
            self.assertLessEqual(frame.height, height, screen)

            def fits(node):
                box = node.extents()
                # GTK's figures are off by the padding of a widget's parents.
                return -8 <= box.x - frame.x <= 368 - box.width and not breaks_a_word(node)

            self.assertEqual(self.survey(PARTS, fits, slice(-1, None)), [], screen)

    def test_large_german_fits(self):
        self.check_fits("de_DE", 1.5, 640)

    if tap.LONG:

        def test_arabic_fits(self):
            self.check_fits("ar_EG")

        def test_german_fits(self):
            self.check_fits("de_DE")

        def test_russian_fits(self):
            self.check_fits("ru_RU")

        def test_japanese_fits(self):
            self.check_fits("ja_JP")

        def test_large_text_fits(self):
            self.check_fits("en_US", 1.25)


tap.main()
