"""AE-71 to AE-85: the maneuvers of a pilot who has mastered their aircraft."""

from itertools import combinations

from msgspec.structs import replace

from engine.rulesets.aces_energy import harm, reactions
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Effect, Requirement, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.catalogue import abilities, repertoire
from engine.rulesets.aces_energy.checks import ATTACK
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Checked, Energy, Escalate, Gain, Slots, Special
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.gunfire import Defeat, Locked
from engine.rulesets.aces_energy.luck import RerollDie
from engine.rulesets.aces_energy.maneuvers import AFTER_A_ROLL, joust
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.prices import chosen_pool, pay, price, unaffordable
from engine.rulesets.aces_energy.state import NOBODY, Pilot, Sortie
from engine.rulesets.aces_energy.targets import ALLYS_LOCKS, FOES, LOCKING_YOU, LOCKS, OPEN, a_die, among, up_to_energy

SPREE: dict[str, tuple[Effect, ...]] = {
    "Snapshot": (Gain("Snapshot"), Energy(-1)),
    "Forward": (Gain("Forward", "Speed", only=ATTACK),),
    "Energy for Manu": (Energy(2), Gain("Manu", -1)),
    "Energy for Speed": (Energy(2), Gain("Speed", -1)),
    "Mitigate": (Gain("Mitigate"),),
    "glory": (Locked(2, sourceless=True),),
}
_SCISSOR = Ability("Flat Scissors", "AE-80", "step", (Attack(),), tags="ATTACK MAP")


