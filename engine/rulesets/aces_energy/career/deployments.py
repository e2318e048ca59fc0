"""AC-4, AC-5 and AC-9: marking a Deployment, and its reward."""

from msgspec.structs import replace

from engine.rulesets.aces_energy.career import feats, health, stress, tours, traits, war
from engine.rulesets.aces_energy.career.advancements import ADVANCEMENTS
from engine.rulesets.aces_energy.career.feats import Feat
from engine.rulesets.aces_energy.career.learning import (
    HIGHEST_STAT,
    base_perks,
    choose,
    choose_among,
    learn,
    move_stat,
)
from engine.rulesets.aces_energy.career.record import Record
from engine.rulesets.aces_energy.career.state import Airman, Base, Career, Deployment
from engine.rulesets.aces_energy.career.unlocks import UNLOCKS
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS, TRACKS
from engine.rulesets.aces_energy.figures import stress_room
from engine.rulesets.aces_energy.ladder import Tier

NEEDED, OWN = 5, 7  # how many marks complete one, and the mark that must be among them
REQUISITIONED = 50  # RP
STATS = dict(zip(("Fury", "Patience", "Vigor", "Endurance"), POOLS, strict=True))
REQUISITIONS, MASTERY, GENESIS = "Requisitions", "Mastery", "Genesis"
MARKED = "{unit} marks {name}: {mark}"


def condition(career: Career, deployment: Deployment) -> Feat:
    name, subject = deployment.name, deployment.subject
    if name in STATS:
        return Feat(f"Fail a {STATS[name]} Check", lambda r: r.failed(STATS[name]))
    if name == REQUISITIONS:
        text = "Face Consequences on a roll with the Capacity die"
        return Feat(text, lambda r: any(len(d.faces) in (3, 6) and feats.faced_consequences(d) for d in r.checks()))
    if name == MASTERY:
        text = f"Roll a Perfect or fail a roll in the {career.stores.aircraft[subject].name}"
        return Feat(text, lambda r: r.airman.aircraft == subject and (r.failed() or r.reached(Tier.PERFECT)))
    return UNLOCKS[abilities()[subject].rule]


def reward(career: Career, deployment: Deployment) -> str:
    name, subject = deployment.name, deployment.subject
    if name == GENESIS:
        return subject if deployment.second else f"{subject}, after two Deployments running"
    if name == MASTERY:
        return f"Advanced maneuvers in the {career.stores.aircraft[subject].name}"
    return f"+1 {STATS[name]}" if name in STATS else f"{REQUISITIONED} RP"


def marks(career: Career, airman: Airman, deployment: Deployment) -> tuple[Feat, ...]:
    """The seven, in order."""
    tour, counting, own = tours.TOURS[airman.tour], traits.counting(airman), condition(career, deployment)
    return (
        Feat(f"{airman.tour} Tour: {tour.text}", tour.met),
        Feat(
            f"Live up to a Trait: {', '.join(counting) or 'all are flipped'}",
            lambda r: any(traits.TRAITS[each].met(r) for each in counting),
        ),
        Feat(
            "Meet any of your advancements, even an old one",
            lambda r: any(each.met(r) for each in ADVANCEMENTS[airman.specialization]),
        ),
        Feat("Attend a debrief", lambda r: True),
        Feat(
            "Fly with a full Stress track",
            lambda r: any(stress_room(each.pilot(r.number), track) <= 0 for each in r.positions for track in TRACKS),
        ),
        Feat("Survive a Critical State", lambda r: r.own("critical")),
        own,
    )


def complete(marked: set[int]) -> bool:
    return OWN in marked and len(marked) >= NEEDED


def open_to(airman: Airman) -> list[Deployment]:
    """The most useful first. A Genesis is listed once for each perk."""
    stats = dict(zip(POOLS, airman.stats, strict=True))
    growth = [
        Deployment(name)
        for name in sorted(STATS, key=lambda name: stats[STATS[name]])
        if stats[STATS[name]] < HIGHEST_STAT
    ]
    mastery = [Deployment(MASTERY, airman.aircraft)] * (airman.aircraft not in airman.mastered)
    genesis = [Deployment(GENESIS, each.name) for each in base_perks(airman) if each.rule in UNLOCKS]
    supplies = [Deployment(REQUISITIONS)]
    return [*(growth + supplies if airman.deployments % 2 else supplies + growth), *mastery, *genesis]


def mark(table: Base, record: Record) -> None:
    airman = table.now(record.airman)
    if not (deployment := airman.deployment):
        return
    seven = dict(enumerate(marks(table.position, airman, deployment), 1))
    marked = {*deployment.marks, *(number for number, feat in seven.items() if feat.met(record))}
    glory = any("glory" in deed.text("step") for deed in record.flew("Speed Spree"))  # AE-72
    for _ in range(airman.catching_up + glory):
        marked |= set([number for number in (6, 5, 3, 2, 1) if number not in marked][:1])
    last = [number for number in seven if not complete(marked) and complete({*marked, number})]
    if last and _pushes_on(table, airman, deployment):
        marked.add(last[-1])
    for number in sorted(marked - set(deployment.marks)):
        table.tell("mark", "AC-4", airman, MARKED, name=deployment.name, mark=seven[number].text)
    table.change(airman, deployment=replace(deployment, marks=tuple(sorted(marked))))
    if complete(marked):
        _finish(table, airman, deployment, hurt=bool(record.own("injury")))


