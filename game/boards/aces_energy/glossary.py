"""A line of explanation for each thing on a card."""

from typing import NamedTuple

ENERGY = "Maneuvers cost Energy. Fall to the Floor and you Stall; gain up to the Ceiling and you take a hit."
CAP = "Spent on ordnance, on some maneuvers, and on a third die for a Check."
SURV = "Hits wear it down. A hit taken at 0 puts the pilot in a Critical State."
POOL = "A Check adds what is left of the pool, then lowers it by 1."
STRESS = "Each point beyond a track's size is a Break, which lowers both its stats for good."
COINS = "Spend one to roll a Check again. They also decide a Critical State."
LOCKED = "When this pilot's turn ends, each source's stacks become one hit. Defeat them, or destroy the source."
STALLED = "Until their next turn they can pay no Energy, and attacks on them have Advantage."
ALTITUDE = "Guns cannot reach High. A Stall at Low is a hit of 2."
CHARGE = "It must Line up to full Charge before each attack."
ESCALATION = "The AWACS pays for every action with it. Your Mixed and failed rolls give it more."
STATS = {
    "A2A": "Added to attacks on aircraft.",
    "A2G": "Added to attacks on ground and naval units.",
    "Manu": "Lowers the Floor and raises the Ceiling.",
    "Speed": "Raises starting Energy and the Ceiling.",
    "Evasion": "Taken off attacks on it.",
    "Skill": "Added to its attacks.",
    "Damage": "The Locked that its attack gives.",
    "Actions": "The most that it may take in one turn of the AWACS.",
}
ARMOUR = {
    "Soft": "Burst ordnance deals 1 more.",
    "Light": "It takes 1 less, unless the attack pierces it.",
    "Strong": "It takes no damage, unless the attack pierces it.",
}
TRAITS = {
    "Gun": ("AE-88", "It cannot reach a pilot at High."),
    "Jammer": ("AE-89", "Attacks on the other units in its zone take −1."),
    "Key": ("AE-111", "One of the sortie's main targets."),
    "Radar": ("AE-113", "Anti-radiation missiles have Advantage against it."),
    "Raider": ("AE-88", "It attacks only the Ward, or a pilot who Baited it."),
    "Runner": ("AE-87", "It may Run once a round. The third Run takes it through, and costs the flight 2 Lead."),
    "Bystander": ("AE-95", "It takes no part in the fight."),
    "Turret": ("AE-110", "It shields the Core."),
    "Core": ("AE-110", "It takes no damage while a Turret is in play."),
}
STANDINGS = {"reserve": "In Reserve", "inbound": "Inbound", "destroyed": "Destroyed", "gone": "Got away"}


class Holding(NamedTuple):
    label: str
    note: str
    rule: str = ""  # or else that of the ability that gave it
    hinders: bool = False


# Anything else that a pilot holds is the rules' own bookkeeping, or shows in the working of a stat.
HOLDINGS = {
    "Snapshot": Holding("Snapshot{times}", "A free attack.", "AE-68"),
    "Perfect Snapshot": Holding("Perfect Snapshot{times}", "A free attack that is always Perfect."),
    "Catch": Holding("Catch{times}", "Spend it to gain 3 Energy.", "AE-69"),
    "Dive": Holding("Dive{times}", "Spend it to gain 3 Energy, at −1 Manu for the turn.", "AE-69"),
    "Lock On": Holding("Lock On{times}", "Spend it for +1 on a Check.", "AE-70"),
    "Meld": Holding("Meld{times}", "Spend it for Advantage.", "AE-70"),
    "Closure": Holding("Closure{times}", "Spend it to pay 1 Energy less.", "AE-70"),
    "Dazzle": Holding("Dazzle{times}", "Spend it to Defeat 1 Locked.", "AE-70"),
    "Forward": Holding("{signed} Forward", "Added to the next Check.", "AE-6"),
    "Advantage": Holding("Advantage", "The next Check is rolled twice, and the better kept.", "AE-5"),
    "Disadvantage": Holding("Disadvantage", "The next Check is rolled twice, and the worse kept.", "AE-5", True),
    "Mitigate": Holding("Mitigate {amount}", "The next Escalation that they give is this much less.", "AE-16"),
    "Isolated": Holding("Isolated", "They neither use nor receive team maneuvers.", "AE-17", True),
    "Slow": Holding("Slow{times}", "−1 Speed for each.", "AE-17", True),
    "Overwatch": Holding("Watching {only}", "A free attack when that ally Faces Consequences."),
    "Zoom": Holding("Zooming{times}", "1 Energy at the start of each of so many turns."),
    "Lining up": Holding("Lining up", "Lock On at the start of their next turn."),
    "Alley": Holding("Alley Fighter", "A Snapshot for every 4 Energy paid until their next turn."),
    "Clear shot": Holding("Clear shot", "The next attack has no multiple attack penalty."),
    "No MAP": Holding("No MAP", "Attacks have no multiple attack penalty."),
    "Half loop": Holding("Half loop", "Their next Positioning ends with an attack."),
    "slot next turn": Holding("{signed} slot", "On their next turn."),
    "FATIGUE": Holding("{only} Fatigued", "It cannot be used until their next turn has ended.", "AE-31", True),
    "EXHAUST": Holding("{only} Exhausted", "It cannot be used again in this sortie.", "AE-31", True),
}
