"""The Tactics of the Duelist."""

from engine.rulesets.aces_energy import absences, critical, harm
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.attacks import Attack, Damage
from engine.rulesets.aces_energy.control import For, Grant, May
from engine.rulesets.aces_energy.effects import FOE, Energy, Escalate, Gain, Special
from engine.rulesets.aces_energy.fortunes import Earn, Heat
from engine.rulesets.aces_energy.gunfire import Deal, Defeat, MoreDamage
from engine.rulesets.aces_energy.holdings import EVERY
from engine.rulesets.aces_energy.luck import Reroll
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.prices import SLOTLESS
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, both, using
from engine.rulesets.aces_energy.talents.patterns import A_FAILED_PILOT_CHECK, fewer_than, still_locked, the_one_marked
from engine.rulesets.aces_energy.targets import ANY, ARMED

ARMOUR_CAP = 3
WORTHY = 4  # Points
SHAKEN, DUEL = "Shaken", "Duel"
DISMISSAL, DEATH = "Dismissal", "Death"
_IN_THE_DUEL = the_one_marked(DUEL)


def _room_for_armour(sortie: Sortie, pilot: Pilot, step: Step) -> object:
    return pilot.cap >= ARMOUR_CAP and fewer_than(2, "Surv", "AC-113").met(sortie, pilot, step)


def _take_the_allys_hit(use: Use) -> None:
    ally, source = use.sortie.pilot(use.moment.pilot), use.enemy.id
    stacks = ally.stacks_from(source)
    harm.defeat(use.table, ally, stacks, source)
    if stacks:
        harm.hit(use.table, use.pilot, stacks, "AE-50", source)


def _worthy(sortie: Sortie, pilot: Pilot, kill: Moment) -> bool:
    return kill.enemy is not None and sortie.enemy(kill.enemy).type.points >= WORTHY


def _vowed_death(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return pilot.past.chosen("AC-119") == DEATH


LAST_BLOW = Ability("Last blow", "AC-119", "free", (Deal(4),), targets=ANY)
_ALLY_DEFEATS = For("that", (Defeat(),))
PATROL_JOUST = Ability(
    "Patrol Joust",
    "AC-117",
    "react",
    (
        Attack(
            (Special(_take_the_allys_hit, "its Locked hits you instead"), Escalate()),
            (_ALLY_DEFEATS,),
            (_ALLY_DEFEATS, Damage(1)),
        ),
    ),
    Cost(3),
    "ATTACK ORD INTERNAL JOUST DEFEND GRANTED Remise",
    Trigger("locked", "When an enemy Locks an ally", still_locked, "ally"),
    ARMED,
)
_DUEL = (
    Ability(
        "Duel: no quarter given",
        "AC-120",
        "auto",
        (MoreDamage(doublings=1),),
        tags="GRANTED",
        on=Trigger("dealing", "When you damage the enemy that you are duelling", _IN_THE_DUEL),
    ),
    Ability(
        "Duel: no quarter asked",
        "AC-120",
        "auto",
        (MoreDamage(doublings=1),),
        tags="GRANTED",
        on=Trigger("hit", "When the enemy that you are duelling hits you", _IN_THE_DUEL),
    ),
    Ability(
        "Duel won",
        "AC-120",
        "auto",
        (Earn(50),),
        tags="GRANTED",
        on=Trigger("kill", "When you win a duel with a worthy enemy", both(_IN_THE_DUEL, _worthy)),
    ),
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Lancebreaker",
        "AC-111",
        "auto",
        (MoreDamage(1),),
        tags=TACTIC,
        on=Trigger("dealing", "When a Joust deals damage", using("JOUST")),
    ),
    Ability(
        "Tilt Tactician",
        "AC-112",
        "auto",
        (Gain("Closure"),),
        tags=TACTIC,
        on=Trigger("used", "After a Joust", using("JOUST")),
    ),
    Ability(
        "Armor Astir",
        "AC-113",
        "free",
        (Gain("Cap", -ARMOUR_CAP), Gain("Surv")),
        tags=f"{TACTIC} REPEATABLE",
        on=Trigger("start", "As the sortie begins"),
        needs=Requirement(_room_for_armour, "It takes 3 Cap, and comes twice at most."),
        says="trade 3 Cap for 1 Surv, up to twice",
        worth=1.3,
    ),
    Ability(
        "Riposte",
        "AC-114",
        "react",
        (Gain("Snapshot"),),
        Cost(2),
        f"{TACTIC} FATIGUE Remise",
        Trigger("warded", "When a REACT of yours Defeats or Negates"),
    ),
    Ability(
        "Remise",
        "AC-115",
        "auto",
        (Gain(SLOTLESS, only="Remise", until="round", says="one Joust or Duelist Reaction takes no slot"),),
        tags=f"{TACTIC} QUIET",
        on=Trigger("turn", "Each turn"),
    ),
    Ability(
        "Hearts of Steel",
        "AC-116",
        "react",
        (Reroll(stands=True),),
        Cost(2),
        f"{TACTIC} EXHAUST Remise",
        Trigger(
            "rolled",
            "When you fail a pilot Check, having Faced Consequences since your turn began",
            both(A_FAILED_PILOT_CHECK, lambda _, pilot, __: pilot.has(SHAKEN)),
        ),
        sequel=Ability(
            SHAKEN,
            "AC-116",
            "auto",
            (Gain(SHAKEN, until="round", says="Hearts of Steel is ready"),),
            tags="QUIET",
            on=Trigger("faced", holds=lambda _, pilot, __: not pilot.has(SHAKEN)),
        ),
    ),
    Ability(
        "Combat Patrol",
        "AC-117",
        "pos",
        (Energy(2), Grant(PATROL_JOUST, EVERY, "round")),
        tags=TACTIC,
        says="gain 2 Energy. Until your next turn you may Joust an enemy that Locks an ally; if you fail, its "
        "Locked hits you instead",
        worth=0.9,
    ),
    Ability(
        "Wheel of the Infinite",
        "AC-118",
        "auto",
        (Gain("Forward"),),
        tags=MASTERY,
        on=Trigger("hurt", "When you take a hit in a Joust", lambda _, __, hit: hit.what == "AE-50"),
    ),
    Ability(
        "Seventh Pillar",
        "AC-119",
        "auto",
        (Gain(critical.NO_WAY_OUT, says="you must Stay"), May(LAST_BLOW, forced=True)),
        tags=MASTERY,
        on=Trigger("critical", holds=_vowed_death),
        says="choose Death or Dismissal as you learn this. With Death, as you go Critical you deal an enemy 4 damage, "
        "but must Stay with the Craft, and the next hit kills you. With Dismissal, once you have survived a Critical "
        "State you may Withdraw at once, and the squadron draws 2 Heat",
        sequel=Ability(
            DISMISSAL,
            "AC-119",
            "free",
            (Heat(2), Special(lambda use: absences.leave(use.table, use.pilot, "withdrawn", "AC-119"), "you Withdraw")),
            on=Trigger("survived", "When you survive a Critical State", lambda *moment: not _vowed_death(*moment)),
        ),
    ),
    Ability(
        "You, on the Other Face of My Coin",
        "AC-120",
        "act",
        (Gain(DUEL, only=FOE), *[Grant(each, EVERY) for each in _DUEL]),
        tags=f"{MASTERY} EXHAUST",
        targets=ANY,
        says="duel an enemy: your damage to it and its hits on you are doubled. If it is worth 4 Points or "
        "more, destroying it earns 50 RP, and at the debrief you may retire or start your advancements again",
        worth=2.0,
    ),
)
