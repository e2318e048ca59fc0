"""A pilot's maneuvers, sorted under tabs with the useful ones first."""

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import groups, repertoire
from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy.desk.draft import Draft

POSITIONING, SUGGESTED = "Positioning", "Suggested"
TABS = POSITIONING, SUGGESTED, "Attack", "Energy", "Defend", "Team", "Set up", "Tactics", "Advanced"
SUGGESTIONS = 6
_ENERGY = "Catch", "Dive", "Fly Dangerously", "Zoom Climb"
_USEFUL = (
    *("Shoot", "Immelmann attack", "Perfect Snapshot", "Snapshot", "Task", "Catch", "Dive", "Dazzle", "Break"),
    *("Flare Dump", "Pinning Shot", "Fly Dangerously", "Distracting Shot", "Fly Defensively", "Pincer Maneuver"),
    *("Zoom Climb", "Overwatch", "Show Yourself"),
)
# For a newcomer: what it is for, without the keywords. The whole text comes on pointing at the card.
GISTS = {
    "Fly Straight": "Gain up to 4 Energy, for free. The usual start.",
    "Enter a Rate Fight": "Gain 2 Energy and discounts, for 1 Cap.",
    "Boom and Zoom": "Gain 3 Energy now, and more in later turns. Spend 1 Cap.",
    "Alley Fighter": "A free shot for every 4 Energy you pay. Once only.",
    "Interdiction": "Gain a free shot that is sure to be Perfect.",
    "Shoot": "Attack for 2 damage. Each further Shoot this turn is at −2.",
    "Snapshot": "A free attack, with no slot.",
    "Fly Dangerously": "Get 3 Energy to use at will. The enemy gains 1 Escalation.",
    "Zoom Climb": "Climb, to Dive later for 3 Energy.",
    "Fly Defensively": "Climb, give less Escalation, and get +1 on a roll next turn.",
    "Break": "Roll to shake off 1 or 2 Locked.",
    "Flare Dump": "Shake off Locked for sure, at 1 Cap each.",
    "Troika": "Mark 1 Stress and roll to shake off 1 Locked.",
    "Joust": "Turn into the attack, and roll to shake off 1 Locked. If you fail, it hits now.",
    "High-G Turn": "Deny the enemy the Escalation from this roll. Spend 1 G-Resist.",
    "Coin": "Spend a Coin to roll again, and keep the better result.",
    "Chase": "Roll to spoil an aircraft's next attack.",
    "Search": "Roll to find every Hidden enemy.",
    "Show Yourself": "Roll a pilot stat, for a bonus on a later roll.",
    "Pincer Maneuver": "Give an ally +1 on a roll.",
    "Pinning Shot": "Give an ally a free attack.",
    "Draw Fire": "Take 1 Locked, to give an ally 3 Energy.",
    "Bait": "Draw attacks to you, and give an ally 3 Energy.",
    "Distracting Shot": "Roll to shake 1 Locked off an ally.",
    "Overwatch": "A free attack when an ally rolls poorly. Spend 1 Nerve.",
    "Cobra": "Trade Energy for a bonus on your next roll.",
}


def gist(sortie: Sortie, ability: Ability) -> str:
    if ability.name == "Task" and (task := sortie.sitrep.task):
        return f"Roll {task.stat} for progress on “{task.name}”."
    return GISTS.get(ability.name, ability.text)


def _is_learnt(ability: Ability) -> bool:
    """A Tactic, a perk or a module, or something that one has brought."""
    return not any(ability in groups()[group] for group in ("common", "advanced"))


def _waits(ability: Ability) -> bool:
    """For something that is still to come in the sortie."""
    return not ability.plannable and ability.on is not None and ability.on.happening != "start"


def _tab_of(ability: Ability) -> str:
    fits = {
        POSITIONING: ability.kind == "pos",
        "Tactics": _is_learnt(ability),
        "Advanced": ability in groups()["advanced"],
        "Team": ability.tagged & {"TEAM", "JAM"},
        "Attack": "ATTACK" in ability.tagged,
        "Defend": "DEFEND" in ability.tagged,
        "Energy": ability.name in _ENERGY,
    }
    return next((tab for tab, fit in fits.items() if fit), "Set up")


def sorted_hand(draft: Draft) -> dict[str, list[Ability]]:
    """The tabs that have any cards. A token is there only while held, and nothing that this sortie has no use for."""
    pilot, end = draft.pilot, len(draft.legs)
    known = repertoire(draft.sortie, pilot).known
    held = [each for each in known.values() if each.plannable and (not each.cost.token or pilot.has(each.cost.token))]
    sitrep = draft.sortie.sitrep
    idle = {"Reposition": sitrep.zones == 1, "Task": not sitrep.task}
    held = [ability for ability in held if not idle.get(ability.name)]
    tabs = {tab: [ability for ability in held if _tab_of(ability) == tab] for tab in TABS}
    tabs[POSITIONING].sort(key=lambda ability: ability.name == "Withdraw")
    granted = [each for each in tabs["Tactics"] if each.name in pilot.granted]
    useful = [known[name] for name in _USEFUL if known.get(name) in held]
    useful[1:1] = granted
    # Those that cannot be planned are shown too, so that nothing a pilot has learnt is out of sight.
    waiting = [each for each in known.values() if _is_learnt(each) and _waits(each)]
    tabs["Tactics"] += sorted(waiting, key=lambda each: each.kind == "auto")
    # Shoot keeps its place even when it is greyed out, and so does everything before there is a Positioning.
    open_now = [each for each in useful if each.name == "Shoot" or draft.ways(end, each)]
    tabs[SUGGESTED] = (open_now if len(open_now) > 1 else useful)[:SUGGESTIONS]
    return {tab: cards for tab, cards in tabs.items() if cards}
