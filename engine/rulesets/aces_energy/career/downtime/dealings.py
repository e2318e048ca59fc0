"""The downtime effects that fit no pattern: swaps, gifts and shares."""

from engine.rulesets.aces_energy.career import stress
from engine.rulesets.aces_energy.career.downtime.contests import PURSE
from engine.rulesets.aces_energy.career.downtime.effects import (
    RP,
    Meeting,
    Next,
    favour,
    heat,
    shown,
    strain,
)
from engine.rulesets.aces_energy.data import POOLS

ARGUMENT = 7  # points, for each Favour
TEST = 8  # AE-2


def shoulder_penalties(meeting: Meeting, *, paid: bool = False) -> None:
    table, other = meeting.table, meeting.table.now(meeting.party[1])
    penalties = [each for each in other.prepared if each.amount < 0][: 1 if paid else None]
    table.change(other, prepared=tuple(each for each in other.prepared if all(each is not one for one in penalties)))
    for each in penalties:
        table.tell("prepared", meeting.rule, other, "{unit} is rid of {what}", what=shown({each.what: each.amount}))
        if not paid:
            meeting.prepare({each.what: each.amount})


def swap_g_resist(meeting: Meeting) -> None:
    for one, other in meeting.party, meeting.party[::-1]:
        if change := other.stat("G-Resist") - one.stat("G-Resist"):
            meeting.run([Next(G=change)], one)


def pass_a_point(meeting: Meeting) -> None:
    giver = meeting.subject
    gifts = {
        f"1 {pool} to {each.name}": (pool, each)
        for pool in POOLS[:2]
        for each in meeting.party
        if each.id != giver.id and giver.stat(pool)
    }
    if gift := gifts.get(meeting.choose(f"what does {giver.name} give?", ["Nothing", *gifts])):
        meeting.prepare({gift[0]: -1})
        meeting.run([Next(**{gift[0]: 1})], gift[1])


def beg(meeting: Meeting) -> None:
    meeting.run([RP(meeting.roll(meeting.about, 3))])


def level_out(meeting: Meeting) -> None:
    by_wealth = sorted(meeting.party, key=lambda each: each.rp)
    most = meeting.name_one(f"who takes {PURSE} RP, and −1 Nerve?", by_wealth)
    least = meeting.name_one("who comes off worst, with −1 Temper?", [each for each in by_wealth if each is not most])
    meeting.run([RP(PURSE), Next(N=-1)], most)
    meeting.run([Next(T=-1)], least)


def rescue(meeting: Meeting) -> None:
    party = [each.id for each in meeting.party]
    others = sorted(
        (each for each in meeting.table.position.roster if each.id not in party), key=lambda each: sum(each.stress)
    )
    for airman in (*meeting.party, *[meeting.name_one("who gets them out?", others) for _ in others[:1]]):
        meeting.run([strain(2, 2), RP(15)], airman)


def argue_online(meeting: Meeting) -> None:
    points, leaks = 0, 0
    for airman in meeting.party:
        most = {"Nerve": airman.stat("Nerve"), "Temper": airman.stat("Temper"), "Mental Stress": stress.room(airman)[0]}
        for what, limit in most.items():
            prompt = f"how much {what} does {airman.name} put in? ({points} so far, and it takes {ARGUMENT})"
            amounts = {f"No {what}": 0} | {f"{amount} {what}": amount for amount in range(1, limit + 1)}
            if amount := amounts[meeting.choose(prompt, amounts)]:
                points += amount
                meeting.run([Next(**{what: -amount}) if what in POOLS else strain(amount)], airman)
    for _ in range(points // ARGUMENT):
        leaked = meeting.roll(meeting.about) < TEST
        leaks += leaked
        meeting.run([favour(1), heat(leaks * leaked)])
