"""AE-68 to AE-70: tokens, and the later halves of maneuvers, which a pilot holds in the same way."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.effects import Climb, Energy, Gain, Special
from engine.rulesets.aces_energy.gunfire import Defeat
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.steps import TOKEN_ENERGY
from engine.rulesets.aces_energy.targets import FOES, LOCKS, OPEN

ALLEY_ENERGY = 4
NEXT_TURN = Trigger("turn")


def _count_alley(use: Use) -> None:
    before = use.pilot.has("Alley Energy")
    give(use.table, use.pilot, "Alley Energy", use.moment.amount, "Alley Fighter", "AE-64", until="round")
    use.planned = abilities()[use.moment.ability].kind != "react"
    every = ALLEY_ENERGY - use.pilot.has("Short alley")
    use.run([Gain("Snapshot", use.pilot.has("Alley Energy") // every - before // every)])


def _watching(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return not pilot.stalled and pilot.has("Overwatch", sortie.name_of(moment.pilot)) > 0


def _end_watch(use: Use) -> None:
    take(use.table, use.pilot, "Overwatch", 1, use.sortie.name_of(use.moment.pilot))


TOKENS = (
    Ability(
        "Snapshot", "AE-68", "step", (Attack(),), Cost(token="Snapshot"), "TOKEN ATTACK ORD", Trigger("snapshot"), FOES
    ),
    Ability(
        "Perfect Snapshot",
        "AE-65",
        "step",
        (Attack(sure=Tier.PERFECT),),
        Cost(token="Perfect Snapshot"),
        "TOKEN ATTACK ORD",
        targets=FOES,
    ),
    Ability("Catch", "AE-69", "step", (Energy(TOKEN_ENERGY),), Cost(token="Catch"), "TOKEN BOOST"),
    Ability(
        "Dive",
        "AE-69",
        "step",
        (Gain("Manu", -1, until="turn"), Energy(TOKEN_ENERGY), Climb(-1)),
        Cost(token="Dive"),
        "TOKEN BOOST",
    ),
    Ability("Dazzle", "AE-70", "free", (Defeat(),), Cost(token="Dazzle"), "TOKEN DEFEND REPEATABLE", OPEN, LOCKS),
    Ability(
        "Overwatch attack",
        "AE-62",
        "free",
        (Special(_end_watch, ""), Attack()),
        tags="ATTACK",
        on=Trigger("faced", "When the ally you watch Faces Consequences", _watching, "ally"),
        targets=FOES,
    ),
    Ability("Zoom", "AE-39", "auto", (Energy(1),), Cost(token="Zoom"), "QUIET", NEXT_TURN),
    Ability("Lining up", "AE-46", "auto", (Gain("Lock On"),), Cost(token="Lining up"), "QUIET REPEATABLE", NEXT_TURN),
    Ability(
        "Alley",
        "AE-64",
        "auto",
        (Special(_count_alley, "gain Snapshot for every 4 Energy you pay"),),
        tags="QUIET",
        on=Trigger("paid", holds=lambda _, pilot, paid: paid.amount and pilot.has("Alley")),
        role="Interceptor",
    ),
)
