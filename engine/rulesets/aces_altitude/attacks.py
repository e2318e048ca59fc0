"""Attacks, and the gut moves that make them (AH-19, AH-22, AH-23, AH-51, AH-53, AH-54)."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from engine.rolls import Roll, Term
from engine.rulesets.aces_altitude import gut
from engine.rulesets.aces_altitude.aiming import (
    CRITICAL,
    Shot,
    damage_roll,
    dive_bonus,
    expected_damage,
    shot_refusal,
    single_attacks,
    target_refusal,
    to_hit,
)
from engine.rulesets.aces_altitude.checks import con_save, contest, save
from engine.rulesets.aces_altitude.damage import reel
from engine.rulesets.aces_altitude.data import DamageType
from engine.rulesets.aces_altitude.falling import lose_hit_points
from engine.rulesets.aces_altitude.links import talon_grab
from engine.rulesets.aces_altitude.state import Sky, SkyAction, SkyTable, Unit
from engine.rulesets.aces_altitude.timing import IN_FREEFALL, actor_refusal, pay, phase_refusal, use_up
from engine.state import Choice, Question, Refusal

EDGES = ("", " with advantage", " at disadvantage")


def resolve(table: SkyTable, shot: Shot, *, opens_six: bool = True) -> None:
    """AH-22."""
    unit, enemy = table.position[shot.attacker][0], table.position[shot.target][0]
    facts = {"member": shot.attacker, "target": enemy.name, "victim": shot.target, "weapon": shot.attack.name}
    if opens_six:
        _on_your_six(table, unit, enemy)
    if not table.now(unit).flying or shot_refusal(table.position, shot):
        table.tell("attack-lost", "AH-22", unit, "{member} loses its attack on {victim}", **facts)
        return
    use_up(table, shot.attacker, shot.attack)
    roll = to_hit(table.position, shot)
    throw = table.throw(roll)
    critical = throw.total - roll.bonus == CRITICAL
    verb = "scores a direct hit on" if critical else "hits" if throw.success else "misses"
    wording = f"{{member}} {verb} {{victim}}: {{weapon}}{EDGES[roll.edge]}"
    how = {"range": shot.attack.range, "type": shot.attack.type, "hit": bool(throw.success), "critical": critical}
    table.tell("attack", "AH-22", unit, wording, throw, **facts, **how)
    if throw.success:
        damage = _damage(table, shot, critical=critical)
        lose_hit_points(table, shot.target, damage, "AH-23")
        reel(table, enemy, unit, hurt=damage > 0, knocked=damage > 0, critical=critical)
        talon_grab(table, shot)


def roll_damage(table: SkyTable, unit: Unit, roll: Roll, kind: DamageType) -> int:
    throw = table.throw(roll)
    damage = max(0, throw.total)
    table.tell("damage-roll", "AH-23", unit, "{unit} rolls {damage} {type} damage", throw, damage=damage, type=kind)
    return damage


def _damage(table: SkyTable, shot: Shot, *, critical: bool) -> int:
    """AH-23: what gets through."""
    unit, target, attack = table.position[shot.attacker][0], table.position[shot.target][1], shot.attack
    roll = damage_roll(attack.name, attack.damage, dive_bonus(unit), shot.boost, critical=critical)
    by_type = Counter({attack.type: roll_damage(table, unit, roll, attack.type)})
    if (extra := attack.extra) and target.profile.share_of(extra.type):
        roll = damage_roll(extra.type.title(), extra.damage, critical=critical and not extra.dc)
        more = roll_damage(table, unit, roll, extra.type)
        if extra.dc:
            shrug = con_save(target, "AH-23", extra.dc, "to take half")
            more //= 1 + save(table, target.name, shrug, "shrugs off half of it", "takes it all")
        by_type[extra.type] += more
    return sum(soak(table, shot.target, amount, kind) for kind, amount in by_type.items())


def soak(table: SkyTable, name: str, damage: int, kind: DamageType) -> int:
    """AH-23: what is left after resistance or immunity."""
    unit, member = table.position[name]
    if (share := member.profile.share_of(kind)) < 1:
        wording = "{member} resists {type} damage, and takes half" if share else "{member} is immune to {type}"
        table.tell("resist", "AH-23", unit, wording, member=name, type=kind)
    return int(damage * share)


def single_attack(
    table: SkyTable, unit: Unit, enemy: Unit, boost: Term | None = None, *, opens_six: bool = True
) -> None:
    """AH-19: one attack of the unit's choice, if any reaches."""
    sky, unit, enemy = table.position, table.now(unit), table.now(enemy)
    shots = (shot._replace(boost=boost) if boost else shot for shot in single_attacks(sky, unit, enemy))
    aimed = [(shot, to_hit(sky, shot)) for shot in shots]
    aimed.sort(key=lambda each: -expected_damage(each[1], each[0].attack, enemy.body.profile))
    if choices := tuple(Choice(f"{shot.attacker}: {shot.attack.name}", shot, (roll,)) for shot, roll in aimed):
        prompt = f"{unit.name} has one attack on {enemy.name}."
        resolve(table, table.ask(Question("single-attack", "AH-19", unit, prompt, choices)), opens_six=opens_six)


