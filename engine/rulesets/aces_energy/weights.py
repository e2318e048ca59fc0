"""AE-94: the reference pilot's price list, in points of about one enemy HP."""

from engine.rulesets.aces_energy.critical import NO_WAY_OUT
from engine.rulesets.aces_energy.prices import FREE, REACT_SLOT, SLOTLESS, SPARE_COIN
from engine.rulesets.aces_energy.state import EXTRA_TURN

HP, KILL, CHARGE, HIDDEN = 1.05, 0.6, 0.25, 0.3
CAP, BREAK, STALL, CRITICAL, OUT = 0.55, 2.0, 3.0, 6.0, 12.0
SURV = 0.0, 1.5, 2.5, 3.2, 3.8  # by how much is left; each point beyond is worth the last step
LEAD = 8.0
STATION = 4.0  # for being in the zone where the work is
PRIZE = 1.6
LIKELY_USES = 3  # of a Granted ability that has more
URGENCY = {"Runner": 1.6, "Raider": 1.3, "Turret": 1.6, "Jammer": 1.4, "Bystander": 0.0}  # of damage to it
HELD = {
    "Snapshot": 1.25,
    "Perfect Snapshot": 3.0,
    "Immelmann attack": 1.1,
    "Half loop": 1.1,
    "Overwatch": 0.8,
    "Catch": 0.85,
    "Dive": 0.7,
    "Zoom": 0.25,
    "Dazzle": 0.6,
    "Meld": 0.4,
    "Advantage": 0.4,
    "Disadvantage": -0.4,
    "Closure": 0.28,
    "Lock On": 0.2,
    "Lining up": 0.2,
    "Forward": 0.2,
    "Mitigate": 0.2,
    "Clear shot": 0.3,
    "Manu": 0.15,
    "Speed": 0.1,
    "FATIGUE": -0.1,
    "EXHAUST": -0.4,
    "Withdrawing": -OUT,
    "Resupplying": -OUT,
}
GIFTS = {  # what talents give besides
    "A2A": 0.25,
    "A2G": 0.2,
    "slot next turn": 0.4,
    REACT_SLOT: 0.15,
    FREE: 0.5,
    SLOTLESS: 0.3,
    SPARE_COIN: 0.45,
    EXTRA_TURN: 3.0,
    NO_WAY_OUT: -2.0,
}
ALL_SORTIE = 3  # how many turns' worth a change to a plane stat is, if it never lapses
BURN, RP, FAVOUR = 1.0, 0.08, 1.2
# What a career adds to each, since they outlast the sortie. A pilot with no Coin left is grounded.
LASTING_STRESS, LASTING_BREAK, LASTING_BURN, LASTING_CRITICAL, GROUNDED = 0.15, 3.0, 3.0, 4.0, 20.0
WON = 5.0  # in a career, of ending the sortie now: it can usually be won a little later, at no lasting cost
KEEN = 0.15  # likewise, how much more a talent's +1 counts than HELD says, which the single missions are balanced on
UNUSED = 0.25  # in a career, the part of an Exhausted talent's price that is waived, so that small ones are used too
