"""AE-15 and AE-28 to AE-30: a pilot's attack."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from engine.rolls import counted, held
from engine.rulesets.aces_energy import checks, harm, reactions
from engine.rulesets.aces_energy.abilities import Ability, Effect, Rolled, Use, worded
from engine.rulesets.aces_energy.damage import wound
from engine.rulesets.aces_energy.data import Ordnance
from engine.rulesets.aces_energy.escalation import escalate
from engine.rulesets.aces_energy.figures import jamming
from engine.rulesets.aces_energy.foresight import Foresight
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.weapons import GUN, bane_looms, extra_targets, shielded, splash, through_armour, weapon

MAP_PENALTY = -2
LONG_RANGE_MITIGATE = 2


@dataclass(frozen=True)
class Damage(Effect):
    """The weapon's, or a figure of the maneuver's own that a Perfect does not double."""

    figure: int = 0

    def __str__(self) -> str:
        return f"deal {self.figure} damage" if self.figure else "2 damage, or 4 on a Perfect"

    def dealing(self, load: Ordnance, roll: Moment) -> Moment:
        doubled = roll.tier == Tier.PERFECT and not self.figure and "Multilock" not in load.tags
        return replace(roll, happening="dealing", amount=self.figure or load.damage, doublings=int(doubled))

    def dealt(self, sortie: Sortie, load: Ordnance, dealing: Moment) -> int:
        assert dealing.enemy is not None
        amount, burst = dealing.amount * (1 + dealing.doublings), "Burst" in load.tags and not self.figure
        return through_armour(sortie, sortie.enemy(dealing.enemy), amount, load.pierces, burst)

    def expected(self, sortie: Sortie, load: Ordnance, roll: Moment) -> int:
        """With the compulsory abilities that add to it."""
        dealing = self.dealing(load, roll)
        if reactions.anyone_answers(sortie, "dealing"):
            dealing = reactions.respond(Foresight(sortie), dealing)
        return self.dealt(sortie, load, dealing)

    def apply(self, use: Use) -> None:
        table, roll, load = use.table, use.roll, weapon(use.pilot, use.step)
        assert roll
        dealing = reactions.respond(table, self.dealing(load, roll), use.card)
        blows = [(use.enemy, self.dealt(use.sortie, load, dealing))]
        if not self.figure:
            blows += [(each, splash(use.sortie, load, each)) for each in extra_targets(use.sortie, use.pilot, use.step)]
        killed = [enemy for enemy, amount in blows if wound(table, enemy, amount, "AE-29", use.pilot)]
        if blows[0][1]:
            reactions.respond(table, replace(roll, happening="dealt", amount=blows[0][1]), use.card)
        for enemy in killed:
            reactions.respond(table, replace(roll, happening="kill", enemy=enemy.id), use.card)


@dataclass(frozen=True)
class Attack(Rolled):
    mixed: tuple[Effect, ...] = (Damage(),)
    burdened: bool = False  # AE-84: at -1 for each stack of Locked held

    def __str__(self) -> str:
        if self.sure is not None:
            return f"an attack that is {self.sure} without a roll"
        return f"attack. {self.results_text}" if self.full else f"attack for {worded(self.mixed)}"

    def damage_on(self, tier: Tier) -> Damage | None:
        return next((effect for effect in self.results(tier) if isinstance(effect, Damage)), None)

    def check(self, sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> Check:
        assert step.target is not None
        enemy, load = sortie.enemy(step.target), weapon(pilot, step)
        repeats = pilot.has("MAP") * (
            "MAP" in ability.tagged and not pilot.has("No MAP") and not pilot.has("Clear shot")
        )
        jammed = jamming(sortie, enemy.zone, enemy) * ("Burst" not in load.tags)
        modifiers = counted(
            (load.name, load.bonus, "AE-113"),
            ("Evasion", -enemy.type.evasion * ("Agile" not in load.tags), "AE-28"),
            ("Jamming", -jammed, "AE-89"),
            ("Cut through", min(jammed, pilot.has("Jamming less", enemy.name)), "AE-89"),
            ("MAP", MAP_PENALTY * repeats, "AE-31"),
            ("Locked held", -pilot.locked * self.burdened, "AE-84"),
        )
        seeker, radar = "Anti-radiation" in load.tags, "Radar" in enemy.type.traits
        check = checks.check_for(
            sortie,
            pilot,
            step,
            "A2A" if enemy.kind == "air" else "A2G",
            "AE-28",
            attack=True,
            unjammable="Burst" in load.tags,
            modifiers=modifiers,
            advantage="Radar target" * (seeker and radar),
            disadvantage="Hidden" * enemy.hidden or "no Radar to home on" * (seeker and not radar),
        )
        damage = tuple([
            blow.expected(sortie, load, Moment("rolled", pilot.id, enemy.id, ability.name, tier=tier))
            if (blow := self.damage_on(tier))
            else 0
            for tier in Tier
        ])  # fmt: skip
        bane = f"On Mixed or worse, its {pilot.stacks_from(enemy.id)} Locked become a hit at once."
        why = (
            ("AE-110", "The Turrets shield it.")
            if shielded(sortie, enemy)
            else ("AE-29", "This weapon cannot hurt it.")
        )
        notes = check.notes + held(
            (bane_looms(pilot, ability, step), "Bane", "AE-15", bane),
            (not any(damage) and self.damage_on(Tier.PERFECT), "No damage", *why),
        )
        return replace(check, aim="to hit", sure=self.sure or check.sure, damage=damage, hp=enemy.hp, notes=notes)

    def apply(self, use: Use) -> None:
        table, pilot, ability, step = use.table, use.pilot, use.ability, use.step
        load = weapon(pilot, step) if "JOUST" not in ability.tagged else GUN  # AE-50
        check = checks.prepared(use, self)
        take(table, pilot, "Clear shot", 1)
        give(table, pilot, "MAP", int("MAP" in ability.tagged), ability.name, "AE-31", until="turn")
        if "Long-range" in load.tags:
            give(table, pilot, "Mitigate", LONG_RANGE_MITIGATE, load.name, "AE-113", until="round")
        tier = checks.roll_check(use, check, lambda roll: self._foresee(use, roll))
        if checks.faces_consequences(use, tier) and bane_looms(use.pilot, ability, step):
            table.tell("bane", "AE-15", pilot, "The Bane: {target} fires first on {unit}", target=use.enemy.name)
            harm.strike_home(table, pilot, use.enemy.id, "AE-15")
        use.run(self.results(tier))
        if "Dangerous" in load.tags and not tier.succeeds and use.pilot.flying:
            escalate(table, pilot, 1, "AE-113")
        checks.conclude(use)

    def _foresee(self, use: Use, roll: Moment) -> Iterator[Moment]:
        if blow := self.damage_on(roll.tier):
            assert roll.check
            amount = roll.check.damage[roll.tier]
            yield blow.dealing(weapon(use.pilot, use.step), roll)
            if amount >= use.enemy.hp:
                yield replace(roll, happening="kill")
            elif amount:
                yield replace(roll, happening="dealt", amount=amount)
