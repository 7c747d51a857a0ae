"""Rated puzzles, and mistakes that return, in the real window."""

import re

import tap
from case import Case
from desktop import wait_for
from screens import CYCLING, solve_puzzle

TASK = re.compile(r"^Finish in \d+$")


class Train(Case):
    def rating(self):
        label = self.app.find(re.compile(r"Rating [\d,]+"))
        return int(re.search(r"Rating ([\d,]+)", label.name)[1].replace(",", ""))

    def test_three_solved_and_one_failed(self):
        app = self.app.start("--train")
        app.find(TASK)
        ratings = [self.rating()]
        for _ in range(3):
            task = app.find(TASK).name
            self.assertEqual(task, f"Finish in {len(solve_puzzle(app))}")
            app.find("Solved")
            ratings.append(self.rating())
            # The second Enter is no move.
            app.key("Return")
            app.find(re.compile(r"^Puzzle rated [\d,]+ by a model, not by people"))
            app.key("Return")
        self.assertEqual(ratings, sorted(set(ratings)))

        app.find(re.compile(r"^0 of \d+ moves$"))
        app.play(CYCLING)
        app.find(re.compile("^Better: "))
        after = self.rating()
        self.assertLess(after, ratings[-1])

        app.kill()
        app.start().go()
        app.find_described(
            "Train", f"Rating {after // 1000 or ''},?{after % 1000:03} · 1 to revisit"
        )
        app.go("Train", "Your Mistakes")
        app.find("1 to revisit")
        app.find(TASK)
        solve_puzzle(app)
        app.find("It will come back once more.")
        app.key("Return")
        app.find("Nothing to Revisit")
        app.key("Return")
        app.find(TASK)
        self.assertEqual(self.rating(), after)

    def test_going_on_is_not_rated(self):
        app = self.app.start("--train")
        app.find(TASK)
        app.play(CYCLING)
        app.find("Keep Trying")
        failed = self.rating()
        app.click("Keep Trying")
        app.find("This attempt is not rated.")
        solve_puzzle(app)
        app.find("Solved in the end")
        self.assertEqual(self.rating(), failed)

    def test_a_game_gives_its_mistakes(self):
        app = self.app.start("3x3c3:012211221,9")
        app.find("0 of 9 moves")
        app.play("212")
        app.find("Flooded in 3")
        app.go()
        app.find_described("Train", "1 to revisit")
        self.assertFalse(wait_for(app.results)[0]["hinted"])


tap.main()
