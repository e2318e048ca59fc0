"""Recruits that need no choosing: the ready-made pilots, and those made at random."""

from random import Random

from msgspec.structs import replace

from engine.hangar import Hangar
from engine.rulesets.aces_energy.career import creation, deployments, learning
from engine.rulesets.aces_energy.career.campaigns import RULESET
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.state import Career
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.setup import Squadron
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS

_GIVEN = """Ada Aksel Amara Anders Bao Britt Caius Dagny Davi Eero Elke Farah Finn Greta Hana Idris Imke Joris Juno
Kaito Lene Luca Maren Mateo Nadia Niko Odile Osk Priya Rafe Runa Sanne Soren Tamsin Teo Ulla Viggo Wren Yara Zeno"""
_FAMILY = """Aalto Abara Bakker Brandt Castell Dahl Desai Eklund Faro Fenwick Grieg Halloran Haas Ibarra Jansen Kessler
Koval Lindqvist Maas Moreau Nakano Okafor Pell Quist Rask Reyes Sato Skarsgard Tervo Ueda Vance Visser Winter"""
_CALLSIGNS = """Abacus Badger Banjo Biscuit Bishop Bramble Brick Cinder Clover Cobalt Comet Cricket Deacon Domino Dynamo
Echo Ember Fable Ferret Flint Gannet Gecko Goblin Halo Hiccup Jinx Kettle Kipper Lantern Lark Magpie Mako Marble Moth
Nettle Nickel Otter Pepper Pike Puffin Quill Radish Rook Rumour Saint Skua Sleet Sparrow Tango Thistle Tinsel Toffee
Vesper Walrus Wasp Whisper Yonder Zephyr"""
_FOR_A_STAT = {pool: name for name, pool in deployments.STATS.items()}
_SPREADS = (1, 1, 1, 1), (1, 1, 1, 1), (2, 1, 1, 0)
_SHORTLIST = 4  # of the Tactics, and twice as many perks, that a pick is made from


def suggested_recruit(career: Career, seed: int, specialization: str = "") -> Recruit:
    """One made for the player. Unless one is given, their Specialization is new to the roster."""
    luck, taken = Random(seed), creation.taken_names(career)
    fresh = [name for name in SPECIALIZATIONS if name not in [each.specialization for each in career.roster]]
    school = specialization or luck.choice(fresh)
    free = [name for name in _CALLSIGNS.split() if name.casefold() not in taken]
    tactics = learning.best_first(learning.tactics_of(school))[:_SHORTLIST]
    perks = learning.base_perks()[: 2 * _SHORTLIST]
    recruit = Recruit(
        callsign=luck.choice(free) if free else f"Rookie {len(career.units)}",
        full_name=f"{luck.choice(_GIVEN.split())} {luck.choice(_FAMILY.split())}",
        specialization=school,
        favoured=luck.choice(POOLS),
        traits=tuple(luck.choice(pair) for pair in luck.sample(creation.OPPOSED, creation.TRAITS_HELD)),
        tactics=tuple(each.name for each in luck.sample(tactics, creation.FIRST_TACTICS)),
        perk=luck.choice(perks).name,
        tour=luck.choice(creation.FIRST_TOURS),
    )
    # Only the stat with the bonus may go without a point, since one Break would empty a stat of 1.
    strongest = sorted(range(len(POOLS)), key=lambda place: (recruit.stats[place], luck.random()))
    spread = luck.choice(_SPREADS) if max(recruit.stats) > 2 else _SPREADS[0]
    recruit = replace(recruit, points=tuple(spread[strongest.index(place)] for place in range(len(POOLS))))
    weakest = min(zip(recruit.stats, POOLS, strict=True), key=lambda pair: (pair[0], luck.random()))[1]
    return replace(recruit, deployment=_FOR_A_STAT[weakest])


def ready_made(career: Career) -> list[Recruit]:
    """The pilots of the single missions who could have been created by AC-1, and have not joined yet."""
    recruits = []
    for number, (profile, *_) in enumerate(Squadron(Hangar(RULESET)).stock().pilots):
        if profile.specialization in SPECIALIZATIONS:
            favoured = POOLS[profile.stats.index(max(profile.stats))]
            drafted = suggested_recruit(career, number, profile.specialization)
            bare = replace(drafted, callsign=profile.name, tactics=profile.tactics, favoured=favoured, points=(0,) * 4)
            points = tuple(stat - start for stat, start in zip(profile.stats, bare.stats, strict=True))
            recruits.append(replace(bare, points=points))
    return [each for each in recruits if not creation.fault_in(each, career)]