def note_a_failure(table: Base, airman: Airman, pool: str) -> None:
    """AC-13: a Check that fails in a scene meets a Deployment's own condition too."""
    deployment = table.now(airman).deployment
    if deployment and STATS.get(deployment.name) == pool and OWN not in deployment.marks:
        table.change(airman, deployment=replace(deployment, marks=(*deployment.marks, OWN)))
        table.tell(
            "mark", "AC-4", airman, MARKED, name=deployment.name, mark=condition(table.position, deployment).text
        )


def _pushes_on(table: Base, airman: Airman, deployment: Deployment) -> bool:
    """Whether they buy the one mark that they lack."""
    room = min(stress.room(airman))
    if room < 1:
        return False
    labels = ["Mark 1 Stress on both tracks", "Wait"]
    prize = reward(table.position, deployment)
    prompt = f"{airman.name} is one mark short of {deployment.name} ({prize}). Stress can buy it."
    bought = choose(table, airman, "AC-4", prompt, labels if room > 1 else labels[::-1], "mark") == labels[0]
    if bought:
        stress.burden(table, airman, (1, 1), "AC-4")
    return bought


def _finish(table: Base, airman: Airman, deployment: Deployment, *, hurt: bool) -> None:
    airman = table.now(airman)
    table.tell("deployment", "AC-5", airman, "{unit} completes the {name} Deployment", name=deployment.name)
    healing = [f"Heal: {each.name}" for each in airman.injuries[:1] if not hurt]
    halfway = deployment.name == GENESIS and not deployment.second
    if (
        choose(
            table,
            airman,
            "AC-9",
            f"What does {airman.name} take?",
            [reward(table.position, deployment), *healing],
            "reward",
        )
        in healing
    ):
        health.heal(table, airman)
        halfway = False
    elif not halfway:
        _reward(table, airman, deployment)
    _count_it(table, table.now(airman))
    following = replace(deployment, marks=(), second=True) if halfway else _choose_next(table, table.now(airman))
    table.change(airman, deployment=following)


def award(table: Base, airman: Airman, rule: str) -> None:
    """One that they complete without flying it. A Genesis would take two, and their own goes on."""
    plain = [each for each in open_to(airman) if each.name != GENESIS]
    offered = {f"{each.name}: {reward(table.position, each)}": each for each in plain}
    chosen = choose_among(table, airman, rule, f"Which Deployment does {airman.name} complete?", offered, "deployment")
    table.tell("deployment", rule, airman, "{unit} completes the {name} Deployment", name=chosen.name)
    _reward(table, airman, chosen)
    _count_it(table, table.now(airman))


def _count_it(table: Base, airman: Airman) -> None:
    """Towards their Tour, and all that was promised for then."""
    prepared = tuple(each for each in airman.prepared if each not in airman.lingering)
    table.change(airman, deployments=airman.deployments + 1, promised=(), prepared=prepared)
    for promise in airman.promised:
        war.earn(table, airman, promise.rp, promise.rule)
        if promise.pool:
            move_stat(table, airman, promise.pool, 1, promise.rule)
    if table.now(airman).deployments % tours.LENGTH == 0:
        tours.finish(table, airman)


def _reward(table: Base, airman: Airman, deployment: Deployment) -> None:
    if deployment.name in STATS:
        move_stat(table, airman, STATS[deployment.name], 1, "AC-5")
    elif deployment.name == REQUISITIONS:
        war.earn(table, airman, REQUISITIONED, "AC-5")
    elif deployment.name == MASTERY:
        table.change(airman, mastered=(*airman.mastered, deployment.subject))
        name = table.position.stores.aircraft[deployment.subject].name
        table.tell("mastery", "AC-5", airman, "{unit} masters the {aircraft}", aircraft=name)
    else:
        learn(table, airman, deployment.subject)


def _choose_next(table: Base, airman: Airman) -> Deployment:
    offered = open_to(airman)
    perks = {each.subject: each for each in offered if each.name == GENESIS}
    plain = {f"{each.name}: {reward(table.position, each)}": each for each in offered if each.name != GENESIS}
    genesis = {f"{GENESIS}: a perk, after two Deployments": Deployment(GENESIS)} if perks else {}
    prompt = f"Which Deployment does {airman.name} begin?"
    chosen = choose_among(table, airman, "AC-5", prompt, plain | genesis, "deployment")
    if chosen.name != GENESIS:
        return chosen
    return perks[choose(table, airman, "AC-5", f"Which perk does {airman.name} work towards?", perks, "learn")]
