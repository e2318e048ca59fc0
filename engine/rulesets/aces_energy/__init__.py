"""Aces High: Energy. A flight of jets against an AWACS, with turns planned and then committed."""

from engine.ruleset import Ruleset
from engine.rulesets.aces_energy import actions, orders, rounds
from engine.rulesets.aces_energy.cunning import Mastery
from engine.rulesets.aces_energy.forces import mustered
from engine.rulesets.aces_energy.guide import EnergyGuide
from engine.rulesets.aces_energy.scorer import SCORER
from engine.rulesets.aces_energy.setup import set_up
from engine.rulesets.aces_energy.skirmish import EnergyMuster
from engine.rulesets.aces_energy.state import Sortie
from engine.rulesets.aces_energy.tactics import Airmanship

RULESET = Ruleset(
    key="aces-energy",
    title="Aces High: Energy",
    blurb="A flight of jets against an AWACS. Plan each turn from maneuver cards, mind your Energy, and commit.",
    order=4,
    position_type=Sortie,
    action_types=actions.ACTION_TYPES,
    set_up=set_up,
    refit=mustered,
    begin=rounds.begin,
    actions=actions.legal_actions,
    carry_on=lambda table: None,  # each action runs on to the next decision itself
    obvious=orders.obvious,
    tactics=Airmanship,
    cunning=Mastery,
    muster=EnergyMuster(),
    scorer=SCORER,
    guide=EnergyGuide(),
)