def _on_your_six(table: SkyTable, attacker: Unit, victim: Unit) -> None:
    """AH-51, AH-54."""
    for unit in gut.responders(table, attacker):
        attacker, victim = table.now(attacker), table.now(victim)
        beside = unit.id != victim.id and victim.flying and unit.altitude == victim.altitude
        if not (beside and any(single_attacks(table.position, unit, attacker))):
            continue
        roll, why = (
            gut.duel("on-your-six", unit, attacker),
            f"{attacker.name} attacks {victim.name}, beside {unit.name}. Try to strike first, with a die as the bonus?",
        )
        face = gut.offer(table, "on-your-six", unit, why, partial(gut.Spend, rival=attacker.name), (roll,))
        if face and contest(table, unit, attacker, roll):
            single_attack(table, unit, attacker, ("On Your Six!", face, "AH-51"), opens_six=False)


def run_routine(table: SkyTable, shots: Sequence[Shot], *, begun: bool = False) -> None:
    """AH-19, AH-20: attacks out of reach are skipped, and it may be stopped after any that is made."""
    for shot in shots:
        sky = table.position
        if not sky.active.flying or shot_refusal(sky, shot):
            continue
        if begun:
            choices = Choice(f"Go on: {shot.attack.name}", True, (to_hit(sky, shot),)), Choice("Stop", False)
            prompt = f"{shot.attacker} has another attack on {shot.target}."
            if not table.ask(Question("routine", "AH-19", sky.active, prompt, choices)):
                return
        resolve(table, shot)
        begun = True


class Strike(SkyAction, frozen=True):
    """An attack routine, by a body or a crew member on another."""

    actor: str
    routine: str
    target: str

    def __str__(self) -> str:
        return f"{self.actor}: {self.routine} at {self.target}"

    def shots(self, sky: Sky) -> list[Shot]:
        attacks = sky[self.actor][1].profile.routines.get(self.routine, ())
        return [Shot(self.actor, attack, self.target) for attack in attacks]

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := actor_refusal(sky, self.actor):
            return refusal
        refusals = [shot_refusal(sky, shot) for shot in self.shots(sky)]
        if not refusals:
            return Refusal("AH-19", f"{self.actor} has no such attack.")
        return refusals[0] if all(refusals) else None

    def forecast(self, sky: Sky) -> tuple[Roll, ...]:
        """Each attack as things stand, though one hit may change the odds of the next."""
        return tuple(to_hit(sky, shot) for shot in self.shots(sky) if not shot_refusal(sky, shot))

    def perform(self, table: SkyTable) -> None:
        pay(table, self.actor)
        run_routine(table, self.shots(table.position))


def die_refusal(unit: Unit, face: int) -> Refusal | None:
    return None if face in unit.pool else Refusal("AH-13", f"{unit.name} has no {face} among its stunt dice.")


def body_refusal(sky: Sky, name: str) -> Refusal | None:
    """For what is aimed at a whole enemy unit."""
    if refusal := target_refusal(sky, sky.active, name):
        return refusal
    return None if sky[name][0].name == name else Refusal("AH-24", "Name a body, not one of its crew.")


class FangsOut(SkyAction, frozen=True):
    """AH-53."""

    target: str
    face: int

    def __str__(self) -> str:
        return f"Fangs Out at {self.target} with a {self.face}"

    def refusal(self, sky: Sky) -> Refusal | None:
        unit = sky.active
        if refusal := phase_refusal(sky, "action") or die_refusal(unit, self.face) or body_refusal(sky, self.target):
            return refusal
        enemy = sky[self.target][0]
        if unit.freefall:
            return IN_FREEFALL
        if enemy.freefall:
            return Refusal("AH-47", "A unit in Freefall cannot be outflown.")
        return None if any(single_attacks(sky, unit, enemy)) else Refusal("AH-53", f"No attack reaches {enemy.name}.")

    def forecast(self, sky: Sky) -> tuple[Roll]:
        return (gut.duel("fangs-out", sky.active, sky[self.target][0]),)

    def perform(self, table: SkyTable) -> None:
        unit, enemy = table.position.active, table.position[self.target][0]
        gut.commit(table, "fangs-out", unit, self.face, enemy.name)
        if contest(table, unit, enemy, *self.forecast(table.position)):
            single_attack(table, unit, enemy)
        else:
            single_attack(table, enemy, unit, ("Fangs Out!", self.face, "AH-53"))
