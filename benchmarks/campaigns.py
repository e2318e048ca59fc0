"""Veteran bots fly whole campaigns with generated pilots: `python -m benchmarks.campaigns --campaigns 100`."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, stdev
from typing import NamedTuple, TypeVar

from engine.rulesets.aces_energy.career.autopilot import carry_on, fly_mission
from engine.rulesets.aces_energy.career.campaign import Ending
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.figures import stress_room

K = TypeVar("K", str, tuple[int, str])


class Seat(NamedTuple):
    """One pilot in one sortie."""

    mission: tuple[int, str]
    specialization: str
    won: bool
    stats: int  # their sum at take-off
    stress: int  # at take-off
    strained: bool  # a track is full at take-off, or cannot be marked
    breaks: int
    kills: int
    dead: bool


class War(NamedTuple):
    ending: Ending
    seats: list[Seat]
    lost: Counter[str]  # pilots, by how


def fight(campaign: str, seed: int) -> War:
    logbook, seats = Logbook.begin(campaign, seed=seed), []
    while not (ending := logbook.career.ending):
        fly_mission(logbook)
        match = logbook.sortie
        assert match and match.outcome
        breaks = Counter(event.facts["unit"] for event in match.events if event.kind == "break")
        seats += [
            Seat(
                (logbook.career.round, match.scenario.title),
                before.specialization,
                match.outcome.winner == "blue",
                sum(before.stats),
                sum(before.stress),
                not all(before.stats) or any(stress_room(before, track) <= 0 for track in TRACKS),
                breaks[after.name],
                after.kills,
                after.status == "dead",
            )
            for before, after in zip(match.scenario.start.pilots, match.position.pilots, strict=True)
        ]
        carry_on(logbook, prepare=False)
    return War(ending, seats, Counter(each.status for each in logbook.career.units if each.status != "fit"))


def grouped(seats: Iterable[Seat], key: Callable[[Seat], K]) -> dict[K, list[Seat]]:
    groups = defaultdict(list)
    for seat in seats:
        groups[key(seat)].append(seat)
    return dict(sorted(groups.items()))


def report(wars: list[War]) -> None:
    print(f"{len(wars)} campaigns, {mean(war.ending.victory for war in wars):.0%} ending in a victory")
    for title, times in Counter(war.ending.title for war in wars).most_common():
        print(f"  {title:24} {times}")
    lost = sum((war.lost for war in wars), Counter())
    print("Pilots lost in a campaign:", ", ".join(f"{times / len(wars):.2f} {how}" for how, times in lost.items()))
    seats = [seat for war in wars for seat in war.seats]
    missions = grouped(seats, lambda seat: seat.mission)
    print(f"\n{'Mission':22} seats   won  stats stress strained breaks  dead   (for each pilot)")
    for (number, title), group in missions.items():
        _, _, won, stats, stress, strained, breaks, _, dead = zip(*group, strict=True)
        print(
            f"{number:2} {title:19} {len(group):5} {mean(won):5.0%} {mean(stats):6.1f} {mean(stress):6.1f} "
            f"{mean(strained):8.0%} {mean(breaks):6.2f} {mean(dead):5.1%}"
        )
    usual = {mission: mean(seat.won for seat in group) for mission, group in missions.items()}
    print(f"\n{'Specialization':22} seats   won  against the mission's rate  kills breaks")
    for name, group in grouped(seats, lambda seat: seat.specialization).items():
        _, _, won, _, _, _, breaks, kills, _ = zip(*group, strict=True)
        edges = [seat.won - usual[seat.mission] for seat in group]
        error = 2 * stdev(edges) / len(edges) ** 0.5 if len(edges) > 1 else 1
        print(
            f"{name:22} {len(group):5} {mean(won):5.0%} {mean(edges):+19.1%} ± {error:5.1%} "
            f"{mean(kills):6.2f} {mean(breaks):6.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", default="quartz-war", help="its name, or the path of its file")
    parser.add_argument("--campaigns", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first campaign")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        report(list(pool.map(partial(fight, asked.campaign), range(asked.seed, asked.seed + asked.campaigns))))


if __name__ == "__main__":
    main()
