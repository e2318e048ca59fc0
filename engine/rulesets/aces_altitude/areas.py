"""Breath and fireballs (AH-25, AH-26)."""

from engine.rolls import Roll
from engine.rulesets.aces_altitude.aiming import damage_roll, dive_bonus
from engine.rulesets.aces_altitude.attacks import roll_damage, soak
from engine.rulesets.aces_altitude.checks import dex_save, save
from engine.rulesets.aces_altitude.damage import reel
from engine.rulesets.aces_altitude.data import BAND, CEILING, LOW, Area
from engine.rulesets.aces_altitude.falling import lose_hit_points
from engine.rulesets.aces_altitude.state import Member, Sky, SkyAction, SkyTable, Unit, change_member
from engine.rulesets.aces_altitude.timing import actor_refusal, pay, use_up
from engine.state import Choice, Question, Refusal
from engine.turns import mark_turn

BANDS = range(LOW, CEILING - BAND + 2)  # each by its lowest altitude
RECHARGE = Roll(name="Recharge", rule="AH-26", sides=(6,), target=5, aim="to recharge")


class Blast(SkyAction, frozen=True):
    """An area effect on the band of altitudes from `low` up."""

    actor: str
    area: str
    low: int

    def __str__(self) -> str:
        return f"{self.actor}: {self.area} at altitudes {self.low} to {self.band[-1]}"

    @property
    def band(self) -> range:
        return range(self.low, self.low + BAND)

    def effect(self, sky: Sky) -> Area:
        return next(area for area in sky[self.actor][1].profile.areas if area.name == self.area)

    def enemies(self, sky: Sky) -> list[Unit]:
        """Those in the band, which may be more than it can catch."""
        return [enemy for enemy in sky.enemies_of(sky.active) if enemy.altitude in self.band]

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := actor_refusal(sky, self.actor):
            return refusal
        actor = sky[self.actor][1]
        if all(area.name != self.area for area in actor.profile.areas):
            return Refusal("AH-25", f"{self.actor} has no such area effect.")
        area = self.effect(sky)
        if not actor.has(area):
            return Refusal("AH-26", f"{area.name} {'has to recharge' if area.recharge else 'is used up'}.")
        if (self.actor, self.area) in sky.turn.blasts:
            return Refusal("AH-26", f"{area.name} works once a turn.")
        if self.low not in BANDS:
            return Refusal("AH-25", f"The band must lie within altitudes {LOW} to {CEILING}.")
        if area.shape == "cone" and sky.active.altitude not in self.band:
            return Refusal("AH-25", "A cone's band must include its user's altitude.")
        return None if self.enemies(sky) else Refusal("AH-25", "No enemy is in that band.")

    def damage(self, sky: Sky) -> Roll:
        return damage_roll(self.area, self.effect(sky).damage, dive_bonus(sky.active))

    def forecast(self, sky: Sky) -> tuple[Roll, ...]:
        members = ((unit, member) for unit in caught(sky, self.enemies(sky)) for member in _exposed(sky, unit))
        dc = self.effect(sky).dc
        return self.damage(sky), *(dex_save(unit, member, dc) for unit, member in members if member.conscious)

    def perform(self, table: SkyTable) -> None:
        sky = table.position
        unit, area, enemies = sky.active, self.effect(sky), self.enemies(sky)
        while len(enemies) > area.most_targets:
            choices = tuple(Choice(f"Spare {enemy.name}", enemy.name) for enemy in enemies)
            prompt = f"{area.name} can catch only {area.most_targets} of them."
            enemies.remove(sky[table.ask(Question("spare", "AH-25", unit, prompt, choices))][0])
        pay(table, self.actor)
        use_up(table, self.actor, area)
        mark_turn(table, blasts=(*sky.turn.blasts, (self.actor, self.area)))
        wording = "{member} sweeps altitudes {low} to {high}: {weapon}"
        facts = {"member": self.actor, "weapon": area.name, "shape": area.shape, "type": area.type}
        table.tell("blast", "AH-25", unit, wording, low=self.low, high=self.band[-1], target=enemies[0].name, **facts)
        damage = roll_damage(table, unit, self.damage(sky), area.type)
        for target in caught(sky, enemies):
            if table.now(target).flying:
                _engulf(table, table.now(target), area, damage)


def caught(sky: Sky, enemies: list[Unit]) -> list[Unit]:
    """AH-25: the targets and any ally linked to one, in turn order."""
    linked = [ally for ally in sky.allies_of(sky.active) if sky.partner(ally) in enemies]
    return [unit for unit in sky.in_turn_order if unit in enemies or unit in linked]


def _exposed(sky: Sky, unit: Unit) -> list[Member]:
    return unit.members if sky.options.target_crew else [unit.body]


def _engulf(table: SkyTable, unit: Unit, area: Area, damage: int) -> None:
    """AH-26. However many aboard are caught, it is one damage event for the unit."""
    hurt = knocked = False
    for member in _exposed(table.position, unit):
        roll = dex_save(unit, member, area.dc)
        saved = member.conscious and save(table, member.name, roll, "slips the worst of it", "is caught in full")
        taken = soak(table, member.name, damage // (1 + saved), area.type)
        lose_hit_points(table, member.name, taken, "AH-26")
        hurt, knocked = hurt or taken > 0, knocked or (taken > 0 and not saved)
    reel(table, unit, table.position.active, hurt=hurt, knocked=knocked)


def recharge(table: SkyTable, unit: Unit) -> None:
    """AH-26."""
    for member in unit.members:
        for area in member.profile.areas:
            if area.recharge and area.name in member.spent:
                throw = table.throw(RECHARGE)
                wording = f"{{member}}'s {{weapon}} {'is ready again' if throw.success else 'is not ready yet'}"
                table.tell("recharge", "AH-26", unit, wording, throw, member=member.name, weapon=area.name)
                if throw.success:
                    spent = table.position[member.name][1].spent
                    change_member(table, member.name, spent=tuple(name for name in spent if name != area.name))
