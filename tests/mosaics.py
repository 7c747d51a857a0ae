"""Mosaic once more, sharing no code with the product, for checking what huetide-solve prints."""


class Mosaic:
    def __init__(self, kind, rows):
        self.kind, self.rows = kind, rows
        self.colors = {
            (y, x): color
            for y, row in enumerate(rows, 1)
            for x, color in enumerate(row, 1)
            if color != "."
        }

    def __str__(self):
        return "\n".join([f"huetide-board {self.kind} any", *self.rows, ""])

    def neighbors(self, cell):
        y, x = cell
        if self.kind == "tri":
            others = [(y - 1 if (y + x) % 2 else y + 1, x)]
        else:
            others = [(y - 1, x), (y + 1, x)]
        if self.kind == "hex":
            others += [(row, x - 1 if y % 2 else x + 1) for row in (y - 1, y + 1)]
        return [other for other in [(y, x - 1), (y, x + 1), *others] if other in self.colors]

    def region(self, colors, cell):
        found, todo = {cell}, [cell]
        while todo:
            for other in self.neighbors(todo.pop()):
                if other not in found and colors[other] == colors[cell]:
                    found.add(other)
                    todo.append(other)
        return found

    def is_solved_by(self, moves):
        """Whether each move, such as "3,4:2", changes a color, and together they leave one."""
        colors = dict(self.colors)
        for move in moves:
            place, color = move.split(":")
            cell = tuple(map(int, place.split(",")))
            if colors[cell] == color:
                return False
            colors.update(dict.fromkeys(self.region(colors, cell), color))
        return len(set(colors.values())) == 1


def read_mosaics(path):
    blocks = [block.split() for block in path.read_text().split("huetide-board")[1:]]
    return [Mosaic(kind, rows) for kind, _, *rows in blocks]


def deal_mosaic(dice, kind, width, height, n_colors):
    rows = ["".join(dice.choices("123456789"[:n_colors], k=width)) for _ in range(height)]
    return Mosaic(kind, rows)
