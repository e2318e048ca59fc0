"""AC-6: Tours, and the Ace Perks that they earn."""

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.career import feats
from engine.rulesets.aces_energy.career.feats import LURES, Feat
from engine.rulesets.aces_energy.career.learning import ability_of, choose, knows, learn_one
from engine.rulesets.aces_energy.career.state import Airman, Base
from engine.rulesets.aces_energy.talents import PERKS

LENGTH = 5  # in Deployments
WOLF = "Wolf"
TOURS = {
    "Mercenary": Feat("Destroy an enemy, and as many as any other pilot", lambda r: r.top_gun),
    "Phoenix": Feat(
        "Use seven different maneuvers", lambda r: len({d.name for d in r.own("maneuver")} - {"Coin"}) >= 7
    ),
    "Knight": Feat("Joust, Bait or Draw Fire", lambda r: r.flew("Joust", *LURES)),
    "Soldier": Feat("Fly three TEAM maneuvers", lambda r: len(r.used("TEAM")) >= 3),
    "Monarch": Feat(
        "Destroy an aircraft while you are High", lambda r: any(d.pilot.altitude == "High" for d in r.kills("air"))
    ),
    "Garuda": Feat("Take Locked off an ally, by any means", lambda r: any(feats.rescues(r, ally) for ally in r.allies)),
    WOLF: Feat("Use Master of None", lambda r: r.flew("Master of None")),
}
LONE = {WOLF: "Flown without their Specialization's stat bonus, Tactics and downtimes"}
OWN_PERKS = {
    "AC-217": "Mercenary", "AC-218": "Knight", "AC-219": "Soldier", "AC-220": "Monarch",
    "AC-221": "Phoenix", "AC-222": "Garuda", "AC-223": WOLF,
}  # fmt: skip
ACE_PERKS = [f"AC-{number}" for number in range(217, 235)]
EWO_PERKS = "AC-191", "AC-192", "AC-193", "AC-194"
REBIRTH, EWO_SPECIALIST, SOUND_OF_SILENCE, BIG_SHOT = "AC-221", "AC-224", "AC-231", "AC-234"


def open_to(airman: Airman | None = None) -> list[str]:
    """Those not yet flown come first. Without a pilot, those for a recruit."""
    finished = airman.tours if airman else ()
    return sorted((tour for tour in TOURS if finished or tour != WOLF), key=finished.__contains__)


def qualifies(airman: Airman, rule: str) -> bool:
    if rule in OWN_PERKS:
        return OWN_PERKS[rule] in airman.tours
    among, needed = {
        EWO_SPECIALIST: (EWO_PERKS, 2),
        SOUND_OF_SILENCE: ([EWO_SPECIALIST], 1),
        BIG_SHOT: (ACE_PERKS, 3),
    }.get(rule, ((), 0))
    return bool(airman.tours) and sum(knows(airman, each) for each in among) >= needed


def ace_perks(airman: Airman) -> list[Ability]:
    """Those that they may take, the ones that act in a sortie first."""
    rules = dict.fromkeys(each.rule for each in PERKS if each.rule in ACE_PERKS)
    fitting = [
        ability_of(rule) for rule in rules if qualifies(airman, rule) and (rule == REBIRTH or not knows(airman, rule))
    ]
    return sorted(fitting, key=lambda each: each.kind == "career")


def finish(table: Base, airman: Airman) -> None:
    airman = table.now(airman)
    airman = table.change(airman, tours=(*airman.tours, airman.tour), stress=(0, 0), flipped=())
    table.tell("tour", "AC-6", airman, "{unit} finishes the {tour} Tour, and sheds all Stress", tour=airman.tour)
    learn_one(table, airman, "AC-6", ace_perks(airman))
    tour = choose(table, airman, "AC-6", f"Which Tour does {airman.name} fly next?", open_to(airman), "tour")
    table.change(airman, tour=tour)
