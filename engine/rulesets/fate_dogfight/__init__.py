"""Fate Dogfight: a gridless duel for each other's tail, with the dice of Spirit of the Century."""

from engine.ruleset import Ruleset
from engine.rulesets.fate_dogfight import actions, exchanges
from engine.rulesets.fate_dogfight.cunning import Mastery
from engine.rulesets.fate_dogfight.guide import FateGuide
from engine.rulesets.fate_dogfight.scorer import SCORER
from engine.rulesets.fate_dogfight.setup import set_up
from engine.rulesets.fate_dogfight.skirmish import FateMuster
from engine.rulesets.fate_dogfight.state import Dogfight
from engine.rulesets.fate_dogfight.tactics import Airmanship

RULESET = Ruleset(
    key="fate-dogfight",
    title="Fate Dogfight",
    blurb="A pulp duel with no map. Only the pilot behind can shoot, and fate points bend the dice after they fall.",
    order=5,
    round_name="Exchange",
    position_type=Dogfight,
    action_types=actions.ACTION_TYPES,
    set_up=set_up,
    begin=exchanges.begin,
    actions=actions.legal_actions,
    carry_on=exchanges.carry_on,
    obvious=actions.obvious,
    tactics=Airmanship,
    cunning=Mastery,
    muster=FateMuster(),
    scorer=SCORER,
    guide=FateGuide(),
)
