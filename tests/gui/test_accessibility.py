"""Names, keyboard reach and announcements, and every screen at the smallest size."""

import os
import re

import pyatspi
import screens
import tap
from case import Case
from desktop import wait_for
from driver import content, extents, is_new_stack, name_of, walk

CONTROLS = re.compile("button|check box|combo box|entry|slider|switch|page tab$|link")
PARTS = re.compile("label|button")


def breaks_a_word(node):
    """Between two letters. A soft hyphen is none, and Japanese may break anywhere."""
    if node.getRoleName() != "label":
        return False
    try:
        text = node.queryText()
    except NotImplementedError:
        return False
    whole, end = text.getText(0, -1), 0
    while end < (end := text.getStringAtOffset(end, pyatspi.TEXT_GRANULARITY_LINE)[2]) < len(whole):
        if re.fullmatch("[A-Za-zÀ-ӿ]{2}", whole[end - 1 : end + 1]):
            return True
    return False


class Accessibility(Case):
    def test_every_control_has_a_name(self):
        app = self.app.start()
        for screen in screens.visit(app):
            self.assertEqual(self.survey(CONTROLS, self.is_named), [], screen)

    def survey(self, roles, is_good, parent=None):
        """Describes the bad widgets of such roles, and starts again if one goes away meanwhile."""

        def judge(node):
            if not is_good(node):
                return f"{node.getRoleName()} {node.name!r} in {node.parent.name!r} {extents(node)}"

        def judge_all():
            widgets = self.app.widgets(parent)
            return [judge(node) for node in widgets if roles.search(node.getRoleName())]

        return list(filter(None, wait_for(judge_all)))

    def is_named(self, node):
        return any(map(name_of, walk(node))) or self.is_part(node)

    @staticmethod
    def is_part(node):
        """The pieces of a named compound widget, such as the toggle inside a menu button."""
        return name_of(node.parent) and CONTROLS.search(node.parent.getRoleName())

    def test_tab_reaches_every_button(self):
        app = self.start_row()
        for moves, expected in [
            ("1", {"Home", "Undo", "Main Menu", "Red", "Purple", "Board"}),
            ("23", {"New Game", "Review", "Copy Result", "More"}),
        ]:
            app.play(moves)
            reached, pictures = set(), set()
            for _ in range(14):
                app.key("Tab")
                pictures.add(app.settle().tobytes())
                reached |= set(map(name_of, app.focused()))
            self.assertLessEqual(expected, reached)
            self.assertGreaterEqual(len(pictures), 8, "the focus must be visible")

    def test_a_new_screen_reader_hears_each_thing_once(self):
        app = self.start_row()
        hear = self.listen()
        board = app.board()
        for keys, expected in [
            (["Right"], "Row 1, column 2: Yellow, within reach"),
            (["Return"], "Yellow gained 1 cell\n1 of 4 moves"),
            (["Left"], "Row 1, column 1: Yellow, flooded"),
            (["3", "4"], "Flooded in 3\nA crown\nPar: a perfect game"),
        ]:
            heard = hear(expected, *keys)
            app.saved()
            self.assertEqual("".join(heard).count(expected), 1)
        # An announcement leaves the description alone, and a loan leaves it empty.
        wait_for(lambda: bool(board.description) == is_new_stack(board))

    def test_right_to_left(self):
        app = self.app
        app.env |= tap.speak("ar_EG")
        app.start("3x1c4:012,4")
        app.saved(limit=4)
        app.settle()
        self.assertGreater(extents(app.find("أحمر", "button")).x, extents(app.board()).x)
        app.key("Right", "Right", "Left", "Return")
        app.saved(moves="1")

    def check_fits(self, language, text_scale=1, height=480):
        app = self.app
        app.env.update(tap.speak(language), ADW_DEBUG_HIGH_CONTRAST="1")
        app.scale_text(text_scale)
        app.start().resize(360, height)
        for screen in screens.visit(app):
            # The width of this window is libadwaita's, and version 1.2 lets it grow with the text.
            if screen == "about" and text_scale > 1.25:
                continue
            app.settle()
            window = app.root[app.root.childCount - 1]
            frame = content(window)
            self.assertLessEqual(frame.width, 360, screen)
            self.assertLessEqual(frame.height, height, screen)

            def fits(node):
                box = extents(node)
                # GTK's figures are off by the padding of a widget's parents.
                return -8 <= box.x - frame.x <= 368 - box.width and not breaks_a_word(node)

            self.assertEqual(self.survey(PARTS, fits, window), [], screen)

    def test_large_german_fits(self):
        self.check_fits("de_DE", 1.5, 640)

    def test_arabic_fits(self):
        self.check_fits("ar_EG")

    # A tour of every screen takes a minute.
    if "HUETIDE_LONG" in os.environ:

        def test_german_fits(self):
            self.check_fits("de_DE")

        def test_russian_fits(self):
            self.check_fits("ru_RU")

        def test_japanese_fits(self):
            self.check_fits("ja_JP")

        def test_large_text_fits(self):
            self.check_fits("en_US", 1.25)


tap.main()
