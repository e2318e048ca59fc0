"""The cards of pilots, enemies and the AWACS."""

from engine.rolls import Figure, Modifier, counted, held
from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.critical import COINS
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS, TRACKS
from engine.rulesets.aces_energy.objectives import RUNS_TO_ESCAPE
from engine.rulesets.aces_energy.state import Enemy, Held, Pilot, Sortie
from engine.words import count, listed, plain, signed
from game.boards.aces_energy import glossary
from game.boards.aces_energy.lineup.figures import aircraft_tags, gathered, learnt
from game.ui.unit_card import UnitCard

AWACS_SPRITE = "aces-energy/awacs"
MOST_TROUBLES, MOST_HELPS = 5, 7  # tags on a card, so that the log below it keeps its room


def card(sortie: Sortie, number: int) -> UnitCard:
    unit = sortie.units[number]
    if isinstance(unit, Pilot):
        return _pilot_card(sortie, unit)
    return _enemy_card(sortie, unit) if isinstance(unit, Enemy) else _awacs_card(sortie)


def _pilot_card(sortie: Sortie, pilot: Pilot) -> UnitCard:
    surv, load = figures.full_surv(pilot), pilot.ordnance
    stats = (
        Figure(name, signed(figures.stat(pilot, name)), "AE-3", figures.stat_parts(pilot, name), glossary.note(name))
        for name in PLANE_STATS
    )
    limits = f"Floor {figures.floor(pilot)}, Ceiling {figures.ceiling(pilot)}"
    rows = (
        Figure("Energy", f"{pilot.energy} · {limits}", "AE-9", note=glossary.note("Energy")),
        Figure("Cap", f"{pilot.cap} of {figures.full_cap(pilot)}", "AE-4", _raised(pilot, "Cap"), glossary.note("Cap")),
        *(_pools(pilot, track) for track in TRACKS),
        Figure("Stress", " · ".join(_stress(pilot, track) for track in TRACKS), "AE-18", note=glossary.note("Stress")),
        Figure("Coins", str(pilot.coins), "AE-8", note=glossary.note("Coin")),
        Figure(load.name, f"{load.damage} damage, {load.against} targets", "AE-113", note=load.about),
    )
    piles = tuple(Modifier(sortie.name_of(lock.source), lock.stacks, "AE-14") for lock in pilot.locks)
    troubles = held(
        (not pilot.flying, pilot.status.capitalize(), "AE-42", _absence(pilot)),
        (pilot.stalled, "Stalled", "AE-10", glossary.note("Stalled")),
        (pilot.critical, "Critical", "AE-20", "Every plane stat is −1, and the next hit ends their sortie."),
        *((True, injury, "AE-21", "An injury.") for injury in dict.fromkeys(pilot.injuries)),
    )
    locked = [Figure(f"Locked {pilot.locked}", "", "AE-14", piles, glossary.note("Locked"))] * bool(piles)
    burdens, boons = _holdings(pilot)
    helps = [*boons, *learnt(dict.fromkeys(pilot.granted)), *learnt(pilot.tactics)]
    return UnitCard(
        pilot.name,
        f"{pilot.aircraft.name} · {pilot.aircraft.role}",
        pilot.side,
        pilot.aircraft.sprite,
        (pilot.surv, surv),
        Figure("Surv", f"{pilot.surv} of {surv}", "AE-13", _raised(pilot, "Surv"), glossary.note("Surv")),
        f"Surv {pilot.surv} of {surv}, {count(pilot.kills, 'kill')}" if pilot.flying else pilot.status.capitalize(),
        tuple(stats),
        rows,
        _at_most(MOST_TROUBLES, [*locked, *troubles, *burdens]),
        (
            Figure(f"{pilot.altitude} altitude", "", "AE-12", note=glossary.note("Band")),
            *_at_most(MOST_HELPS, helps),
            *aircraft_tags(pilot.aircraft)[1:],
        ),
        {"Cap": (pilot.cap, figures.full_cap(pilot)), "Coins": (pilot.coins, max(COINS, pilot.coins))},
    )


def _at_most(most: int, tags: list[Figure]) -> tuple[Figure, ...]:
    rest = tags[most - 1 :]
    return tuple(tags) if len(tags) <= most else (*tags[: most - 1], gathered(f"{len(rest)} more", rest))


def _absence(pilot: Pilot) -> str:
    return f"Back in round {pilot.returns}." if pilot.status == "resupplying" else "Out of this sortie."


def _raised(pilot: Pilot, name: str) -> tuple[Modifier, ...]:
    gains = (Modifier(each.source, each.amount, each.rule) for each in pilot.held if each.what == name)
    return Modifier(pilot.aircraft.name, getattr(pilot.aircraft, name.lower()), "AE-112"), *gains


def _pools(pilot: Pilot, track: str) -> Figure:
    names = [name for name in POOLS if figures.track_of(name) == track]
    values = (f"{pilot.pool(name)} of {pilot.stats[POOLS.index(name)]}" for name in names)
    return Figure(" · ".join(names), " · ".join(values), "AE-3", note=glossary.note("Pilot stats"))


def _stress(pilot: Pilot, track: str) -> str:
    return f"{track} {pilot.stress[TRACKS.index(track)]}/{sum(figures.track_stats(pilot, track))}"


