"""The Tactics of the Disc Jockey."""

from dataclasses import dataclass

from msgspec.structs import replace

from engine.rulesets.aces_energy import harm, reactions
from engine.rulesets.aces_energy.abilities import Ability, Cost, Effect, Requirement, Use
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.control import Do, For, Grant, Pick
from engine.rulesets.aces_energy.effects import FOE, Energy, Gain, Restore, Special
from engine.rulesets.aces_energy.figures import jamming
from engine.rulesets.aces_energy.holdings import give, hold, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import SetTier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.prices import FREE
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, attacking, both, using
from engine.rulesets.aces_energy.talents.patterns import ALLY_HAS_SPENT_IT
from engine.rulesets.aces_energy.talents.readiness import kept_for_cap
from engine.rulesets.aces_energy.talents.shots import only_at
from engine.rulesets.aces_energy.targets import A_POOL, ANY, AT_THE_START

SECOND_WAVE, SILENCING = "Second wave", "Silencing"
LONGEST_TRACK = 3


def _wave(name: str, totals: tuple[int, ...], tier: Tier, worth: float) -> Ability:
    def catches(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
        return roll.total in totals and Tier.CRITICAL_FAILURE < roll.tier < tier

    trigger = Trigger("rolled", f"When your Check totals {' or '.join(map(str, totals))}", catches)
    return Ability(name, "AC-57", "auto", (SetTier(tier),), tags="GRANTED", on=trigger, worth=worth)


WAVES = {
    wave.name: Grant(wave)
    for wave in (
        _wave("Triangle wave", (5, 6), Tier.MIXED, 0.8),
        _wave("Saw wave", (12, 20), Tier.PERFECT, 0.5),
        _wave("Square wave", (11,), Tier.FULL, 0.3),
    )
}
WAVES_SAY = "Triangle makes a total of 5 or 6 Mixed, Saw makes 12 or 20 Perfect, and Square makes 11 Full"


def _room_for_a_wave(sortie: Sortie, pilot: Pilot, jam: Moment) -> bool:
    """The Jam's `amount` counts the waves that have ridden on it."""
    return jam.amount <= pilot.has(SECOND_WAVE)


def _wave_sent(use: Use) -> None:
    use.moment = replace(use.moment, amount=use.moment.amount + 1)
    if (other := use.step.allies[0]) != use.owner:
        gift = Moment("gave", use.owner, None, use.ability.name, 1, what=use.step.option, other=other)
        reactions.respond(use.table, gift)


def _worth_repeating(sortie: Sortie, pilot: Pilot, gift: Moment) -> bool:
    return gift.amount > 0 and gift.what in ("Lock On", "Forward", *WAVES)


def _left_out(sortie: Sortie, pilot: Pilot, gift: Moment | None) -> list[str]:
    return [each.name for each in sortie.allies(pilot) if gift and each.id != gift.other]


def _amplify(use: Use) -> None:
    gift, listener = use.moment, next(each for each in use.sortie.flight if each.name == use.step.option)
    theirs = Use(use.table, listener.id, use.ability, use.step, gift, use.planned, giver=use.owner)
    theirs.run([WAVES.get(gift.what) or Gain(gift.what, gift.amount)])


@dataclass(frozen=True)
class _Bars(Effect):
    """X times over, for a Reflex each."""

    each: Effect

    def apply(self, use: Use) -> None:
        harm.move_pool(use.table, use.pilot, "Reflex", -use.step.x)
        use.run([self.each] * use.step.x)


SKA = Ability(
    "Ska beat",
    "AC-59",
    "auto",
    (Do("Ally Jam"),),
    tags="GRANTED",
    on=Trigger("used", "After your Positioning", lambda _, __, used: abilities()[used.ability].kind == "pos"),
    worth=0.45,
)


def _silence(use: Use) -> None:
    turns = max(1, use.pilot.pool("Temper"))
    give(use.table, use.pilot, SILENCING, turns, use.ability.name, use.ability.rule, use.enemy.name)
    use.table.tell("jammed", "AC-63", use.enemy, "{unit} falls silent")
    _keep_silent(use)


def _keep_silent(use: Use) -> None:
    for enemy in use.sortie.enemies:
        if use.pilot.has(SILENCING, enemy.name):
            take(use.table, use.pilot, SILENCING, 1, enemy.name)
            use.table.change(enemy, blinded_by=use.owner)


def _unsuppress(use: Use) -> None:
    for pilot in use.sortie.pilots:
        hold(use.table, pilot, [held for held in pilot.held if (held.rule, held.only) != ("AC-61", use.enemy.name)])


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Diss Track",
        "AC-56",
        "act",
        (Restore("ally"),),
        Cost(1),
        "TACTIC EXHAUST",
        allies=1,
        options=A_POOL,
        needs=ALLY_HAS_SPENT_IT,
    ),
    Ability(
        "Bit Waves",
        "AC-57",
        "free",
        (Pick({name: (For("ally", (wave,)),) for name, wave in WAVES.items()}), Special(_wave_sent, "")),
        tags="TACTIC WAVE ANYONE REPEATABLE",
        on=Trigger("used", "After you Jam", both(using("JAM"), _room_for_a_wave)),
        allies=1,
        says=f"give yourself or an ally a wave, kept until it changes a Check. {WAVES_SAY}",
    ),
    Ability(
        "Scatman's Spirit",
        "AC-58",
        "auto",
        (Gain("Own ally", only="Ally Jam", says="you may be one of Ally Jam's targets"),),
        tags=TACTIC,
        on=AT_THE_START,
    ),
    Ability(
        "Ska Track on Deck",
        "AC-59",
        "act",
        (_Bars(Grant(SKA)),),
        Cost(pool="Nerve", x="pool"),
        "TACTIC EXHAUST",
        x=lambda *_: range(1, LONGEST_TRACK + 1),
        needs=Requirement(lambda _, pilot, step: step.x <= pilot.pool("Reflex"), "You have too little Reflex."),
        says="each of your next X Positionings, up to 3, ends with a free Ally Jam. Spend X Reflex",
    ),
    Ability(
        "Amplifier to 11",
        "AC-60",
        "free",
        (Special(_amplify, "give the same to another ally"),),
        Cost(cap=1),
        "TACTIC WAVE",
        Trigger("gave", "When you give an ally Lock On, Forward or a wave", _worth_repeating),
        options=_left_out,
    ),
    Ability(
        "Sound Suppression",
        "AC-61",
        "react",
        (For("flight", (Gain("Jamming less", only=FOE, says="Jamming counts 1 lower"),)),),
        Cost(1),
        TACTIC,
        Trigger("used", "After you Jam or use Overwatch", using("JAM", "Overwatch")),
        ANY,
        needs=Requirement(
            lambda sortie, pilot, step: jamming(sortie, pilot.zone, sortie.enemy(step.target or 0)),
            "No Jamming shields it.",
        ),
        says="name an enemy. The next attack on it, by you or an ally, counts Jamming 1 lower",
        sequel=Ability(
            "Static returns",
            "AC-61",
            "auto",
            (Special(_unsuppress, ""),),
            tags="QUIET",
            on=Trigger("after", holds=attacking, whose="any"),
            says="the Jamming is back",
        ),
        worth=0.5,
    ),
    Ability(
        "Priority Channel",
        "AC-62",
        "react",
        (
            Pick({name: (For("that", (wave,)),) for name, wave in WAVES.items()}),
            kept_for_cap("Priority Channel", "AC-62"),
        ),
        tags=TACTIC,
        on=Trigger(
            "used",
            "After you make a wave for an ally",
            both(using("Bit Waves"), lambda _, pilot, used: used.other not in (None, pilot.id)),
        ),
        says=f"give them another. {WAVES_SAY}. Exhaust, unless you spend 1 Cap",
    ),
    Ability(
        "Four and Thirty Three",
        "AC-63",
        "pos",
        (Special(_silence, "a Jammer stops jamming for as many rounds as your Temper, at least 1"),),
        Cost(pools=("Reflex", "Nerve")),
        MASTERY,
        targets=only_at(lambda _, enemy: "Jammer" in enemy.type.traits, "No Jammer is in your zone."),
        sequel=Ability(
            "Silence",
            "AC-63",
            "auto",
            (Special(_keep_silent, ""),),
            tags="QUIET",
            on=Trigger("turn"),
            says="it stays silent",
        ),
        worth=1.5,
    ),
    Ability(
        "Clear the Waves",
        "AC-64",
        "pos",
        (Energy(2), Gain(SECOND_WAVE, until="turn", says="this turn, Bit Waves gives two waves for each Jam")),
        tags=MASTERY,
    ),
    Ability(
        "Rhapsody in the Sky",
        "AC-65",
        "pos",
        (For("flight", (Gain(FREE, only="JAM", says="a Jam is free"),)),),
        tags=MASTERY,
        says="your next Jam, and each ally's, costs no Energy",
        worth=0.6,
    ),
)
