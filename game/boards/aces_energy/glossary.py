"""What each figure, tag and keyword means: the one line that the cards, the desk and the picker all show."""

from typing import NamedTuple


class Meaning(NamedTuple):
    rule: str
    note: str


MEANINGS = {
    "Locked": Meaning(
        "AE-14", "Damage on its way. It hits as the pilot's turn ends, unless it is Defeated or its source dies."
    ),
    "Defeat": Meaning("AE-14", "Remove one Locked before it hits."),
    "Catch": Meaning("AE-69", "A token: play it for 3 Energy, with no slot."),
    "Dive": Meaning("AE-69", "A token: play it for 3 Energy and −1 Manu for the turn, with no slot."),
    "Snapshot": Meaning("AE-68", "A token: one attack for no Energy and no slot."),
    "Lock On": Meaning("AE-70", "A token: +1 to a roll of your choice."),
    "Meld": Meaning("AE-70", "A token: make a roll twice and keep the better."),
    "Closure": Meaning("AE-70", "A token: one maneuver costs 1 Energy less."),
    "Dazzle": Meaning("AE-70", "A token: remove one Locked, for free."),
    "Escalation": Meaning(
        "AE-86", "What the AWACS pays for its actions. Poor rolls give it more, and to Escalate gives it 1."
    ),
    "Consequences": Meaning("AE-7", "A roll under 12 gives the enemy 2 Escalation; double 1 gives 3."),
    "Mitigate": Meaning("AE-16", "The next Escalation that you give is smaller by this much."),
    "Negate": Meaning("AE-16", "The enemy gets none of it."),
    "Forward": Meaning("AE-6", "Added to your next roll, then gone."),
    "Advantage": Meaning("AE-5", "Roll twice and keep the better."),
    "Disadvantage": Meaning("AE-5", "Roll twice and keep the worse."),
    "The roll": Meaning(
        "AE-1", "A Check is 2d6 + a stat. 7 succeeds (Mixed), 12 is Full, and exactly 13 or 21 is Perfect."
    ),
    "Cap": Meaning(
        "AE-4", "Capacity: a small store for the whole sortie. It buys ordnance, some maneuvers and a third die."
    ),
    "Stress": Meaning("AE-18", "Harmless until its track overflows. Then you Break: two stats drop for good."),
    "Pilot stats": Meaning(
        "AE-3", "Temper, Nerve, Reflex, G-Resist. A Check adds what is left of one, then lowers it by 1."
    ),
    "Manu": Meaning("AE-9", "Maneuverability: lowers the Floor at which you Stall, and raises your Ceiling."),
    "Speed": Meaning("AE-9", "Raises starting Energy, and the Ceiling at which you Overstress."),
    "Coin": Meaning("AE-8", "You have three for the sortie. They are rerolls, and your lifeline when Critical."),
    "Charge": Meaning("AE-88", "An enemy must Line up to full Charge before it can attack."),
    "Hidden": Meaning("AE-17", "Attacks on it roll twice and keep the worse."),
    "Isolated": Meaning("AE-17", "Neither uses nor receives TEAM maneuvers."),
    "Band": Meaning("AE-12", "Low, Medium or High. Guns cannot reach High, and a Stall at Low is a hit of 2."),
    "Task": Meaning("AE-49", "The mission's own job. Progress on it moves the Balance of Power."),
    "Joust": Meaning("AE-50", "An attack that removes Locked instead of dealing its usual damage."),
    "Slot": Meaning("AE-24", "You have four a turn. Those left open pay for reactions."),
    "X": Meaning("AE-31", "A figure that you choose."),
    "Fatigue": Meaning("AE-31", "It cannot be used again until your next turn has ended."),
    "Exhaust": Meaning("AE-31", "Once a sortie."),
    "MAP": Meaning("AE-31", "−2 for each MAP attack that you have already made this turn."),
    "ORD": Meaning("AE-30", "It can fire your ordnance in place of the gun, for more Energy and Cap."),
    "REACT": Meaning("AE-31", "It can also be used outside your plan, when it is offered."),
    "TRICK": Meaning("AE-24", "It takes no slot."),
    "TEAM": Meaning("AE-31", "It needs an ally in your zone."),
    "INTERNAL": Meaning("AE-31", "A poor roll gives the enemy no Escalation."),
    "AOA": Meaning("AE-31", "High angle of attack. Only an aircraft with it may fly AOA maneuvers, such as the Cobra."),
    "A2A": Meaning("AE-28", "Air-to-air: added to attacks on aircraft."),
    "A2G": Meaning("AE-28", "Air-to-ground: added to attacks on ground and naval units."),
    "Surv": Meaning(
        "AE-13", "Survivability: hits wear it down, and one taken at 0 puts the pilot in a Critical State."
    ),
    "Multirole": Meaning("AE-63", "May Jettison the Excess once a mission, to go back to its starting Energy."),
    "Interceptor": Meaning("AE-64", "May fly Alley Fighter once a mission, for a Snapshot with every 4 Energy paid."),
    "Strike": Meaning("AE-65", "May fly Interdiction, for a Snapshot that is Perfect without a roll."),
    "EWO": Meaning("AE-67", "Electronic warfare: may fly Ally Jam and Enemy Jam."),
    "Gunless": Meaning("AE-112", "Every attack must use ordnance or the Capacity die."),
    "Subsonic": Meaning("AE-112", "Disadvantage on Speed Checks."),
    "Sweep": Meaning("AE-112", "With your Positioning, you may move 1 point between Manu and Speed."),
    "Cap cost": Meaning("AE-30", "Capacity spent on each use. It buys no third die."),
    "Air": Meaning("AE-30", "Only for attacks on aircraft."),
    "Surface": Meaning("AE-30", "Only for attacks on ground and naval units."),
    "Agile": Meaning("AE-113", "Ignores Evasion."),
    "Anti-radiation": Meaning("AE-113", "Advantage against a unit with Radar, and Disadvantage against any other."),
    "Burst": Meaning("AE-113", "Splashes its extra targets, deals 1 more to Soft ones, and ignores Jamming."),
    "Dangerous": Meaning("AE-113", "A failed roll gives the AWACS 1 more Escalation."),
    "Long-range": Meaning("AE-113", "Reaches the next zone, risks no Bane, and Mitigates 2."),
    "Multilock": Meaning("AE-113", "One roll damages every target, but a Perfect does not double."),
    "Pierces Light": Meaning("AE-29", "Light armour takes nothing off its damage."),
    "Pierces Strong": Meaning("AE-29", "It hurts a target with Strong armour, which nothing else does."),
    "Energy cost": Meaning("AE-30", "Paid on top of the attack's own cost."),
    "Ordnance damage": Meaning("AE-29", "Dealt in place of the gun's 2, before armour."),
    "Favour": Meaning("AC-12", "The squadron's goodwill. It is spent at a briefing, to ease the mission."),
    "Heat": Meaning("AC-12", "Added to the enemy's Escalation at the start of the next mission."),
    "RP": Meaning("AC-8", "A pilot's pay. It buys license levels in the hangar."),
    "Energy": Meaning(
        "AE-9", "Maneuvers cost Energy. Fall to the Floor and you Stall; gain up to the Ceiling and you take a hit."
    ),
    "Stalled": Meaning("AE-10", "Until their next turn they can pay no Energy, and attacks on them have Advantage."),
    "Evasion": Meaning("AE-111", "Taken off attacks on it."),
    "Skill": Meaning("AE-111", "Added to its attacks."),
    "Damage": Meaning("AE-111", "The Locked that its attack gives."),
    "Actions": Meaning("AE-111", "The most that it may take in one turn of the AWACS."),
    "Gun": Meaning("AE-88", "It cannot reach a pilot at High."),
    "Jammer": Meaning("AE-89", "Attacks on the other units in its zone take −1."),
    "Key": Meaning("AE-111", "One of the sortie's main targets."),
    "Radar": Meaning("AE-113", "Anti-radiation missiles have Advantage against it."),
    "Raider": Meaning("AE-88", "It attacks only the Ward, or a pilot who Baited it."),
    "Runner": Meaning("AE-87", "It may Run once a round. The third Run takes it through, and costs the flight 2 Lead."),
    "Bystander": Meaning("AE-95", "It takes no part in the fight."),
    "Turret": Meaning("AE-110", "It shields the Core."),
    "Core": Meaning("AE-110", "It takes no damage while a Turret is in play."),
}
ARMOUR = {
    "Soft": "Burst ordnance deals 1 more.",
    "Light": "It takes 1 less, unless the attack pierces it.",
    "Strong": "It takes no damage, unless the attack pierces it.",
}
STANDINGS = {"reserve": "In Reserve", "inbound": "Inbound", "destroyed": "Destroyed", "gone": "Got away"}


