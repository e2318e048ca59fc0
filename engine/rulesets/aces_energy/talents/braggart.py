"""The Tactics of the Braggart."""

from engine.rulesets.aces_energy import steps
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use
from engine.rulesets.aces_energy.catalogue import repertoire, specialization_of
from engine.rulesets.aces_energy.checks import ATTACK
from engine.rulesets.aces_energy.control import Do, For, Grant, Limit, May, Pick, flip
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import FOE, Energy, Gain, Special
from engine.rulesets.aces_energy.fortunes import Face
from engine.rulesets.aces_energy.gunfire import Cancel, Defeat
from engine.rulesets.aces_energy.holdings import EVERY, give, take
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import (
    AFTER_AN_ATTACK,
    MASTERY,
    TACTIC,
    after_a_tactic_of,
    after_using,
    attacking,
    both,
    using,
)
from engine.rulesets.aces_energy.talents.readiness import choose
from engine.rulesets.aces_energy.targets import A_POOL, ANY, AT_THE_START

STOWED, ON_STAGE, DRAWN = "Stowed", "On stage", "Drawn"
TAUNTING = after_using("Bait", "Draw Fire")


def _stow(use: Use, name: str) -> None:
    give(use.table, use.pilot, STOWED, 1, "Class Superstar", "AC-92", name)


def _load_a_second(use: Use) -> None:
    carried = use.pilot.ordnance
    others = sorted(use.sortie.armoury, key=lambda load: load.against == carried.against)
    _stow(use, choose(use, "Which second ordnance?", [load.name for load in others if load.name != carried.name]))


