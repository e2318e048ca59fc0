"""Savage Skies: propeller fighters on hexes, with the dice of Savage Worlds."""

from engine.ruleset import Ruleset
from engine.rulesets.savage_skies import actions, rounds
from engine.rulesets.savage_skies.cunning import Mastery
from engine.rulesets.savage_skies.guide import SavageSkiesGuide
from engine.rulesets.savage_skies.scorer import SCORER
from engine.rulesets.savage_skies.setup import set_up
from engine.rulesets.savage_skies.skirmish import SavageSkiesMuster
from engine.rulesets.savage_skies.state import Sky
from engine.rulesets.savage_skies.tactics import Airmanship

RULESET = Ruleset(
    key="savage-skies",
    title="Savage Skies",
    blurb="Propeller fighters on hexes. You turn once a round, so choose the moment, and get on their tail.",
    order=1,
    grid="hex",
    position_type=Sky,
    action_types=actions.ACTION_TYPES,
    set_up=set_up,
    begin=rounds.begin,
    actions=actions.legal_actions,
    carry_on=rounds.carry_on,
    obvious=actions.obvious,
    tactics=Airmanship,
    cunning=Mastery,
    muster=SavageSkiesMuster(),
    scorer=SCORER,
    guide=SavageSkiesGuide(),
)
