"""AC-13: an off-plane scene. The pilots who flew take turns at a row of obstacles."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.rolls import Modifier, counted, held
from engine.rulesets.aces_energy.career import deployments, health, war
from engine.rulesets.aces_energy.career.campaign import Obstacle, Scene
from engine.rulesets.aces_energy.career.state import Airman, Base, Injury
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ladder import Check, Tier, tier_thrown
from engine.state import Choice, Question
from engine.words import count

EXTRA_OBSTACLES, CAP, FAVOUR, TROUBLE_PER_HEAT = 2, 3, 2, 4
TROUBLE = 2, 2, 1, 0, 0  # by tier
APPROACHES = {  # in a quiet scene, and in an armed one
    "Temper": ("Don't Take the Bait", "Go Aggressive"),
    "Nerve": ("Disengage", "Succeed Under Fire"),
    "Reflex": ("Notice Something", "Bulldoze Ahead"),
    "G-Resist": ("Hold On Tight", "Push On"),
}
WOUND = "Hurt limb"


@dataclass
class OnFoot:
    airman: Airman
    pools: dict[str, int]
    actions: int
    cap: int = CAP
    surv: int = 1
    forward: int = 0


class Attempt(NamedTuple):
    check: Check
    helping: OnFoot | None = None


def play(table: Base, scene: Scene) -> None:
    career = table.position
    fit = [career.units[number] for number in career.flight if career.units[number].status == "fit"]
    party = [OnFoot(each, {pool: each.stat(pool) for pool in POOLS}, scene.actions) for each in fit]
    length, cleared, trouble = len(party) + EXTRA_OBSTACLES, 0, 0
    while party and cleared < length:
        actor, obstacle = party.pop(0), scene.obstacles[cleared % len(scene.obstacles)]
        left = count(actor.actions + sum(each.actions for each in party), "action")
        so_far = f"Obstacle {cleared + 1} of {length}, {left} left, {trouble} Trouble"
        prompt = f"{obstacle.text} What does {actor.airman.name} do? ({so_far})"
        choices = _choices(scene, obstacle, actor, party)
        actor.actions -= 1
        if attempt := table.ask(Question("scene", "AC-13", actor.airman, prompt, choices)):
            tier = _attempt(table, scene, actor, attempt)
            trouble += TROUBLE[tier]
            cleared += tier.succeeds and not attempt.helping
        party += [actor] * bool(actor.actions)
    text = (scene.cleared if cleared == length else scene.failed) or f"{scene.title} is over."
    table.tell("scene", "AC-13", None, "{text}", text=text, cleared=cleared, obstacles=length, trouble=trouble)
    war.boon(table, FAVOUR * (cleared == length), "AC-13")
    war.heat(table, trouble // TROUBLE_PER_HEAT, "AC-13")


def _check(name: str, actor: OnFoot, pool: str, *against: Modifier) -> Check:
    modifiers = (Modifier(pool, actor.pools[pool], "AE-3"), *against, *counted(("Forward", actor.forward, "AE-6")))
    notes = held((actor.cap, "Capacity die", "AE-4", "Roll three dice and keep the highest two."))
    return Check(
        name=name, rule="AC-13", stat=pool, sides=(6,) * (2 + bool(actor.cap)), modifiers=modifiers, notes=notes
    )


def _choices(
    scene: Scene, obstacle: Obstacle, actor: OnFoot, others: list[OnFoot]
) -> tuple[Choice[Attempt | None], ...]:
    """The best odds first."""
    first, second = obstacle.pools
    pools = sorted(dict.fromkeys([first] if obstacle.snap else obstacle.pools), key=lambda pool: -actor.pools[pool])
    against = counted((second, -actor.pools[second] * obstacle.snap, "AC-13"))
    checks = [
        _check("Snap Decision" if obstacle.snap else APPROACHES[pool][scene.armed], actor, pool, *against)
        for pool in pools
    ]
    choices: list[Choice[Attempt | None]] = [
        Choice(f"{each.name} ({each.stat})", Attempt(each), (each,)) for each in checks
    ]
    if others:
        check = _check("Lend a Hand", actor, pools[0], *against)
        choices.append(Choice(f"Lend {others[0].airman.name} a Hand: +1 Forward", Attempt(check, others[0]), (check,)))
    return (*choices, Choice("Hang back", None))


def _attempt(table: Base, scene: Scene, actor: OnFoot, attempt: Attempt) -> Tier:
    check, airman = attempt.check, actor.airman
    tier = tier_thrown(throw := table.throw(check))
    wording = "{unit}, {name}: {tier}" + ", and {trouble} Trouble" * bool(TROUBLE[tier])
    table.tell("check", "AC-13", airman, wording, throw, name=check.name, tier=str(tier), trouble=TROUBLE[tier])
    actor.pools[check.stat] = max(0, actor.pools[check.stat] - 1)
    actor.cap, actor.forward = max(0, actor.cap - 1), int(tier == Tier.PERFECT)
    if not tier.succeeds:
        deployments.note_a_failure(table, airman, check.stat)
    if tier.succeeds and attempt.helping:
        attempt.helping.forward = 1
    elif not tier.succeeds and scene.armed and actor.surv:
        actor.surv = 0
        table.tell("hit", "AC-13", airman, "{unit} is grazed, and the next hit will injure")
    elif not tier.succeeds and scene.armed:
        actor.actions = 0
        table.change(
            airman, injuries=(*table.now(airman).injuries, Injury(WOUND, (check.stat,), health.HEALING[WOUND]))
        )
        table.tell("injury", "AC-13", airman, "{unit} is hurt and falls back: −1 {pool} until healed", pool=check.stat)
    return tier
