"""What comes out of the real program's speaker."""

from pathlib import Path

import tap
from case import Case
from desktop import wait_for
from recording import RATE, Recording, peak, pitch, roughness

# Yellow gains one cell, Green many, and Blue wins.
ROW = "12x1c5:012222222223,40"
# The player must take Yellow, and the computer then Blue.
DUEL = "huetide:duel-1-flawless-1-square-5x1c5s0m0-6k4"


class Sound(Case):
    def setUp(self):
        super().setUp()
        self.recording = Recording(self.app)
        self.n_heard = 0

    def start(self):
        self.app.start(ROW).saved(limit=40)
        return self.app

    def hear(self):
        """The next sound, once it has ended."""
        sound = wait_for(lambda: self.recording.sounds()[self.n_heard :], lambda: "a sound")[0]
        self.n_heard += 1
        self.assertLess(peak(sound), 0.75)
        self.assertLess(roughness(sound), peak(sound) / 5)
        return sound

    def has_loaded_openal(self):
        return "libopenal" in Path(f"/proc/{self.app.process.pid}/maps").read_text()

    def switch(self, wanted):
        self.app.key("ctrl+comma")
        self.app.dialog("Sound")
        self.app.tab_to("Sound")
        self.app.key("space")
        wait_for(lambda: self.app.get("sound") == wanted)
        self.app.close_dialog()

    def test_heard_only_while_switched_on(self):
        self.recording.start()
        app = self.start()
        app.play("4")
        app.saved(played=1)
        self.assertFalse(self.has_loaded_openal())

        self.switch(True)
        self.assertEqual(pitch(self.hear()), 3)
        self.assertTrue(self.has_loaded_openal())
        app.play("1")
        small = self.hear()
        app.play("2")
        large = self.hear()
        self.assertEqual([pitch(small), pitch(large)], [1, 2])
        self.assertGreater(peak(large), 1.1 * peak(small))
        self.assertGreater(len(large), 1.1 * len(small))

        self.switch(False)
        app.play("3")
        app.find("Flooded in 4")
        wait_for(lambda: self.recording.releases == self.recording.openings)
        app.quit()
        self.assertEqual(len(self.recording.sounds()), 3)

    def test_play_goes_on_while_the_device_hangs(self):
        self.app.set("sound", "true")
        app = self.start()
        app.play("41" * 8 + "23")
        app.find("Flooded in 18")

        # All those notes now come at once, and must neither clip nor crowd out the ending.
        self.recording.start()
        sound = self.hear()
        self.assertEqual(pitch(sound[: RATE // 20]), 4)
        while pitch(sound[-RATE // 2 :]) != 5:
            sound = self.hear()

    def test_restored_past_and_hidden_games_are_silent(self):
        app = self.start()
        app.play("123")
        wait_for(app.results)
        app.quit()
        app.set("sound", "true")
        self.recording.start()
        app.start().find("Flooded in 3")
        app.show_games()
        app.press_through("3 moves · Par 3")
        app.find("Past Game")

        app.open_uri(DUEL)
        app.saved("duel", played=0)
        # The computer answers while the player is at Home.
        app.type_ahead("key", "--delay", 0, "2", "alt+Home")
        app.saved("duel", played=2)
        own_move = self.hear()
        self.assertEqual([pitch(own_move[: RATE // 20]), pitch(own_move[-RATE // 4 :])], [1, 1])
        app.go("Flood-It")
        app.key("ctrl+r", "5")
        self.assertEqual(pitch(self.hear()), 4)

    def test_no_device_is_no_error(self):
        self.recording.pipe.unlink()
        self.recording.pipe.mkdir()
        self.app.set("sound", "true")
        app = self.start()
        app.play("12")
        wait_for(self.has_loaded_openal)
        app.play("3")
        app.find("Flooded in 3")


tap.main()
