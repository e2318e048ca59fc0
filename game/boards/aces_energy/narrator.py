"""Along the foot of the scene: whose turn it is, any Jamming, the last dice and the radio."""

from zlib import crc32

from pygame import FRect

from engine.events import Event
from engine.rulesets.aces_energy.data import ZONES
from engine.rulesets.aces_energy.figures import jamming
from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy.radio_lines import LINES
from game.ui import theme
from game.ui.controls import Tip, Ui

TIER_COLOURS = {"Mixed": theme.GOLD, "Full": theme.SAFE, "Perfect": theme.LINK}
CONTROL = "Control"
CHATTER = frozenset({"attack", "miss", "locked", "defeat", "team", "hit"})  # heard only one time in three
ANNOUNCED = frozenset({"ploy", "reinforce", "interrupt", "stakes", "order", "hold", "clock", "leave"})
JAMMING = "Taken off attacks on units there, but a Jammer shields no Jammer. At 2 the Capacity die is not rolled."
HEIGHT = 28


def radio_call(event: Event) -> tuple[str, str] | None:
    """Who speaks, and what they say. The same event always brings the same call."""
    facts = event.facts
    speaker, target, occasion = facts.get("unit", CONTROL), facts.get("target", ""), event.kind
    match event.kind:
        case "attack" if facts["tier"] == "Perfect":
            occasion = "perfect"
        case "attack" if facts["tier"] not in TIER_COLOURS:
            occasion = "miss"
        case "destroyed" if facts["by"]:
            speaker, target, occasion = facts["by"], speaker, "kill"
        case "locked":
            target, occasion = facts["source"], "locked" * ("{source}" in event.wording)
        case "maneuver" if facts["ally"]:
            target, occasion = facts["ally"], "team"
        case "leave" if facts["status"] == "bailed out":
            occasion = "bail-out"
        case "move" if event.side == "blue":
            occasion = "reposition"
        case "reinforce":
            speaker = CONTROL
        case "lead":
            occasion = "lead-up" if int(facts["by"]) > 0 else "lead-down"
        case "ward":
            occasion = "ward-hit"
        case "result":
            occasion = "victory" if facts["winner"] == "Blue" else "loss"
    lot, line = divmod(crc32(f"{event.round} {event}".encode()), 60)
    if occasion not in LINES or (occasion in CHATTER and lot % 3):
        return None
    return str(speaker), LINES[occasion][line % len(LINES[occasion])].format(target=target)


class Narrator:
    def __init__(self, sortie: Sortie) -> None:
        self._news: Event | None = None  # the last throw, or something that the scene cannot show
        self._tumbling: tuple[Event, float] | None = None  # and for how long
        self._call: tuple[str, str] | None = None
        if sortie.round == 1 and len(sortie.acted) < 2:
            self._call = CONTROL, LINES["opening"][crc32(sortie.sitrep.name.encode()) % len(LINES["opening"])]

    def tumble(self, event: Event) -> None:
        if not self._tumbling:
            self._tumbling = event, 0.0

    def tell(self, event: Event) -> None:
        self._tumbling = None
        if event.throw or event.kind in ANNOUNCED:
            self._news = event
        elif event.kind in ("turn", "awacs"):
            self._news = None
        self._call = radio_call(event) or (None if event.kind == "awacs" else self._call)

    def update(self, seconds: float) -> bool:
        if self._tumbling:
            self._tumbling = self._tumbling[0], self._tumbling[1] + seconds
        return bool(self._tumbling)

    def draw(self, ui: Ui, area: FRect, sortie: Sortie) -> None:
        jammed = [jamming(sortie, zone) for zone in range(sortie.sitrep.zones)]
        inputs = area, whose_turn(sortie), jammed, self._news, self._tumbling, self._call
        ui.keep("narrator", inputs, lambda: self._draw(ui, area, sortie))

    def _draw(self, ui: Ui, area: FRect, sortie: Sortie) -> None:
        y, right = area.bottom - 4 - HEIGHT / 2, area.right - 6
        side = sortie.outcome.winner if sortie.outcome and sortie.outcome.winner else sortie.side
        x = ui.tag(whose_turn(sortie), (area.left + 12, y), theme.SIDE[side], "midleft").right + 6
        for zone in reversed(range(sortie.sitrep.zones)):
            if level := jamming(sortie, zone):
                words = f"Jamming {level}" + f" in {ZONES[zone]}" * (sortie.sitrep.zones > 1)
                tag = ui.tag(words, (right, y), theme.GOLD, "midright")
                ui.explain(tag, Tip(words, JAMMING, rule="AE-89"))
                right = tag.left - 6
        event, age = self._tumbling or (self._news, None)
        if event:
            x = _draw_news(ui, FRect(x, y - HEIGHT / 2, right - x, HEIGHT), event, age).right + 6
        if self._call:
            speaker, words = self._call[0], f"“{self._call[1]}”"
            width = round(ui.width(speaker, theme.TAG) + ui.width(words, theme.SMALL) + 26)
            if width <= right - x:
                box = FRect(right - width, y - 12, width, 24)
                ui.box(box, theme.GLASS, radius=12)
                name = ui.text(speaker, (box.left + 10, y), theme.TAG, theme.SAFE)
                ui.text(words, (name.right + 6, y), theme.SMALL)


def whose_turn(sortie: Sortie) -> str:
    if sortie.outcome:
        return sortie.outcome.reason
    if sortie.turn:
        return f"{sortie.name_of(sortie.turn.pilot)}'s turn"
    return {"awacs": "The AWACS's turn", "interrupt": "The AWACS may Interrupt"}.get(sortie.phase, "The flight's turn")


def _draw_news(ui: Ui, room: FRect, event: Event, tumbled: float | None) -> FRect:
    """While the dice tumble, nothing gives the result away. Returns the room it takes."""
    throw = event.throw
    dice = throw.dice[:6] if throw else ()
    tier = str(event.facts.get("tier", "")) if tumbled is None else ""
    words = throw.name if throw and tumbled is not None else event.text.removesuffix(f": {tier}")
    working = event.working.removesuffix(f", {tier}") if tumbled is None else ""
    needs = 24 * len(dice) + ui.width(working, theme.SMALL) + ui.width(tier, theme.LABEL) + 22 + 16 * bool(working)
    rect = room.move_to(width=round(min(room.width, needs + ui.width(words, theme.TAG) + 2)))
    ui.box(rect, theme.GLASS, theme.SIDE[event.side] if event.side else theme.LINE, radius=8)
    if tumbled is None:
        ui.explain(rect, Tip(throw.name if throw else "News", str(event), throw.modifiers if throw else (), event.rule))
    for number, die in enumerate(dice):
        flips = 0 if tumbled is None or ui.still else int(tumbled * 24) + number + 1
        face = FRect(rect.left + 6 + 24 * number, rect.top + 4 - 3 * (flips % 2), 20, 20)
        dim = die.dropped and tumbled is None
        ui.box(face, theme.RAISED if dim else theme.TEXT, radius=4)
        shown = str(flips * 5 % 6 + 1) if flips else str(die.value) * (tumbled is None)
        ui.text(shown, face.center, theme.LABEL, theme.FAINT if dim else theme.BACKGROUND, "center")
    x = ui.text(words, (rect.left + 10 + 24 * len(dice), rect.centery), theme.TAG, room=rect.width - needs).right
    x = ui.text(working, (x + 8, rect.centery), theme.SMALL, theme.QUIET).right
    ui.text(tier, (x + 8, rect.centery), theme.LABEL, TIER_COLOURS.get(tier, theme.DANGER))
    return rect
