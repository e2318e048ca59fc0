"""AE-91 and AE-19: the rolls that a pilot is made to make."""

from engine.rulesets.aces_energy.abilities import Ability, Effect
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.effects import Checked, Energy, Gain, Special
from engine.rulesets.aces_energy.targets import FOES

ASK, SEPARATE, PUT_SOMEWHERE = "Ask a Question", "Separate", "Put Somewhere"
WRONG_ANSWERS: dict[str, Effect] = {
    "Temper": Energy(-2),
    "Nerve": Gain("Disadvantage"),
    "Reflex": Gain("Forward", -2),
    "G-Resist": Gain("slot next turn", -1, until="next"),
}
_WRONG_ANSWER = Special(
    lambda use: use.run([WRONG_ANSWERS[use.step.option]]),
    "−2 Energy (Temper), Disadvantage (Nerve), −2 Forward (Reflex) or one slot fewer next turn (G-Resist)",
)

PLOYS = (
    Ability(ASK, "AE-91", "free", (Checked((_WRONG_ANSWER,), (Gain("Forward", -1),), ()),), tags="INTERNAL QUIET"),
    Ability(
        SEPARATE,
        "AE-91",
        "free",
        (Checked((Gain("Isolated", until="next"),), stat="Speed"),),
        tags="INTERNAL QUIET",
        says="Check Speed. Fail: you are Isolated until your next turn ends",
    ),
    Ability(PUT_SOMEWHERE, "AE-91", "free", (Checked((Energy(-2),), stat="Manu"),), tags="INTERNAL QUIET"),
    Ability("Last attack", "AE-19", "free", (Attack(),), tags="ATTACK INTERNAL", targets=FOES),
)
