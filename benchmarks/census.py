"""How often a bot uses each optional Tactic, perk and module: `python -m benchmarks.census --sorties 4`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from engine import Match, load_scenario, make_bot
from engine.rulesets.aces_energy import plans, talents
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import repertoire
from engine.rulesets.aces_energy.reactions import Offer
from engine.rulesets.aces_energy.state import Sortie
from engine.scenario import Scenario

MISSIONS = "aces-energy-duel", "deep-well", "cold-nets", "iron-strait"
HAND = 10  # talents for each pilot
RP = 30
TALENTS = *talents.TACTICS, *talents.PERKS, *talents.MODULES


def sorties(each: int) -> Iterator[Scenario[Sortie]]:
    """Every hand of talents is dealt so many times, to different pilots in different missions."""
    names = [talent.name for talent in TALENTS]
    hands = [tuple(names[first : first + HAND]) for first in range(0, len(names), HAND)]
    for number, mission in enumerate(islice(cycle(MISSIONS), each)):
        scenario = load_scenario(mission)
        size = scenario.start.size
        for first in range(number, number + len(hands), size):
            yield dealt(scenario, [hands[(first + seat) % len(hands)] for seat in range(size)])


def dealt(scenario: Scenario[Sortie], hands: list[tuple[str, ...]]) -> Scenario[Sortie]:
    """Each pilot has a hand of talents, and is as far on in a career as they need."""
    start = scenario.start
    pilots = [replace(pilot, tactics=hands[pilot.id], rp=RP, mastered=True) for pilot in start.pilots]
    return replace(scenario, start=replace(start, units=(*pilots, *start.units[start.size :]), in_a_career=True))


def on_offer(match: Match[Sortie]) -> set[str]:
    sortie = match.position
    if question := match.question:
        return {choice.value.ability.name for choice in question.choices if isinstance(choice.value, Offer)}
    if not sortie.turn or sortie.turn.plan:
        return set()
    known = repertoire(sortie, plans.planner(sortie)).known.values()
    return {
        ability.name
        for ability in known
        if ability.is_talent
        and ability.plannable
        and not plans.why_no_way(sortie, ability, first=ability.kind == "pos")
    }


def census(each: int, level: str, seed: int) -> tuple[Counter[str], Counter[str]]:
    """How often each ability was on offer, and how often it was used."""
    offered, used = Counter[str](), Counter[str]()
    for number, scenario in enumerate(sorties(each), seed):
        match, bot = Match(scenario, number), make_bot(level, number)
        while not match.outcome:
            offered.update(on_offer(match))
            match.play(bot.choose(match))
        used.update(str(event.facts["maneuver"]) for event in match.events if event.kind == "maneuver")
    return offered, used


def optional(ability: Ability) -> bool:
    return ability.kind not in ("auto", "career")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sorties", type=int, default=4, help="for each talent")
    parser.add_argument("--bot", choices=("rookie", "veteran", "ace"), default="veteran")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    offered, used = census(arguments.sorties, arguments.bot, arguments.seed)
    counted = list(filter(optional, TALENTS))
    print(f"{'Offered':>8}{'Used':>6}")
    for talent in sorted(counted, key=lambda each: -used[each.name]):
        print(f"{offered[talent.name]:8}{used[talent.name]:6}  {talent.rule} {talent.name}")
    print(f"{sum(used[talent.name] > 0 for talent in counted)} of {len(counted)} were used.")


if __name__ == "__main__":
    main()
