"""AE-35: the words on a card of reactions."""

from engine.rulesets.aces_energy import steps
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step

_PROMPTS = {
    "hit": "{pilot} is about to take a hit of {amount}.",
    "locked": "{pilot} is Locked by {enemy}.",
    "faced": "{pilot} has Faced Consequences.",
    "kill": "{pilot} has destroyed {enemy}.",
    "dealt": "{pilot} has damaged {enemy}.",
    "dealing": "{pilot} is about to damage {enemy}.",
    "used": "{pilot} has used {ability}.",
    "pre": "{pilot} is about to roll.",
    "after": "{pilot}'s roll is over.",
    "critical": "{pilot} is about to go Critical.",
    "flipped": "{pilot} has Risked the Odds, and {amount} fell tails.",
    "survived": "{pilot} is Critical, and alive.",
    "spend": "{pilot} is about to spend {what}.",
    "awacs": "The AWACS has moved: {what}.",
    "start": "The sortie is beginning.",
    "snapshot": "{pilot} may fire the Snapshot at once.",
}


def label_for(sortie: Sortie, pilot: Pilot, step: Step, moment: Moment) -> str:
    label = f"{pilot.name}: {steps.describe(sortie, pilot, step)}"
    if moment.happening == "locked" and moment.enemy is not None and (step.target is None or moment.pilot != pilot.id):
        lock = f"{sortie.name_of(moment.enemy)} on {sortie.name_of(moment.pilot)}"
        return f"{label} ({lock})"  # one card lists every Lock
    return label


def prompt_for(sortie: Sortie, moment: Moment) -> str:
    enemy = "" if moment.enemy is None else sortie.name_of(moment.enemy)
    wording = _PROMPTS.get(moment.happening, "{pilot} may react.")
    facts = {"enemy": enemy, "amount": moment.amount, "what": moment.what, "ability": moment.ability}
    return wording.format(pilot=sortie.name_of(moment.pilot), **facts)
