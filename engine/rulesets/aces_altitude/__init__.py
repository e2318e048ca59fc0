"""Aces High: Altitude. Fantasy fliers on a ladder of altitudes, with a hand of stunt dice."""

from engine.ruleset import Ruleset
from engine.rulesets.aces_altitude import actions, orders, rounds
from engine.rulesets.aces_altitude.cunning import Mastery
from engine.rulesets.aces_altitude.guide import AltitudeGuide
from engine.rulesets.aces_altitude.scorer import SCORER
from engine.rulesets.aces_altitude.setup import set_up
from engine.rulesets.aces_altitude.skirmish import AltitudeMuster
from engine.rulesets.aces_altitude.state import Sky
from engine.rulesets.aces_altitude.tactics import Airmanship

RULESET = Ruleset(
    key="aces-altitude",
    title="Aces High: Altitude",
    blurb="Dragons, airships and no map. Spend a hand of dice on height or attacks, and drive them into the ground.",
    order=3,
    position_type=Sky,
    action_types=actions.ACTION_TYPES,
    set_up=set_up,
    begin=rounds.begin,
    actions=actions.legal_actions,
    carry_on=rounds.carry_on,
    obvious=orders.obvious,
    tactics=Airmanship,
    cunning=Mastery,
    muster=AltitudeMuster(),
    scorer=SCORER,
    guide=AltitudeGuide(),
)
