"""What the flier can aim at, and the attack that each weapon aboard would make on it."""

from functools import partial

from engine.rulesets.aces_altitude import actions
from engine.rulesets.aces_altitude.areas import BANDS, Blast
from engine.rulesets.aces_altitude.attacks import Strike
from engine.rulesets.aces_altitude.state import Member, Sky, SkyAction


def targets(sky: Sky) -> list[str]:
    """The bodies come before any crew."""
    return sorted(actions.targets(sky), key=lambda name: name != sky[name][0].name)


def usual_target(sky: Sky, last: str) -> str:
    """The last one, unless it is gone, or nothing aboard can attack it while there is another that can be."""
    names = sorted(targets(sky), key=lambda name: name != last)
    reached = (name for name in names if any(_can_strike(sky, action) for _, _, action in attacks(sky, name, 0)))
    return next(reached, next(iter(names), ""))


def _can_strike(sky: Sky, action: SkyAction) -> bool:
    return isinstance(action, Strike) and not action.refusal(sky)


def attacks(sky: Sky, target: str, band: int) -> list[tuple[Member, str, SkyAction]]:
    found: list[tuple[Member, str, SkyAction]] = []
    for member in sky.active.members if target else ():
        found += [(member, routine, Strike(member.name, routine, target)) for routine in member.profile.routines]
        for area in member.profile.areas:
            blasts = [Blast(member.name, area.name, low) for low in BANDS]
            blasts.sort(key=partial(_sweep, sky, target), reverse=True)
            # Bands that catch the same enemies are the same choice.
            choices = {
                tuple(it.id for it in blast.enemies(sky)): blast for blast in blasts[::-1] if not blast.refusal(sky)
            }
            ranked = sorted(choices.values(), key=blasts.index) or blasts
            found.append((member, area.name, ranked[band % len(ranked)]))
    return found


def _sweep(sky: Sky, target: str, blast: Blast) -> tuple[int, ...]:
    """The best band is a legal one that holds the target, and as many others as it can."""
    return not blast.refusal(sky), sky[target][0].altitude in blast.band, len(blast.enemies(sky))
