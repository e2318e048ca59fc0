"""d20MAKS: jets on squares, with speed categories, altitude and weapons lock."""

from engine.ruleset import Ruleset
from engine.rulesets.d20maks import actions, rounds
from engine.rulesets.d20maks.cunning import Mastery
from engine.rulesets.d20maks.guide import D20MaksGuide
from engine.rulesets.d20maks.scorer import SCORER
from engine.rulesets.d20maks.setup import set_up
from engine.rulesets.d20maks.skirmish import D20MaksMuster
from engine.rulesets.d20maks.state import Battle
from engine.rulesets.d20maks.tactics import Airmanship

RULESET = Ruleset(
    key="d20maks",
    title="d20MAKS",
    blurb="Jets on squares. Speed guards you and spoils your aim: win it back by lining up, or with a missile lock.",
    order=2,
    grid="square",
    position_type=Battle,
    action_types=actions.ACTION_TYPES,
    set_up=set_up,
    begin=rounds.begin,
    actions=actions.legal_actions,
    carry_on=rounds.carry_on,
    obvious=actions.obvious,
    tactics=Airmanship,
    cunning=Mastery,
    muster=D20MaksMuster(),
    scorer=SCORER,
    guide=D20MaksGuide(),
)
