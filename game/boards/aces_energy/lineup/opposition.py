"""The force that a flight will meet."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from engine.rulesets.aces_energy.state import Enemy, Sortie
from engine.words import count, signed
from game import sprites
from game.screens.lineup import tallied
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui


def reserve(sortie: Sortie) -> list[Enemy]:
    return [enemy for enemy in sortie.roster if enemy.status == "reserve"]


def in_words(enemies: Iterable[Enemy]) -> str:
    return tallied(enemy.type.name for enemy in enemies)


def draw(ui: Ui, sortie: Sortie, area: FRect) -> None:
    caption = f"You will meet {count(sortie.full_strength, 'Point')}"
    about = "The force is about 4 Points for each pilot. The difficulty changes its fighters."
    ui.explain(FRect(area.topleft, (200, 20)), Tip(caption, about, rule="AE-98"))
    widgets.caption(ui, caption, area.left, area.top + 10)
    waiting = f"Reserve: {in_words(reserve(sortie)) or 'none'}"
    line = ui.text(waiting, (area.left + 210, area.top + 10), theme.SMALL, theme.QUIET, room=area.width - 210)
    ui.explain(line, Tip("Reserve", "The AWACS calls these in, one by one, to replace its losses.", rule="AE-90"))
    numbers = Counter(enemy.type for enemy in sortie.enemies)
    width = min(170, area.width / max(1, len(numbers)))
    for place, (kind, number) in enumerate(numbers.items()):
        enemy = next(enemy for enemy in sortie.enemies if enemy.type == kind)
        cell = FRect(area.left + place * width, area.top + 22, width - 4, area.height - 22)
        if ui.explain(cell, Tip(kind.name, _described(enemy), rule="AE-111")):
            ui.box(cell, theme.RAISED, radius=6)
        ui.image(sprites.sprite(kind.sprite, "red", ui.px(42), 0), (cell.left + 23, cell.centery))
        room = max(1, cell.width - 52)
        ui.text(f"{number} × {kind.name}", (cell.left + 50, cell.centery - 8), theme.TAG, room=room)
        figures = f"{enemy.hp} HP" + f" · {kind.armour}" * (kind.armour != "none")
        ui.text(figures, (cell.left + 50, cell.centery + 9), theme.SMALL, theme.QUIET, room=room)


def _described(enemy: Enemy) -> str:
    kind = enemy.type
    parts = [
        f"{kind.domain.title()} unit",
        count(kind.points, "Point"),
        f"{enemy.hp} HP",
        f"{kind.armour} armour" * (kind.armour != "none"),
        f"Evasion {kind.evasion}" * bool(kind.evasion),
        f"base Skill {signed(kind.skill)}, Damage {kind.damage}" if enemy.armed else "unarmed",
        *kind.traits,
    ]
    return f"{', '.join(filter(None, parts))}."
