"""Aces High: Energy in words."""

from typing import Any

from engine.guide import Guide, Orders, Report
from engine.rolls import Figure, Modifier, held
from engine.rulesets.aces_energy import figures, objectives, orders, plans, steps
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.commanding import Command, EndTurn, HoldFire, Ploy, Reinforce
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS, TRACKS
from engine.rulesets.aces_energy.moves import named
from engine.rulesets.aces_energy.planning import Add, AlsoTarget, Commit, Ready, TakeTurn, planned
from engine.rulesets.aces_energy.reactions import Offer
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.rulesets.aces_energy.switches import SWITCHES
from engine.state import Action, Answer, Choice, Question
from engine.words import count, listed, plain, signed

KINDS = {"ATTACK": "Attacks", "DEFEND": "Defences", "TEAM": "Teamwork"}
DANGERS = {"stall": "Stalls", "overstress": "Overstresses", "break": "Breaks", "critical": "goes Critical"}
RULES: dict[type, str] = {
    TakeTurn: "AE-22",
    Commit: "AE-25",
    AlsoTarget: "AE-113",
    Command: "AE-87",
    Ploy: "AE-91",
    EndTurn: "AE-86",
    Reinforce: "AE-90",
    HoldFire: "AE-92",
}


class EnergyGuide(Guide[Sortie]):
    rules = RULES

    def turn(self, position: Sortie) -> str:
        turn = position.turn
        if position.phase == "pick":
            return "Choose who flies next."
        if position.side == "red" or turn is None:
            return f"The AWACS has {position.awacs.escalation} Escalation."
        if turn.committed:
            return ""
        pilot = plans.planner(planned(position))
        state = f"{_energy(pilot)}, {count(pilot.slots, 'slot')}, Cap {pilot.cap}, Locked {pilot.locked}"
        ready = [*turn.readied.switches, *map(position.name_of, turn.readied.others)]
        readied = f" Readied for the next step: {listed(ready)}." * bool(ready)
        if not turn.plan:
            return f"{pilot.name} has {state}. The turn begins with a Positioning.{readied}"
        plan = "; ".join(steps.describe(position, pilot, step) for step in turn.plan)
        return f"{pilot.name}'s plan: {plan}. That leaves {state}.{readied}"

    def surroundings(self, position: Sortie) -> list[str]:
        reserve = sum(enemy.status == "reserve" for enemy in position.roster)
        return [
            *(f"{standing}." for standing, _, _ in objectives.lead_terms(position)),
            f"The AWACS has {position.awacs.escalation} Escalation and {count(reserve, 'unit')} in Reserve.",
        ]

    def reports(self, position: Sortie) -> list[Report]:
        present = [enemy for enemy in position.roster if enemy.status in ("in play", "inbound")]
        return [*(_pilot(position, each) for each in position.pilots), *(_enemy(position, each) for each in present)]

    def scores(self, position: Sortie) -> list[Figure]:
        ends = f"{signed(position.lead)}; {signed(objectives.DECISIVE)} wins and {signed(-objectives.DECISIVE)} loses"
        return [Figure("The flight's Lead", ends, "AE-96", objectives.lead_parts(position))]

    def group(self, position: Sortie, action: Action[Sortie]) -> tuple[str, ...]:
        match action:
            case Add(step=step):
                ability = abilities()[step.maneuver]
                kind = next((name for tag, name in KINDS.items() if tag in ability.tagged), "Other maneuvers")
                target = [] if step.target is None else [f"{step.maneuver}: {position.name_of(step.target)}"]
                allies = [f"For {listed([position.name_of(ally) for ally in step.allies])}"] * bool(step.allies)
                return (*[kind] * (ability.kind != "pos"), step.maneuver, *target, *allies)
            case Ready():
                return ("Ready something for the next step",)
            case AlsoTarget():
                return ("Extra targets for the next step",)
            case Command():
                kind = position.enemy(named(position, action.unit)).type.name
                return f"Orders for each {kind}", action.unit, action.order
            case Ploy():
                return "Ploys", action.name
        return ()

    def about(self, position: Sortie, action: Action[Sortie]) -> Figure | None:
        match action:
            case Add(step=step):
                ability, before = abilities()[step.maneuver], planned(position)
                leg = plans.leg_of(before, step, first=ability.kind == "pos")
                energy = plans.planner(leg.after).energy
                changes = [f"Energy to {plain(energy)}"] * (energy != plans.planner(before).energy)
                upshot = ", ".join([*changes, *(DANGERS[danger] for danger in leg.dangers)])
                return Figure(ability.name, upshot, ability.rule, note=ability.text)
            case Ready():
                return Figure(action.switch, "", SWITCHES[action.switch][0])
            case Commit():
                return Figure(str(action), _toll(position), "AE-25")
        return super().about(position, action)

    def about_answer(self, question: Question[Any], choice: Choice[Any]) -> Figure:
        if isinstance(choice.value, Offer):
            ability = choice.value.ability
            return Figure(ability.name, "", ability.rule, note=ability.text)
        return super().about_answer(question, choice)

    def standing_answer(self, position: Sortie, question: Question[Any], given: Orders) -> Answer | None:
        return orders.standing_answer(position, question, given)


