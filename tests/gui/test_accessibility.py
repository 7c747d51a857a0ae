"""Names, keyboard reach and announcements."""

import re

import screens
import tap
from case import Case
from desktop import wait_for

CONTROLS = re.compile("button|check box|combo box|entry|slider|switch|page tab$|link|image")


class Accessibility(Case):
    def test_every_control_has_a_name(self):
        app = self.app.start()
        for screen in screens.visit(app):
            self.assertEqual(self.survey(CONTROLS, self.is_named), [], screen)

    def is_named(self, node):
        if node.role == "image":
            return node.name or not node.takes_focus
        return any(part.name for part in node.walk()) or self.is_part(node)

    @staticmethod
    def is_part(node):
        """The pieces of a named compound widget, such as the toggle inside a menu button."""
        return node.parent.name and CONTROLS.search(node.parent.role)

    def test_tab_reaches_every_button(self):
        app = self.start_row()
        for moves, expected in [
            ("1", {"Back", "Undo", "Main Menu", "Red", "Purple", "Board"}),
            ("23", {"New Game", "Review", "Copy Result", "More"}),
        ]:
            app.play(moves)
            reached, pictures = set(), set()
            for _ in range(14):
                app.key("Tab")
                pictures.add(app.settle().tobytes())
                reached |= app.focused()
            self.assertLessEqual(expected, reached)
            self.assertGreaterEqual(len(pictures), 8, "the focus must be visible")

    def test_a_new_screen_reader_hears_each_thing_once(self):
        app = self.start_row()
        hear = self.listen()
        for keys, expected in [
            (["Right"], "Row 1, column 2: Yellow, within reach"),
            (["Return"], "Yellow gained 1 cell\n1 of 4 moves"),
            (["Left"], "Row 1, column 1: Yellow, flooded"),
            (["3", "4"], "Flooded in 3\nA crown\nPar: a perfect game"),
        ]:
            heard = hear(expected, *keys)
            app.saved()
            self.assertEqual("".join(heard).count(expected), 1)

    def test_the_board_says_where_the_game_is_now(self):
        app = self.start_row()
        hear = self.listen()
        for key, moves, flood in [("2", 1, "Yellow has 2"), ("3", 2, "Green has 3")]:
            heard = hear(f"{moves} of 4 moves", key)
            status = f"{moves} of 4 moves\nPar 3\n{flood} of 4 cells"
            # GTK 4.8 has no announcements, so there the description is lent and left empty.
            ending = re.compile(f"{status}$" if app.is_new_stack() else "^$")
            wait_for(lambda: ending.search(app.board().where_am_i()), lambda: status)
            self.assertEqual("".join(heard).count("of 4 moves"), 1)

    def test_a_toast_says_its_text_once(self):
        app = self.start_row()
        hear = self.listen()
        hear("1 of 4 moves", "2")
        for key, text in [
            ("ctrl+r", "The game in progress was replaced"),
            ("d", "No markers left"),
        ]:
            heard = hear(text, key)
            app.settle()
            wait_for(lambda: app.saved())
            self.assertEqual("".join(heard).count(text), 1)
            self.assertNotIn("A toast appeared,", "".join(heard))
            self.assertNotIn("_", "".join(heard))

    def test_right_to_left(self):
        app = self.app
        app.env |= tap.speak("ar_EG")
        app.start("3x1c4:012,4")
        app.saved(limit=4)
        app.settle()
        self.assertGreater(app.find("أحمر", "button").extents().x, app.board().extents().x)
        app.key("Right", "Right", "Left", "Return")
        app.saved(moves="1")


tap.main()
