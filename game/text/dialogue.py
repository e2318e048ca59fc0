"""The conversation with the player: a numbered list, a reply, and what comes of it."""

import os
from collections.abc import Callable
from typing import Any

from engine import advice
from engine.errors import FurballError
from engine.events import Side
from engine.flight_plans import flight_plan
from engine.match import Match
from game.cli.terminal import typed
from game.text import lookups, menu, prose
from game.text.console import agrees, ask, pause, say, wipe
from game.text.keeping import Keeping
from game.text.menu import Entry, Group
from game.text.sitting import Sitting

HELP = (
    "Type a choice's number to take it. Enter alone repeats the list, and back leaves a group.",
    "why 2 gives the dice, modifiers and rule of choice 2.",
    "look describes the battle. look and a unit's name gives its figures, and look score the score's.",
    "rule and an ID reads a rule. rule and some words searches the rulebook.",
    "hint says what the bot would do, and offers it as choice 0.",
    "undo takes back your last choice, unless dice have been rolled.",
    "save, or save and a name, keeps a copy. quit saves and leaves.",
    "A command's first letter is enough, but h is help, so type hint in full.",
)


class Quit(Exception):
    pass


class Dialogue:
    def __init__(self, sitting: Sitting, keeping: Keeping) -> None:
        self._sitting, self._keeping = sitting, keeping
        self._lists: list[list[Entry]] = []  # the choices, then each group that has been entered
        self._hinted: Entry | None = None
        self._seated: Side | None = None  # who last had the terminal
        self._secret_shown = False
        self._round_told = self._turn_told = ""
        self._commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: say(*HELP),
            "look": lambda name: say(*lookups.look(self._match, name)),
            "why": self._why,
            "rule": lambda wanted: say(*lookups.rules(self._match.ruleset.key, wanted)),
            "hint": self._hint,
            "back": self._back,
            "undo": self._undo,
            "save": self._save,
            "quit": self._quit,
            "?": lambda _: say(*HELP),
        }

    @property
    def _match(self) -> Match[Any]:
        return self._sitting.match

    def run(self) -> None:
        """To the end of the game. Raises Quit or EOFError if the player leaves first."""
        self._sitting.play_on()
        while not self._match.outcome:
            self._keeping.autosave()
            self._decide()
            self._sitting.play_on()
        pause()
        say("The game is over.", *prose.situation(self._match))

    def _decide(self) -> None:
        self._hand_over()
        self._lists, self._hinted = [menu.menu(self._match)], None
        self._set_the_scene()
        self._list()
        while self._lists:
            reply = ask(f"{self._match.side.title()}, your choice?")
            try:
                self._obey(reply)
            except FurballError as error:
                say(str(error))

    def _hand_over(self) -> None:
        side, secrets = self._match.side, bool(self._match.position.secrets)
        if self._sitting.shared and side != self._seated and secrets:
            if self._secret_shown:
                wipe()
            who = side.title()
            if ask(f"What follows is for {who} alone. Press Enter when only {who} can see or hear.") in ("q", "quit"):
                raise Quit
        self._seated, self._secret_shown = side, secrets

    def _set_the_scene(self) -> None:
        """In full once a round, and after that only what has changed."""
        match = self._match
        guide, position = match.ruleset.guide, match.position.seen_by(match.side)
        pause()
        if match.question:
            say(prose.sentence(f"{match.question.unit.name} must decide. {match.question.prompt}"))
            return
        if self._round_told != (heading := prose.heading(match)):
            say(*prose.situation(match))
        elif self._turn_told == guide.turn(position):
            return
        self._round_told, self._turn_told = heading, guide.turn(position)
        say(self._turn_told)

    def _list(self) -> None:
        say(*(f"{number}. {menu.label(self._match, entry)}" for number, entry in enumerate(self._lists[-1], 1)))
        if len(self._lists) > 1:
            say("Or type back.")

    def _obey(self, reply: str) -> None:
        word, _, rest = reply.partition(" ")
        if not word:
            self._list()
        elif word.isdecimal() and not rest:
            self._take(self._entry(word))
        elif command := next((name for name in self._commands if name.startswith(word.casefold())), None):
            self._commands[command](rest.strip())
        else:
            say(f"Type a number from 1 to {len(self._lists[-1])}, or help.")

    def _entry(self, number: str) -> Entry:
        entries = {str(place): entry for place, entry in enumerate([self._hinted, *self._lists[-1]]) if entry}
        if number not in entries:
            raise FurballError(f"Give a choice's number, from 1 to {len(self._lists[-1])}.")
        return entries[number]

    def _take(self, entry: Entry) -> None:
        if isinstance(entry, Group):
            self._lists.append(entry.entries)
            say(f"{entry.title}:")
            self._list()
        else:
            self._sitting.choose(entry)
            self._lists = []

    def _back(self, _: str) -> None:
        del self._lists[max(1, len(self._lists) - 1) :]
        self._list()

    def _why(self, number: str) -> None:
        say(*menu.reasons(self._match, self._entry(number)))

    def _hint(self, _: str) -> None:
        match = self._match
        actions = advice.problem(match)()
        self._hinted = flight_plan(match, actions) if len(actions) > 1 else actions[0]
        say(f"The bot would choose: {menu.label(match, self._hinted)}", "Type 0 to do that.")

    def _undo(self, _: str) -> None:
        self._sitting.undo()
        self._lists, self._turn_told = [], ""
        say("Taken back.")

    def _save(self, name: str) -> None:
        path = self._keeping.place_for(name)
        if os.path.lexists(path) and not agrees(f"{path} exists. Replace it"):
            say("Not saved.")
            return
        self._keeping.write(path)
        say(f"Saved as {typed(path)}")

    def _quit(self, _: str) -> None:
        unsafe = "The game is not saved. Try save and a path ending in .furball. Quit anyway"
        if self._keeping.autosave() or agrees(unsafe):
            raise Quit
