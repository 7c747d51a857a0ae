"""Flood-It once more, sharing no code with the product, for checking what huetide-solve prints."""

from math import isqrt


def read_set(path):
    """The boards of a public set, as strings of cells. Each is a square."""
    text = path.read_text()
    if path.stem == "floodtest":
        return ["".join(block.split()) for block in text.strip().split("\n\n")]
    return text.split()


def floods(cells, moves, width=None, start=0):
    """Whether each move changes the color, and together they flood the board."""
    width = width or isqrt(len(cells))
    area, border, color = set(), {start}, None
    for move in [cells[start], *moves]:
        if move == color:
            return False
        color = move
        todo = [cell for cell in border if cells[cell] == color]
        while todo:
            cell = todo.pop()
            area.add(cell)
            border.discard(cell)
            for other in (
                cell - width,
                cell + width,
                cell - 1 if cell % width else -1,
                cell + 1 if (cell + 1) % width else -1,
            ):
                if 0 <= other < len(cells) and other not in area and other not in border:
                    border.add(other)
                    if cells[other] == color:
                        todo.append(other)
    return len(area) == len(cells)