def _stowed(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    return [held.only for held in pilot.held if held.what == STOWED]


def _switch_ordnance(use: Use) -> None:
    take(use.table, use.pilot, STOWED, 1, use.step.option)
    _stow(use, use.pilot.ordnance.name)
    use.table.change(use.pilot, ordnance=next(load for load in use.sortie.armoury if load.name == use.step.option))


def _party_pieces(sortie: Sortie, pilot: Pilot, moment: Moment) -> list[str]:
    """The Braggart Tactics that are steps with a slot, and could be flown now."""
    known = repertoire(sortie, pilot).known.values()
    acts = [each for each in known if each.kind == "act" and specialization_of(each.rule) == "Braggart"]
    return [each.name for each in acts if not steps.barred(sortie, pilot, each)]


def _show_off(use: Use) -> None:
    if names := _party_pieces(use.sortie, use.pilot, use.moment):
        Do(choose(use, "Which Tactic do you show off?", names)).apply(use)


def _fuels(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    return ["2 Locked"] * (pilot.locked >= 2) + ["Lock On"] * bool(pilot.has("Lock On"))


def _not_the_first_drawn(sortie: Sortie, pilot: Pilot, used: Moment) -> bool:
    drawn = [held.only for held in pilot.held if held.what == DRAWN]
    return used.ability == "Draw Fire" and used.enemy is not None and drawn[:1] != [sortie.name_of(used.enemy)]


DRAWING_MORE = Trigger("used", "After you Draw Fire from an enemy other than this turn's first", _not_the_first_drawn)
FOLLOW = Ability("Follow the Influencer", "AC-89", "free", (Gain("Forward"),), Cost(pool="Reflex"))
SHRUG = Ability(
    "Shrug it off",
    "AC-94",
    "free",
    (Defeat(),),
    Cost(pool=CHOSEN),
    "GRANTED",
    DRAWING_MORE,
    options=A_POOL,
)
EMBELLISHMENT = Ability(
    "Embellishment",
    "AC-96",
    "auto",
    (Face(),),
    tags="GRANTED",
    on=Trigger("faced", "When you Face Consequences"),
    worth=-0.2,
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Influencer",
        "AC-89",
        "react",
        (For("allies", (May(FOLLOW),)),),
        tags=TACTIC,
        on=AFTER_AN_ATTACK,
        says="each ally may spend 1 Reflex for +1 Forward",
        worth=0.15,
    ),
    Ability(
        "Bark Over Bite",
        "AC-90",
        "act",
        (Gain("Meld", who="ally", only=FOE),),
        Cost(3),
        TACTIC,
        targets=ANY,
        allies=1,
        says="name an enemy. An ally gains a Meld to use against it",
    ),
    Ability(
        "Mental Tempest",
        "AC-91",
        "act",
        (For("allies", (Gain("Forward"),)),),
        Cost(2, pools=("Temper", "Nerve")),
        TACTIC,
        says="each ally gets +1 Forward",
    ),
    Ability(
        "Class Superstar",
        "AC-92",
        "free",
        (
            Pick({"−2 Speed": (Gain("Speed", -2),), "−2 Manu": (Gain("Manu", -2),), "−4 Cap": (Gain("Cap", -4),)}),
            Special(_load_a_second, ""),
        ),
        tags=TACTIC,
        on=AT_THE_START,
        says="you may take −2 Speed, −2 Manu or −4 Cap to carry a second ordnance, and switch between the two freely",
        sequel=Ability(
            "Switch ordnance", "AC-92", "step", (Special(_switch_ordnance, "arm your other ordnance"),), options=_stowed
        ),
    ),
    Ability(
        "Home on the Stage",
        "AC-93",
        "pos",
        (
            Energy(2),
            Gain(
                ON_STAGE,
                until="turn",
                says="each Bait or Draw Fire this turn gives +1 Speed or Manu until your next turn ends",
            ),
        ),
        Cost(cap=1),
        TACTIC,
        sequel=Ability(
            "Take a bow",
            "AC-93",
            "auto",
            (Pick({name: (Gain(name, until="next"),) for name in ("Manu", "Speed")}),),
            on=TAUNTING._replace(holds=both(using("Bait", "Draw Fire"), lambda _, pilot, __: pilot.has(ON_STAGE))),
        ),
    ),
    Ability(
        "Center of Attention",
        "AC-94",
        "react",
        (Grant(SHRUG, EVERY, "turn"),),
        Cost(cap=1),
        TACTIC,
        DRAWING_MORE._replace(holds=both(_not_the_first_drawn, lambda _, pilot, __: SHRUG.name not in pilot.granted)),
        says="you may shed that Locked, and any more that you Draw so this turn, for a pilot stat each",
        sequel=Ability(
            "Counting heads",
            "AC-94",
            "auto",
            (Gain(DRAWN, only=FOE, until="turn", says="note whose"),),
            tags="QUIET",
            on=after_using("Draw Fire"),
        ),
    ),
    Ability(
        "Showing Your Guns",
        "AC-95",
        "react",
        (flip((Special(_show_off, ""),), (Limit(),)),),
        Cost(1),
        TACTIC,
        AFTER_AN_ATTACK._replace(holds=both(attacking, _party_pieces)),
        says="flip a coin: heads, use a Braggart Tactic that is a step, for no Energy or slot; tails, Exhaust",
    ),
    Ability(
        "Autobiography",
        "AC-96",
        "react",
        (Gain("Advantage", only=ATTACK, until="turn"), Grant(EMBELLISHMENT, until="turn")),
        tags=f"{MASTERY} ASKS",
        on=TAUNTING,
        says="your next attack this turn has Advantage, but the next Consequences that you Face this turn come twice",
    ),
    Ability(
        "Barnum Affected",
        "AC-97",
        "react",
        (Gain("slot next turn", who="ally", until="next"),),
        tags=f"{MASTERY} ASKS",
        on=after_a_tactic_of("Braggart"),
        allies=1,
        says="give up this slot, and an ally has one more in their next turn",
        worth=0.2,
    ),
    Ability(
        "Leaded Diesel",
        "AC-98",
        "free",
        (
            Pick(
                {
                    "2 Locked": (Defeat(2),),
                    "Lock On": (Special(lambda use: take(use.table, use.pilot, "Lock On", 1), ""),),
                }
            ),
            Cancel(""),
        ),
        tags="TACTIC MASTERY FATIGUE",
        on=Trigger("spend", "When you would spend a pilot stat as a cost", lambda _, __, due: due.what in POOLS),
        options=_fuels,
        says="pay with a Lock On instead, or by shedding 2 Locked",
    ),
)
