"""Furball's rules, files, bots and simulation. Nothing here opens a window."""

from engine.bots import make_bot
from engine.checking import check
from engine.errors import FileError, FurballError, IllegalActionError
from engine.match import Match
from engine.results import tally
from engine.scenario import load_scenario
from engine.simulation import simulate

__all__ = [
    "FileError",
    "FurballError",
    "IllegalActionError",
    "Match",
    "check",
    "load_scenario",
    "make_bot",
    "simulate",
    "tally",
]