def _toll(sortie: Sortie) -> str:
    surv, critical = plans.locked_toll(planned(sortie))
    if critical:
        return "Locked that is not shed brings a Critical State"
    return f"Locked that is not shed costs {surv} Surv" * bool(surv)


def _energy(pilot: Pilot) -> str:
    return f"Energy {plain(pilot.energy)} (Floor {figures.floor(pilot)}, Ceiling {figures.ceiling(pilot)})"


def _zone(sortie: Sortie, zone: int) -> str:
    return f", zone {'AB'[zone]}" * (sortie.sitrep.zones > 1)


def _pilot(sortie: Sortie, pilot: Pilot) -> Report:
    if not pilot.flying:
        return Report(pilot.name, pilot.side, pilot.status)
    health = f"Surv {pilot.surv} of {figures.full_surv(pilot)}"
    standing = (
        f"{pilot.aircraft.name}, {health}, {_energy(pilot)}, {pilot.altitude} altitude{_zone(sortie, pilot.zone)}"
    )
    locks = tuple(Modifier(sortie.name_of(lock.source), lock.stacks, "AE-14") for lock in pilot.locks)
    conditions = (
        *[Figure("Locked", str(pilot.locked), "AE-14", locks)] * bool(locks),
        *held((pilot.stalled, "Stalled", "AE-10", ""), (pilot.critical, "Critical", "AE-20", "")),
    )
    load = pilot.ordnance
    known = (
        *(
            Figure(name, signed(figures.stat(pilot, name)), "AE-3", figures.stat_parts(pilot, name))
            for name in PLANE_STATS
        ),
        Figure("Pools", listed([f"{name} {pilot.pool(name)}" for name in POOLS]), "AE-18"),
        Figure("Stress", listed([f"{track} {n}" for track, n in zip(TRACKS, pilot.stress, strict=True)]), "AE-18"),
        Figure("Cap", f"{pilot.cap} of {figures.full_cap(pilot)}", "AE-4"),
        Figure("Coins", str(pilot.coins), "AE-8"),
        Figure(load.name, f"{load.damage} damage, {load.against} targets", "AE-113", note=load.about),
        *(Figure(injury, "", "AE-21") for injury in pilot.injuries),
        *(Figure(each.what, f"{plain(each.amount)}, from {each.source}", each.rule) for each in pilot.held),
        *(Figure(name, "", abilities()[name].rule, note=abilities()[name].text) for name in pilot.tactics),
    )
    return Report(pilot.name, pilot.side, standing, conditions, known)


def _enemy(sortie: Sortie, enemy: Enemy) -> Report:
    kind = enemy.type
    charge = f", Charge {enemy.charge} of {kind.charge}" * bool(kind.charge)
    standing = f"{enemy.hp} of {enemy.full_hp} HP, Evasion {kind.evasion}{charge}{_zone(sortie, enemy.zone)}"
    conditions = held(
        (not enemy.in_play, "Inbound", "AE-90", ""),
        (enemy.hidden, "Hidden", "AE-17", ""),
        (enemy.baited_by is not None, "Baited", "AE-60", ""),
        (sortie.awacs.marked == enemy.id, "Marked", "AE-95", ""),
        *((True, trait, "AE-111", "") for trait in kind.traits),
    )
    stats = {"Skill": kind.skill, "Damage": kind.damage, "Armour": kind.armour, "Points": kind.points}
    known = tuple(Figure(name, str(value), "AE-111") for name, value in stats.items())
    return Report(enemy.name, enemy.side, standing, conditions, known)