def _sprees(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    sizes = range(1, stat(pilot, "Speed") + 1)
    picks = [", ".join(items) for size in sizes for items in combinations(SPREE, size)]
    return [pick for pick in picks if pick.count("Energy") < 2]


def _formations(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    rolled = [name for name, each in repertoire(sortie, pilot).known.items() if each.roll and each.kind != "free"]
    return [f"{pool} for {name}" for pool in POOLS for name in rolled if name != "Perfect Snapshot"]


def _form_up(use: Use) -> None:
    maneuver = use.step.option.partition(" for ")[2]
    harm.move_pool(use.table, use.allies[0], chosen_pool(use.step), -1)
    use.run([Gain("Meld", only=maneuver), Gain("Meld", who="ally", only=maneuver)])


def _scissor_again(use: Use) -> None:
    """The step's switches were for the first attack."""
    use.step = replace(use.step, switches=())
    for _ in range(use.step.x - 1):
        if not (use.enemy.in_play and use.pilot.flying) or unaffordable(
            use.sortie, use.pilot, _SCISSOR, use.step, True
        ):
            break
        again = Use(use.table, use.owner, _SCISSOR, use.step, use.moment, planned=True)
        pay(again, price(use.pilot, _SCISSOR, use.step))
        again.run(_SCISSOR.effects)


def _past_the_loop(sortie: Sortie, pilot: Pilot, used: Moment) -> bool:
    return abilities()[used.ability].kind != "pos" and used.ability != "Immelmann attack"


def _take_over(use: Use) -> None:
    for pile in harm.defeat(use.table, use.allies[0], 2, use.step.target):
        harm.lock(use.table, use.pilot, pile.source, pile.stacks, "AE-82")
        if pile.source != NOBODY:
            reactions.respond(use.table, Moment("locked", use.owner, pile.source, use.ability.name, pile.stacks))


_TIRE = Gain("FATIGUE", only="Herbst Maneuver", until="next", says="Fatigue")
_PASS, _TURN = Gain("Forward", 2), Gain("Clear shot", says="your next attack ignores MAP")

MANEUVERS = (
    Ability(
        "Spin to Win",
        "AE-71",
        "pos",
        (
            Energy(2),
            Slots("Manu", "add your Manu to your slots"),
            Gain("No MAP", until="turn", says="ignore MAP this turn"),
        ),
        tags="EXHAUST",
    ),
    Ability(
        "Speed Spree",
        "AE-72",
        "pos",
        (
            Special(
                lambda use: use.run([each for item in use.step.option.split(", ") for each in SPREE[item]]),
                "pick as many as your Speed: a Snapshot for 1 Energy; your Speed as Forward on an attack; "
                "2 Energy for −1 Manu or Speed; Mitigate 1; 2 Locked, for glory",
            ),
        ),
        tags="EXHAUST",
        options=_sprees,
    ),
    Ability(
        "Preflare",
        "AE-73",
        "pos",
        (Energy(2), Gain("Dazzle", "X")),
        Cost(x="cap"),
        x=lambda _, pilot: range(1, max(1, pilot.cap) + 1),
    ),
    Ability("Notch", "AE-73", "pos", (Gain("Mitigate", "X"),), Cost(x="energy"), x=up_to_energy),
    Ability("Afterburner On", "AE-74", "step", (Energy(2),), Cost(1, cap=1), "TRICK"),
    Ability(
        "Yo-Yo",
        "AE-75",
        "act",
        (Gain(CHOSEN, until="next"),),
        Cost(1),
        options=among("Speed", "Manu"),
        says="+1 Speed or Manu until your next turn ends",
    ),
    Ability(
        "High Side Pass", "AE-76", "act", (Checked((), (_PASS,), (_PASS, Gain("Closure")), stat="Speed"),), Cost(2)
    ),
    Ability("Turnfight", "AE-77", "act", (Checked((), (_TURN,), (_TURN, Gain("Mitigate")), stat="Manu"),), Cost(3)),
    Ability(
        "Formation Flight",
        "AE-78",
        "act",
        (Special(_form_up, "an ally spends the same stat, and you each gain a Meld for one named maneuver"),),
        Cost(2, pool=CHOSEN),
        "TEAM",
        allies=1,
        options=_formations,
        needs=Requirement(
            lambda sortie, _, step: sortie.pilot(step.allies[0]).pool(chosen_pool(step)),
            "The ally has none of that stat left.",
        ),
    ),
    Ability(
        "Immelmann", "AE-79", "act", (Gain("Half loop", says="your next Positioning ends with an attack"),), Cost(3)
    ),
    Ability(
        "Half loop",
        "AE-79",
        "auto",
        (Gain("Immelmann attack", until="turn"),),
        Cost(token="Half loop"),
        "QUIET REPEATABLE",
        Trigger("turn"),
    ),
    Ability(
        "Immelmann attack",
        "AE-79",
        "step",
        (Attack(),),
        Cost(token="Immelmann attack"),
        "TOKEN ATTACK MAP",
        targets=FOES,
        says="attack, as the first step after your Positioning",
    ),
    Ability(
        "Rolled out",
        "AE-79",
        "auto",
        (),
        Cost(token="Immelmann attack"),
        "QUIET REPEATABLE",
        Trigger("used", holds=_past_the_loop),
        says="any other step gives up the Immelmann attack",
    ),
    Ability(
        "Flat Scissors",
        "AE-80",
        "act",
        (Attack(), Special(_scissor_again, ""), Escalate("X")),
        Cost(x="energy"),
        "ATTACK MAP",
        targets=FOES,
        x=up_to_energy,
        says="make X attacks on one target, each with MAP; Escalate X",
    ),
    Ability(
        "Defensive Turn",
        "AE-81",
        "react",
        (RerollDie(),),
        Cost(3),
        "FATIGUE",
        AFTER_A_ROLL,
        options=a_die(2),
        says="reroll a die that shows 1 or 2",
    ),
    Ability(
        "Desperate Bait",
        "AE-82",
        "react",
        (Special(_take_over, "take up to 2 of an ally's Locked on yourself"), Gain("Catch")),
        Cost(3),
        "TEAM",
        OPEN,
        ALLYS_LOCKS,
        allies=1,
    ),
    Ability(
        "Herbst Maneuver",
        "AE-83",
        "react",
        (
            Checked((Locked(sourceless=True),), (Defeat(), _TIRE), (Defeat(2), _TIRE), (Defeat(2),), stat="Manu"),
            Special(lambda use: harm.resolve_locked(use.table, use.pilot), ""),
        ),
        Cost(2),
        "AOA INTERNAL DEFEND",
        OPEN,
        LOCKS,
        says="Check Manu, then take your Locked at once. Fail: gain 1 more. Mixed: Defeat 1; Fatigue. "
        "Full: Defeat 2; Fatigue. Perfect: Defeat 2",
    ),
    Ability(
        "Kulbit",
        "AE-84",
        "react",
        (joust(burdened=True),),
        Cost(3),
        "AOA ATTACK ORD INTERNAL JOUST DEFEND",
        OPEN,
        LOCKING_YOU,
        says="Joust any enemy that Locks you, at −1 for each Locked you hold",
    ),
    Ability(
        "Knife-Edge Slide", "AE-85", "step", (Slots(1, "gain one more slot this round"),), Cost(2, cap=1), "AOA TRICK"
    ),
    Ability("Kvochur's Bell", "AE-85", "act", (Gain("Snapshot"), Escalate()), Cost(1), "AOA FATIGUE"),
)
