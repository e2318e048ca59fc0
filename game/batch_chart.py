"""A batch's results as one picture."""

import io
from math import ceil

import pygame
from pygame import FRect

from engine.results import FIGURES, RESULTS, Result
from engine.words import percent
from game.cli.reports import MOST_ENDINGS, Report
from game.ui import theme
from game.ui.pen import Pen

WIDTH, MARGIN, ROW, HEAD, SCALE = 1000, 24, 28, 48, 1.6
MOST_AIRCRAFT, MOST_BARS = 48, 40
COLOURS: dict[Result, theme.Colour] = {"blue": theme.SIDE["blue"], "red": theme.SIDE["red"], "draw": theme.QUIET}


def png(report: Report) -> bytes:
    tally, full = report.tally, WIDTH - 2 * MARGIN
    shares = FRect(MARGIN, 96, (full - 16) / 2, 230)
    endings = FRect(MARGIN, shares.bottom + 16, full, HEAD + 12 + ROW * len(tally.endings[:MOST_ENDINGS]))
    aircraft = FRect(MARGIN, endings.bottom + 16, full, HEAD + 12 + ROW * (1 + len(tally.aircraft[:MOST_AIRCRAFT])))
    pen = Pen(pygame.Surface((WIDTH * SCALE, (aircraft.bottom + MARGIN) * SCALE), depth=32), SCALE)
    pen.fill(pen.area, theme.BACKGROUND)
    pen.text(report.title, (MARGIN, 38), theme.HEADLINE, room=full)
    pen.text(report.extent, (MARGIN, 74), theme.PROSE, theme.QUIET)
    _shares(pen, report, _panel(pen, shares, "Who won", "with 95% confidence intervals"))
    _lengths(pen, report, _panel(pen, shares.move(shares.w + 16, 0), "How long", "games, by their last round"))
    _endings(pen, report, _panel(pen, endings, "How they ended", _cut(MOST_ENDINGS, len(tally.endings))))
    note = f"means for a game, with damage in {report.damage}  {_cut(MOST_AIRCRAFT, len(tally.aircraft))}"
    _aircraft(pen, report, _panel(pen, aircraft, "Aircraft", note.strip()))
    file = io.BytesIO()
    pygame.image.save(pen.surface, file, "chart.png")
    return file.getvalue()


def _cut(shown: int, total: int) -> str:
    return f"(the first {shown} of {total})" if total > shown else ""


def _panel(pen: Pen, rect: FRect, heading: str, note: str) -> FRect:
    """Returns the room inside."""
    pen.box(rect, theme.PANEL, theme.LINE)
    written = pen.text(heading, (rect.x + 16, rect.y + 24), theme.LABEL)
    if note:
        pen.text(note, (written.right + 10, rect.y + 25), theme.SMALL, theme.QUIET)
    return FRect(rect.x + 16, rect.y + HEAD, rect.w - 32, rect.h - HEAD - 12)


def _bar(pen: Pen, rect: FRect, share: float, colour: theme.Colour) -> None:
    pen.fill(rect, theme.RAISED)
    if share:
        pen.fill(FRect(rect.topleft, (rect.w * share, rect.h)), colour)


def _shares(pen: Pen, report: Report, room: FRect) -> None:
    for row, result in enumerate(RESULTS):
        share, top = report.tally.shares[result], room.y + 56 * row
        pen.text(report.label(result), (room.x, top + 10))
        figures = f"{share.share:.1%}  ({share.low:.1%} to {share.high:.1%})"
        pen.text(figures, (room.right, top + 10), anchor="midright")
        _bar(pen, FRect(room.x, top + 24, room.w, 20), share.share, COLOURS[result])
        low, high = (room.x + room.w * end for end in (share.low, share.high))
        pen.fill(FRect(low, top + 33, high - low, 2), theme.WHITE)
        for end in low, high:
            pen.fill(FRect(end - 1, top + 28, 2, 12), theme.WHITE)


def _lengths(pen: Pen, report: Report, room: FRect) -> None:
    lengths = report.tally.lengths
    span = ceil((max(lengths) - min(lengths) + 1) / MOST_BARS)
    firsts = range(min(lengths), max(lengths) + 1, span)
    games = [sum(lengths.get(first + more, 0) for more in range(span)) for first in firsts]
    pitch, floor = min(60, room.w / len(games)), room.bottom - 20
    for place, (first, number) in enumerate(zip(firsts, games, strict=True)):
        middle, height = room.x + pitch * (place + 0.5), (room.h - 38) * number / max(games)
        if number:
            pen.fill(FRect(middle - pitch / 2 + 1, floor - height, pitch - 2, height), theme.GOLD)
        if (number and pitch > 34) or place == games.index(max(games)):
            pen.text(str(number), (middle, floor - height - 9), theme.SMALL, anchor="center")
        if place % ceil(26 / pitch) == 0:
            pen.text(str(first), (middle, floor + 12), theme.SMALL, theme.QUIET, "center")
    pen.fill(FRect(room.x, floor, room.w, 1), theme.LINE)


def _endings(pen: Pen, report: Report, room: FRect) -> None:
    for row, ending in enumerate(report.tally.endings[:MOST_ENDINGS]):
        middle, share = room.y + ROW * (row + 0.5), ending.games / report.tally.games
        pen.text(ending.result.title(), (room.x, middle), colour=COLOURS[ending.result])
        pen.text(ending.cause, (room.x + 50, middle), room=room.w - 340)
        _bar(pen, FRect(room.right - 270, middle - 7, 220, 14), share, COLOURS[ending.result])
        pen.text(percent(share), (room.right, middle), anchor="midright")


def _aircraft(pen: Pen, report: Report, room: FRect) -> None:
    columns = {figure: room.right - 580 + 70 * place for place, figure in enumerate(FIGURES[:-1])}
    for figure, right in (*columns.items(), ("lost", room.right)):
        pen.text(figure.title(), (right, room.y + ROW / 2), theme.TAG, theme.QUIET, "midright")
    for row, record in enumerate(report.tally.aircraft[:MOST_AIRCRAFT]):
        middle = room.y + ROW * (row + 1.5)
        pen.side_mark(record.side, (room.x + 6, middle))
        pen.text(record.name, (room.x + 20, middle), room=room.w - 670)
        for figure, right in columns.items():
            pen.text(f"{getattr(record, figure):.2f}", (right, middle), anchor="midright")
        _bar(pen, FRect(room.right - 270, middle - 7, 220, 14), record.lost, COLOURS[record.side])
        pen.text(percent(record.lost), (room.right, middle), anchor="midright")
