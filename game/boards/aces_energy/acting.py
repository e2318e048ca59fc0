"""How each event looks in the scene."""

from pygame import Vector2

from engine.events import Event
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.moves import named
from engine.rulesets.aces_energy.state import NOBODY, Sortie
from engine.words import signed
from game.boards.aces_energy.scene import BRISK, Scene
from game.ui import theme

TIERS = {str(tier): tier for tier in Tier}
BLUE, RED = theme.SIDE["blue"], theme.SIDE["red"]
# What floats up from the unit, and for how many seconds the next event waits. Any other event takes no time.
CALLS = {
    "maneuver": ("{maneuver}", theme.TEXT, 0.3),
    "damage": ("−{amount} HP", theme.GOLD, 0.25),
    "ward": ("−{amount} HP", theme.DANGER, 0.3),
    "hit": ("−{size} Surv", theme.DANGER, 0.45),
    "locked": ("", RED, 0.2),
    "defeat": ("Shakes off {stacks}", theme.SAFE, 0.3),
    "destroyed": ("", RED, 0.35),
    "stall": ("Stall", theme.DANGER, 0.5),
    "overstress": ("Overstress", theme.DANGER, 0.4),
    "critical": ("Critical", theme.DANGER, 0.7),
    "break": ("Breaks", theme.DANGER, 0.4),
    "bane": ("The Bane", theme.DANGER, 0.4),
    "skip": ("Skips {step}", theme.QUIET, 0.4),
    "task": ("+{amount} progress", theme.SAFE, 0.4),
    "line-up": ("Lines up", RED, 0.12),
    "hide": ("Hides", theme.QUIET, 0.12),
    "run": ("Runs", theme.GOLD, 0.25),
    "baited": ("Baited", BLUE, 0.2),
    "jammed": ("Jammed", theme.SAFE, 0.2),
    "marked": ("Marked", theme.GOLD, 0.4),
    "arrive": ("Arrives", RED, 0.2),
    "move": ("", RED, 0.25),
    "leave": ("", BLUE, 0.6),
    "return": ("", BLUE, 0.4),
    "gone": ("", RED, 0.4),
    "reinforce": ("", RED, 0.3),
    "ploy": ("", RED, 0.6),
    "incident": ("", RED, 0.9),
    "lead": ("", RED, 0.4),
    "result": ("", RED, 1.0),
}
BLASTS = {"damage": 0.35, "ward": 0.6, "hit": 0.5, "critical": 0.9, "destroyed": 1.1}


class Director:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._ordnance = False  # whether the last maneuver paid for it

    def act_out(self, event: Event, sortie: Sortie) -> float:
        """Returns the seconds before the next event."""
        scene, facts = self._scene, event.facts
        number = named(sortie, facts.get("unit"))
        words, colour, seconds = CALLS.get(event.kind, ("", "", 0))
        if number not in scene.figurines:
            return seconds
        place = scene.figurines[number].place.centre
        above = place + (44, -10) if 0 <= number < sortie.size else place  # clear of a pilot's plaque
        if event.kind == "damage" and not facts["amount"]:
            scene.effects.say(above, "No damage", theme.QUIET)
            return seconds
        if words:
            scene.effects.say(above, words.format_map(facts), colour)
        if event.kind in BLASTS:
            scene.effects.blast(place, BLASTS[event.kind])
        match event.kind:
            case "attack" | "enemy-attack":
                return self._shoot(event, sortie, number, place)
            case "maneuver":
                self._ordnance = bool(facts["ordnance"])
                if not facts["target"]:
                    scene.swoop(number, (14, -6), -20)
            case "energy" if "gains" in event.wording:
                scene.effects.say(above, f"{signed(int(facts['amount']))} Energy", theme.GOLD)
                return 0.15
            case "defeat":
                self._drop_flares(place)
            case "stall":
                scene.swoop(number, (-10, 14), 70)
            case "run":
                scene.swoop(number, (-30, 0))
        return seconds

    def _shoot(self, event: Event, sortie: Sortie, number: int, start: Vector2) -> float:
        scene, target = self._scene, named(sortie, event.facts["target"])
        if target not in scene.figurines:
            return 0.0
        end, succeeds = scene.figurines[target].place.centre, TIERS[str(event.facts["tier"])].succeeds
        hits = succeeds
        if event.kind == "attack" or sortie.enemy(number).nimble:
            bearing = Vector2(0, -1).angle_to(end - start) - scene.figurines[number].heading
            scene.swoop(number, start.move_towards(end, 16) - start, (bearing + 180) % 360 - 180)
        if event.kind == "attack":
            fire = scene.effects.missile if self._ordnance else scene.effects.gunfire
            if self._ordnance and sortie.pilot(number).ordnance.against == "surface":
                fire = self._bomb
        elif target == NOBODY:
            fire = self._bomb
        elif "Gun" in sortie.enemy(number).type.traits:
            fire, hits = scene.effects.gunfire, False  # what it gives is Locked: nothing lands yet
        else:
            fire = scene.effects.bolt
        seconds = fire(start, end, hits=hits) / BRISK
        if not succeeds:
            scene.effects.say(end, "Miss", theme.QUIET, seconds)
        return seconds

    def _bomb(self, start: Vector2, end: Vector2, *, hits: bool) -> float:
        """It bursts on the ground, on the target or beside it."""
        mark = end if hits else end + Vector2(-30, 24)
        seconds = self._scene.effects.bolt(start, mark, hits=True)
        self._scene.effects.blast(mark, 0.9 if hits else 0.5, seconds)
        return seconds

    def _drop_flares(self, place: Vector2) -> None:
        for number in range(6):
            way = Vector2(22 + 7 * number, 0).rotate(70 if number % 2 else -70)
            self._scene.effects.blast(place + way, 0.12, 0.05 * number)