class Holding(NamedTuple):
    label: str
    note: str
    rule: str = ""  # or else that of the ability that gave it
    hinders: bool = False


def _meant(name: str) -> tuple[str, str]:
    return MEANINGS[name].note, MEANINGS[name].rule


# Anything else that a pilot holds is the rules' own bookkeeping, or shows in the working of a stat.
HOLDINGS = {
    "Snapshot": Holding("Snapshot{times}", *_meant("Snapshot")),
    "Perfect Snapshot": Holding("Perfect Snapshot{times}", "A free attack that is always Perfect."),
    "Catch": Holding("Catch{times}", *_meant("Catch")),
    "Dive": Holding("Dive{times}", *_meant("Dive")),
    "Lock On": Holding("Lock On{times}", *_meant("Lock On")),
    "Meld": Holding("Meld{times}", *_meant("Meld")),
    "Closure": Holding("Closure{times}", *_meant("Closure")),
    "Dazzle": Holding("Dazzle{times}", *_meant("Dazzle")),
    "Forward": Holding("{signed} Forward", *_meant("Forward")),
    "Advantage": Holding("Advantage", *_meant("Advantage")),
    "Disadvantage": Holding("Disadvantage", *_meant("Disadvantage"), True),
    "Mitigate": Holding("Mitigate {amount}", *_meant("Mitigate")),
    "Isolated": Holding("Isolated", *_meant("Isolated"), True),
    "Slow": Holding("Slow{times}", "−1 Speed for each.", "AE-17", True),
    "Overwatch": Holding("Watching {only}", "A free attack when that ally Faces Consequences."),
    "Zoom": Holding("Zooming{times}", "1 Energy at the start of each of so many turns."),
    "Lining up": Holding("Lining up", "Lock On at the start of their next turn."),
    "Alley": Holding("Alley Fighter", "A Snapshot for every 4 Energy paid until their next turn."),
    "Clear shot": Holding("Clear shot", "The next attack has no multiple attack penalty."),
    "No MAP": Holding("No MAP", "Attacks have no multiple attack penalty."),
    "Half loop": Holding("Half loop", "Their next Positioning ends with an attack."),
    "Duel": Holding("Duelling {only}", "Damage between the two of them counts for more."),
    "Villain": Holding("Villain: {only}", "Destroying it earns RP."),
    "Spare Coin": Holding("Spare Coin{times}", "It pays for a reroll and nothing else."),
    "Jamming less": Holding("Less jammed", "Jamming counts lower on their attacks."),
    "Borrowed time": Holding("Borrowed time", "They fly on for now, but not for long.", hinders=True),
    **{
        f"Omen of {face}": Holding(f"Omen of {face}{{times}}", "It can take the place of a die.")
        for face in range(1, 7)
    },
    "Riddled": Holding(
        "Riddled", "They die if they Stall, run out of Reflex or have every plane stat at −1.", hinders=True
    ),
    "Second card": Holding("Second card: {signed}", "It becomes Forward after their next Check."),
    "Bust limit": Holding("Bust limit {amount}", "The stacks that they can hold without a Bust."),
    "Stacks towards a Bust": Holding("{amount} towards a Bust", "The stacks that they have built up."),
    "Slotless": Holding("No slot{times}", "One Joust or Duelist Reaction takes no slot."),
    "slot next turn": Holding("{signed} slot", "On their next turn."),
    "Kin": Holding("Kin: {only}", "The Cloudhead's Tactics look after them."),
    "Stowed": Holding("{only} stowed", "A second ordnance, which Switch ordnance arms."),
    "No ordnance": Holding("No ordnance", "They have only the gun.", hinders=True),
    "Free": Holding("Free use{times}", "The next use costs no Energy."),
    "FATIGUE": Holding("{only} Fatigued", "It cannot be used until their next turn has ended.", "AE-31", True),
    "EXHAUST": Holding("{only} Exhausted", "It cannot be used again in this sortie.", "AE-31", True),
}


def note(name: str) -> str:
    return MEANINGS[name].note
