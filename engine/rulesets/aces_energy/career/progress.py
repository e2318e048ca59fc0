"""AC-2 to AC-6: what a sortie does for a pilot's career, and where they stand."""

from dataclasses import replace
from typing import NamedTuple

from engine.rulesets.aces_energy.career import deployments, feats, tours, traits
from engine.rulesets.aces_energy.career.advancements import ADVANCEMENTS
from engine.rulesets.aces_energy.career.learning import (
    MASTER_OF_NONE,
    ability_of,
    base_perks,
    best_first,
    choose,
    choose_among,
    knows,
    learn_one,
    retire,
    tactics_of,
)
from engine.rulesets.aces_energy.career.record import Record
from engine.rulesets.aces_energy.career.state import Airman, Base, Career
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS

MASTERY_AT = 5  # advancements
DUEL = "AC-120"


class Goal(NamedTuple):
    text: str
    done: bool
    rule: str


class Standing(NamedTuple):
    advancements: list[Goal]
    deployment: str  # its name and reward
    marks: list[Goal]  # the last is compulsory
    tour: str
    traits: list[Goal]  # done once flipped


def review(table: Base, record: Record) -> None:
    """At the debrief of a pilot who is still fit, once their Stress and injuries have been carried over."""
    record = replace(record, career=table.position)
    table.change(record.airman, tallies=feats.counted_up(record))
    record = replace(record, career=table.position)
    traits.face_the_mirror(table, record)
    _advance(table, record)
    if record.flew("Duel won") and table.now(record.airman).status == "fit":
        _hang_up_the_sword(table, table.now(record.airman))
    if table.now(record.airman).status == "fit":  # some Masteries end a career
        finished = record.airman.tours
        deployments.mark(table, record)
        if table.now(record.airman).tours == finished:
            traits.offer_flips(table, record)


def _advance(table: Base, record: Record) -> None:
    """Of several the default is one from this sortie alone, since a career's tally will still stand next time."""
    airman = table.now(record.airman)
    seven = dict(enumerate(ADVANCEMENTS[airman.specialization], 1))
    new = [number for number, feat in seven.items() if number not in airman.advancements and feat.met(record)]
    if not new:
        return
    met = {seven[number].text: number for number in sorted(new, key=lambda number: bool(seven[number].tally))}
    kept = choose_among(table, airman, "AC-3", f"Which advancement does {airman.name} keep?", met, "advancement")
    airman = table.change(airman, advancements=(*airman.advancements, kept))
    table.tell("advancement", "AC-3", airman, "{unit} advances: {feat}", feat=seven[kept].text)
    barred = knows(airman, MASTER_OF_NONE)
    unlearnt = [each for each in tactics_of(airman.specialization) if each.name not in airman.tactics and not barred]
    perks = [each for each in base_perks(airman) if not (airman.deployment and each.name == airman.deployment.subject)]
    learn_one(table, airman, "AC-3", [*best_first(unlearnt), *perks])
    if len(airman.advancements) == MASTERY_AT and not barred:
        masteries = [each for each in SPECIALIZATIONS[airman.specialization] if "MASTERY" in each.tagged]
        learn_one(table, airman, "AC-3", best_first(each for each in masteries if each.name not in airman.tactics))


def _hang_up_the_sword(table: Base, airman: Airman) -> None:
    again = "Give up every advancement and every other Tactic"
    chosen = choose(table, airman, DUEL, f"{airman.name} has won a duel. What now?", ["Fly on", again, "Retire"])
    if chosen == "Retire":
        retire(table, airman, DUEL)
    elif chosen == again:
        table.change(airman, advancements=(), tactics=(ability_of(DUEL).name,))
        table.tell("forget", DUEL, airman, "{unit} starts again, with one Tactic")


def standing(career: Career, airman: Airman) -> Standing:
    deployment, seven = airman.deployment, ADVANCEMENTS[airman.specialization]
    marks = deployments.marks(career, airman, deployment) if deployment else ()
    return Standing(
        [Goal(feat.worded(airman), number in airman.advancements, "AC-3") for number, feat in enumerate(seven, 1)],
        f"{deployment.name}: {deployments.reward(career, deployment)}" if deployment else "",
        [
            Goal(feat.text, bool(deployment and number in deployment.marks), "AC-4")
            for number, feat in enumerate(marks, 1)
        ],
        f"{airman.tour} Tour: {airman.deployments % tours.LENGTH} of {tours.LENGTH} Deployments",
        [Goal(f"{name}: {traits.TRAITS[name].text}", name in airman.flipped, "AC-2") for name in airman.traits],
    )
