"""The downtime effects that fit no pattern: swaps, gifts and shares."""

from engine.rolls import Roll
from engine.rulesets.aces_energy.career.downtime.contests import PURSE
from engine.rulesets.aces_energy.career.downtime.effects import (
    RP,
    Meeting,
    Next,
    shown,
)
from engine.rulesets.aces_energy.data import POOLS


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
    throw = meeting.table.throw(Roll(name=meeting.name, rule=meeting.rule, sides=(6, 6, 6)))
    meeting.table.tell("chance", meeting.rule, meeting.about, "{unit} passes the hat round", throw)
    meeting.run([RP(throw.total)])


def level_out(meeting: Meeting) -> None:
    poorest, *_, richest = sorted(meeting.party, key=lambda each: each.rp)
    meeting.run([Next(N=-1)], richest)
    meeting.run([RP(PURSE), Next(T=-1)], poorest)