def _holdings(pilot: Pilot) -> tuple[list[Figure], list[Figure]]:
    """What hinders, and what helps. Changes to stats are left to the stats' own working."""
    alike: dict[tuple[str, str], list[Held]] = {}
    for each in pilot.held:
        if each.what in glossary.HOLDINGS:
            alike.setdefault((each.what, each.only), []).append(each)
    burdens, boons = list[Figure](), list[Figure]()
    for (what, only), pile in alike.items():
        entry, amount = glossary.HOLDINGS[what], sum(each.amount for each in pile)
        label = entry.label.format(only=only, amount=amount, signed=signed(amount), times=f" ×{amount}" * (amount > 1))
        tied = f" Only on {only}." * (bool(only) and "{only}" not in entry.label)
        note = f"{entry.note}{tied} From {listed(list(dict.fromkeys(each.source for each in pile)))}."
        (burdens if entry.hinders or amount < 0 else boons).append(
            Figure(label, "", entry.rule or pile[0].rule, note=note)
        )
    return burdens, boons


def enemy_conditions(sortie: Sortie, enemy: Enemy) -> tuple[Figure, ...]:
    """Those that its token wears as badges too."""
    baiter = "" if enemy.baited_by is None else sortie.name_of(enemy.baited_by)
    marked = sortie.awacs.marked == enemy.id
    return held(
        (enemy.status == "inbound", "Inbound", "AE-90", "It enters zone A on the AWACS's first turn of a later round."),
        (enemy.hidden, "Hidden", "AE-17", "Attacks on it have Disadvantage until it attacks, is damaged or is found."),
        (baiter, "Baited", "AE-60", f"Its next attack must be on {baiter}, if it can be."),
        (enemy.blinded_by is not None, "Jammed", "AE-67", "It does not jam until that pilot's next turn."),
        (enemy.hindrance, "Jammed", "AE-67", f"Each of its actions costs {enemy.hindrance} more Escalation."),
        (marked, "Marked", "AE-95", f"Command wants it gone by the end of round {sortie.awacs.marked_until}."),
    )


def _enemy_card(sortie: Sortie, enemy: Enemy) -> UnitCard:
    kind = enemy.type
    stats = ("Evasion", str(kind.evasion)), ("Skill", signed(kind.skill)), ("Damage", str(kind.damage))
    rows = [
        Figure("HP", f"{enemy.hp} of {enemy.full_hp}", "AE-29", note="At 0 it is destroyed."),
        Figure("Charge", f"{enemy.charge} of {kind.charge}", "AE-88", note=glossary.note("Charge")),
        Figure("Armour", kind.armour, "AE-29", note=glossary.ARMOUR.get(kind.armour, "")),
        Figure("Runs", f"{len(enemy.runs)} of {RUNS_TO_ESCAPE}", "AE-87", note=glossary.note("Runner")),
    ]
    applies = True, kind.charge, kind.armour != "none", "Runner" in kind.traits
    standing = f"{enemy.hp} of {enemy.full_hp} HP" if enemy.in_play else glossary.STANDINGS[enemy.status]
    return UnitCard(
        enemy.name,
        f"{kind.name}{' in Reserve' * (enemy.status == 'reserve')} · {count(kind.points, 'Point')}",
        enemy.side,
        kind.sprite,
        (enemy.hp, enemy.full_hp),
        rows[0],
        standing,
        tuple(
            Figure(name, value, "AE-111", note=glossary.note(name))
            for name, value in (*stats, ("Actions", str(kind.actions)))
        ),
        tuple(row for row, shown in zip(rows, applies, strict=True) if shown),
        enemy_conditions(sortie, enemy) + held((enemy.status in ("destroyed", "gone"), standing, "AE-99", "")),
        held(*((True, trait, *glossary.MEANINGS[trait]) for trait in kind.traits)),
        {"Charge": (enemy.charge, kind.charge), "Runs": (len(enemy.runs), RUNS_TO_ESCAPE)},
    )


def escalation(sortie: Sortie) -> Figure:
    awacs = sortie.awacs
    parts = counted(
        ("Fresh", awacs.escalation - awacs.stale, "AE-7"), ("Stale, dropped at its next turn", awacs.stale, "AE-86")
    )
    return Figure("Escalation", plain(awacs.escalation), "AE-86", parts, glossary.note("Escalation"))


def reserve(sortie: Sortie) -> Figure:
    names = [enemy.type.name for enemy in sortie.roster if enemy.status == "reserve"]
    note = f"Still to be called, in this order: {', '.join(names)}." if names else "Nothing is left to call."
    return Figure("Reserve", str(len(names)), "AE-90", note=note)


def _awacs_card(sortie: Sortie) -> UnitCard:
    awacs, uncalled = sortie.awacs, reserve(sortie)
    strength = sum(enemy.type.points for enemy in sortie.enemies)
    income = counted((sortie.options.difficulty, sortie.difficulty, "AE-97"), ("Always", 1, "AE-86"))
    force = Figure("Force", f"{strength} of {sortie.full_strength} Points", "AE-98", note="Its units that are in play.")
    inbound = [enemy.name for enemy in sortie.roster if enemy.status == "inbound"]
    return UnitCard(
        awacs.name,
        f"Difficulty: {sortie.options.difficulty}",
        awacs.side,
        AWACS_SPRITE,
        (min(strength, sortie.full_strength), sortie.full_strength),
        force,
        force.value,
        (
            escalation(sortie),
            Figure("Stale", str(awacs.stale), "AE-86", note="Left unspent last turn. It is lost as the next begins."),
            Figure(
                "Income", signed(sortie.difficulty + 1), "AE-86", income, "Gained at the start of each of its turns."
            ),
            uncalled,
        ),
        (force, Figure("Inbound", str(len(inbound)), "AE-90", note=", ".join(inbound))),
        (),
        held((awacs.interference, "Radio interference", "AE-95", "Jamming is 1 higher until its next turn.")),
    )
