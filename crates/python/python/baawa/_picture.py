"""A position as text, as SVG for notebooks, and as pixels for videos."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._native import PITS, Position

_FAR_ROW, _NEAR_ROW = range(11, 5, -1), range(6)
_WIDTH, _HEIGHT, _BOARD_HEIGHT = 512, 336, 256
_PIT_RADIUS, _SEED_RADIUS = 33, 4.6
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_WOOD, _HOLLOW, _SEED, _INK, _PANEL = "#7a4e2a", "#3a2312", "#efe3c2", "#fff8ea", "#2b1a0e"
_SEAT_COLOURS = {"South": "#f2b134", "East": "#7fd6a4", "North": "#7db8f5"}


class _Disc(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str


def _seats(position: Position) -> list[str]:
    return ["South", "East", "North"] if position.players == 3 else ["South", "North"]


def _status(position: Position) -> str:
    seats = _seats(position)
    turn = "The round is over" if position.to_move is None else f"{seats[position.to_move]} to move"
    return f"{turn}. {seats[position.starter]} started."


def _stores(position: Position) -> str:
    return ", ".join(f"{seat} {seeds}" for seat, seeds in zip(_seats(position), position.stores, strict=True))


def text(position: Position) -> str:
    """Each pit's owner, letter and seeds, with the far row on top."""
    seats = _seats(position)

    def row(pits: range) -> list[str]:
        return [
            "".join(f" {seats[position.owners[pit]]:^5}" for pit in pits).rstrip(),
            "".join(f" {PITS[pit]:^5}" for pit in pits).rstrip(),
            "+-----" * len(pits) + "+",
            "".join(f"|{position.pits[pit]:^5}" for pit in pits) + "|",
        ]

    return "\n".join([*row(_FAR_ROW), *reversed(row(_NEAR_ROW)), f"Stores: {_stores(position)}. {_status(position)}"])


def _pit_centre(pit: int) -> tuple[float, float]:
    return (56 + 80 * _NEAR_ROW.index(pit), 168) if pit in _NEAR_ROW else (56 + 80 * _FAR_ROW.index(pit), 88)


def _store_centre(position: Position, player: int) -> tuple[float, float]:
    return _WIDTH / position.players * player + 44, 296


def _bowl(x: float, y: float, seeds: int, seat: str, rim: float) -> Iterator[_Disc]:
    """Seeds lie in a sunflower's spiral, which keeps them apart, and shrink when there are many."""
    yield _Disc(x, y, _PIT_RADIUS - 3 + rim, _SEAT_COLOURS[seat])
    yield _Disc(x, y, _PIT_RADIUS - 3, _HOLLOW)
    size = min(_SEED_RADIUS, 18.5 / math.sqrt(seeds or 1))
    for seed in range(seeds):
        reach, angle = 1.4 * size * math.sqrt(seed + 0.5) * (seeds > 1), seed * _GOLDEN_ANGLE
        yield _Disc(x + reach * math.cos(angle), y + reach * math.sin(angle), size, _SEED)


def _discs(position: Position) -> Iterator[_Disc]:
    """The pits and stores. The mover's pits and store have a thicker rim."""
    seats = _seats(position)
    bowls = [(_pit_centre(pit), seeds, position.owners[pit]) for pit, seeds in enumerate(position.pits)]
    bowls += [(_store_centre(position, player), seeds, player) for player, seeds in enumerate(position.stores)]
    for centre, seeds, player in bowls:
        yield from _bowl(*centre, seeds, seats[player], rim=5 if player == position.to_move else 2)


def svg(position: Position, notes: Mapping[int, str] | None = None) -> str:
    """The board, with a short note beside some of the pits."""
    seats = _seats(position)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'font-family="sans-serif" font-size="13" fill="{_INK}">',
        f"<title>{position}. {_status(position)}</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="16" fill="{_PANEL}"/>',
        f'<rect width="{_WIDTH}" height="{_BOARD_HEIGHT}" rx="16" fill="{_WOOD}"/>',
        *(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{r:.1f}" fill="{colour}"/>' for x, y, r, colour in _discs(position)),
    ]
    for pit, seeds in enumerate(position.pits):
        x, y = _pit_centre(pit)
        outwards = 1 if pit in _NEAR_ROW else -1
        lines = [f"{PITS[pit]}: {seeds} ({seats[position.owners[pit]][0]})", (notes or {}).get(pit)]
        for line, words in enumerate(filter(None, lines)):
            baseline = y + 5 + outwards * (49 + 19 * line)
            weight = "bold" if line else "normal"
            parts.append(f'<text x="{x}" y="{baseline}" text-anchor="middle" font-weight="{weight}">{words}</text>')
    for player, seeds in enumerate(position.stores):
        x, y = _store_centre(position, player)
        roles = {"to move": position.to_move, "starter": position.starter}
        lines = [f"{seats[player]} {seeds}", *(role for role, holder in roles.items() if holder == player)]
        parts += (f'<text x="{x + 44:.0f}" y="{y - 12 + 17 * n}">{words}</text>' for n, words in enumerate(lines))
    return "".join([*parts, "</svg>"])


def pixels(position: Position) -> NDArray[np.uint8]:
    """The board without its lettering, as rows of RGB. A dot beside a store marks the starter."""
    image = np.empty((_HEIGHT, _WIDTH, 3))
    image[:_BOARD_HEIGHT], image[_BOARD_HEIGHT:] = _rgb(_WOOD), _rgb(_PANEL)
    store_x, store_y = _store_centre(position, position.starter)
    for x, y, radius, colour in [*_discs(position), _Disc(store_x + 48, store_y, 6, _INK)]:
        box = np.s_[int(y - radius) - 1 : int(y + radius) + 2, int(x - radius) - 1 : int(x + radius) + 2]
        rows, columns = np.ogrid[box]
        cover = np.clip(radius + 0.5 - np.hypot(columns - x, rows - y), 0, 1)[..., None]
        image[box] += cover * (_rgb(colour) - image[box])
    return image.round().astype(np.uint8)


def _rgb(colour: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(colour[1:]), dtype=np.uint8)
