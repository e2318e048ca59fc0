"""One pilot on one sheet: their stats, Stress, Traits and injuries."""

from pygame import FRect

from engine.rolls import Figure, counted
from engine.rulesets.aces_energy.career import health, progress
from engine.rulesets.aces_energy.career.state import Airman, Career, Injury, tallied
from engine.rulesets.aces_energy.data import POOLS, TRACKS
from engine.words import count, listed, signed
from game.boards.aces_energy import glossary
from game.boards.aces_energy.career.pilot_tag import draw_photo
from game.boards.aces_energy.lineup.cards import draw_figures, draw_tags
from game.boards.aces_energy.lineup.figures import POOL_USES
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui

FATES = {"dead": "Killed in action", "grounded": "Grounded for good", "retired": "Retired"}


def service(career: Career, airman: Airman) -> list[str]:
    missions, kills = sum(airman.id in each.flight for each in career.flown), tallied(airman.tallies, "kills")
    return [count(missions, "mission"), count(kills, "kill"), count(len(airman.advancements), "advancement")]


def injury_in_words(injury: Injury) -> str:
    return f"−1 {listed(injury.pools)}. {count(injury.steps, 'step')} of healing to go."


def _stat(airman: Airman, pool: str) -> Figure:
    wounds = ((each.name, -(pool in each.pools), "AE-21") for each in airman.injuries)
    forgone = "Specialization set aside", -airman.bonus.count(pool) * (not airman.specialized), "AC-6"
    working = counted(("When fit", airman.stats[POOLS.index(pool)], "AC-1"), forgone, *wounds)
    return Figure(pool, str(airman.stat(pool)), "AE-3", working, POOL_USES[pool])


def draw_dossier(ui: Ui, rect: FRect, career: Career, airman: Airman) -> None:
    area = widgets.panel(ui, rect, theme.PANEL).inflate(-8, 0)
    x = area.left
    photo = FRect(x - 4, area.top, 84, 92)
    draw_photo(ui, photo, airman)
    left, room = photo.right + 10, area.right - photo.right - 8
    ui.text(airman.name, (left, area.top + 18), theme.HEADING, room=room)
    ui.text(airman.specialization, (left, area.top + 46), theme.BODY, theme.LINK)
    ui.paragraph(airman.full_name, (left, area.top + 57), room, theme.SMALL, most=2)
    draw_figures(ui, FRect(x, area.top + 100, area.width, 44), [_stat(airman, pool) for pool in POOLS])
    ui.fill(FRect(x, area.top + 150, area.width, 1), theme.LINE)
    stress = zip(TRACKS, airman.stress, health.track_sizes(airman), strict=True)
    gauges = [
        *((f"{track} Stress", marked, size, theme.DANGER, "Stress") for track, marked, size in stress),
        ("Coins", airman.coins - airman.spent_coins, airman.coins, theme.GOLD, "Coin"),
    ]
    y = area.top + 156
    for name, filled, size, colour, meaning in gauges:
        line = FRect(x, y, area.width, 26)
        over = " The track has shrunk with their stats since this was marked." * (filled > size)
        ui.explain(line, Tip(name, glossary.note(meaning) + over, rule=glossary.MEANINGS[meaning].rule))
        ui.text(name, line.midleft, theme.TAG)
        widgets.meter(ui, FRect(x + 104, line.centery - 4, area.width - 156, 8), filled, size, colour)
        ui.text(f"{filled} of {size}", line.midright, theme.SMALL, theme.QUIET, "midright")
        y = line.bottom
    line = FRect(x, y, area.width, 26)
    ui.explain(
        line, Tip("RP", "It buys license levels." + " Above is their last pay." * bool(airman.pay), airman.pay, "AC-8")
    )
    ui.text("RP", line.midleft, theme.TAG)
    ui.text(str(airman.rp), line.midright, theme.LABEL, theme.GOLD, "midright")
    ui.text(" · ".join(service(career, airman)), (x, line.bottom + 11), theme.SMALL, theme.QUIET)
    widgets.caption(ui, "Traits", x, y := line.bottom + 40)
    y += 12
    for trait in progress.standing(career, airman).traits:
        note = "Flipped: it earns no marks in this Tour." if trait.done else "Doing this marks the Deployment."
        end = ui.paragraph(trait.text, (x, y), area.width, theme.SMALL, theme.FAINT if trait.done else theme.TEXT)
        ui.explain(FRect(x, y, area.width, end - y), Tip(trait.text.split(":")[0], note, rule=trait.rule))
        y = end + 4
    widgets.caption(ui, "Injuries" if airman.injuries else "No injuries", x, y + 18)
    wounds = [Figure(each.name, "", "AC-9", note=injury_in_words(each)) for each in airman.injuries]
    draw_tags(ui, FRect(x, y + 32, area.width, 44), wounds, colour=theme.DANGER)
    y += 84 if wounds else 36
    if airman.prepared:
        widgets.caption(ui, "For their next mission", x, y + 8)
        gains = [
            Figure(f"{signed(each.amount)} {each.what}", "", "AC-237", note=f"From {each.source}.")
            for each in airman.prepared
        ]
        draw_tags(ui, FRect(x, y + 22, area.width, area.bottom - y - 22), gains)
