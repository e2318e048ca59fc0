"""The rulebook's chapters that are made from the records. Run this module with `python -m` to rewrite them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct, yaml

from engine.rulebook import rulebook
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.career.advancements import ADVANCEMENTS
from engine.rulesets.aces_energy.career.creation import bonus_text, wheel_lines
from engine.rulesets.aces_energy.career.downtime.activities import ACTIVITIES, BASIC, SPECIALIZED
from engine.rulesets.aces_energy.career.downtime.activity import Activity
from engine.rulesets.aces_energy.career.licenses import LICENSES, Gear
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.tours import TOURS
from engine.rulesets.aces_energy.career.traits import TRAITS
from engine.rulesets.aces_energy.talents import MODULES, SPECIALIZATIONS, ace_perks, perks
from engine.words import listed

PATH = Path(__file__).parents[1] / "rulebook_reference.md"
PUBLISHED, APP, OURS = "**Published rule.**", "**Companion app.**", "**Our ruling.**"
_KINDS = {
    "pos": "It is a Positioning",
    "act": "It is a step of your plan that takes a slot",
    "step": "It is a step of your plan that takes no slot",
    "react": "It is a Reaction that takes a slot",
    "free": "It is optional and takes no slot",
    "auto": "It applies by itself",
    "career": "It acts between missions",
}


class Ruling(Struct, frozen=True, forbid_unknown_fields=True):
    ruling: str
    published: str = ""  # given only where we play something else


RULINGS = yaml.decode(Path(__file__).with_name("rulings.yaml").read_bytes(), type=dict[str, Ruling])


def _number(rule: str) -> int:
    return int(rule.removeprefix("AC-"))


def _entry(rule: str, title: str, *paragraphs: str) -> str:
    return "\n\n".join([f"### {rule} {title}", *filter(None, paragraphs)])


def _compared(rule: str, title: str, played: str, *more: str) -> str:
    """What we play, marked as the playtest's or as ours, and then how the two differ."""
    note = RULINGS.get(rule, Ruling(""))
    published = f"{PUBLISHED} {note.published}" * bool(note.published)
    opening = f"{OURS if published else PUBLISHED} {played}"
    return _entry(rule, title, opening, *more, published, f"{OURS} {note.ruling}" * bool(note.ruling))


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line.rstrip('.')}." for line in lines)


def _ability(ability: Ability, sort: str) -> str:
    cost = ability.cost
    energy = "X" if cost.x == "energy" else cost.energy
    use = _KINDS[ability.kind] + f", and costs {energy} Energy" * bool(energy)
    text = re.sub(r"\b(Exhaust|Fatigue)\b", r"\1 (AE-31)", ability.text, count=1)
    asks = f"{OURS} Its Unlock for a Genesis (AC-5):" if ability in perks.PERKS else f"{PUBLISHED} To take it:"
    entry = _compared(ability.rule, ability.name, f"{text} {sort}. {use}.")
    return entry + f"\n\n{asks} {ability.unlock}" * bool(ability.unlock)


def _specialization(name: str) -> Iterator[str]:
    """Its own rule comes just before those of its Tactics."""
    tactics = SPECIALIZATIONS[name]
    downtimes = listed([f"{each.name} ({each.rule})" for each in SPECIALIZED[name]])
    yield f"## {name}"
    rule = f"AC-{_number(tactics[0].rule) - 1}"
    advancements = _bullets(feat.text for feat in ADVANCEMENTS[name])
    yield _compared(rule, name, f"{bonus_text(name)}. Its advancements (AC-3) are:", advancements)
    if name == "High-Roller":
        yield from (f"{OURS} The bonus, by the total rolled:", _bullets(wheel_lines()))
    named = listed([f"{each.name} ({each.rule})" for each in tactics])
    yield f"{PUBLISHED} Its Tactics and Masteries are {named}. Its downtimes are {downtimes}."
    for each in tactics:
        yield _ability(each, f"{name} {'Mastery' if 'MASTERY' in each.tagged else 'Tactic'}")


def _perk(perk: Ability) -> str:
    families = [name for name in ("Luck", "EWO") if name.upper() in perk.tagged]
    sort = "Base perk" if perk in perks.PERKS else "Ace Perk" if "ACE" in perk.tagged else "A replacement's perk"
    return _ability(perk, sort + "".join(f" of the {name} family" for name in families))


def _downtime(activity: Activity) -> str:
    school = next((name for name, own in SPECIALIZED.items() if activity in own), "")
    sort = f"{school} downtime" if school else "Basic downtime" if activity in BASIC else "A Mastery's downtime"
    return _compared(activity.rule, activity.name, f"{activity.text} {sort} (AC-237). {activity.company}.")


def _lists() -> Iterator[str]:
    """These go on the end of rules that the rulebook begins."""
    stores = Logbook.begin(seed=0).career.stores
    names = {key: each.name for table in (stores.aircraft, stores.ordnance) for key, each in table.items()}

    def levels(gear: tuple[Gear, ...]) -> str:
        opened = {level: [names.get(each.key, each.key) for each in gear if each.level == level] for level in range(4)}
        return " ".join(f"Level {level}: {listed(things)}." for level, things in opened.items())

    def entry(rule: str, lead: str, *lists: str) -> str:
        return _entry(rule, rulebook("aces-energy")[rule].title, f"{OURS} {lead}", *lists)

    yield entry("AC-2", "The Traits, pair by pair:", _bullets(f"{name}: {feat.text}" for name, feat in TRAITS.items()))
    yield entry("AC-6", "The Tours:", _bullets(f"{name}: {feat.text}" for name, feat in TOURS.items()))
    yield entry(
        "AC-15",
        "The licenses:",
        _bullets(f"{name}. {levels(gear)}" for name, gear in LICENSES.items()),
        f"{APP} The modules, some with shorter names:",
        _bullets(f"{each.name}: {each.text}" for each in MODULES),
        f"{OURS} {RULINGS['AC-15'].ruling}",
    )


def reference() -> str:
    blocks = [
        "## The career's lists",
        *_lists(),
        *(block for name in SPECIALIZATIONS for block in _specialization(name)),
        "## Perks",
        *map(_perk, (*perks.PERKS, *ace_perks.PERKS)),
        "## Downtime activities",
        *map(_downtime, sorted(ACTIVITIES.values(), key=lambda each: _number(each.rule))),
    ]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PATH.write_text(reference(), encoding="utf-8")
