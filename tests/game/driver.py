"""Drives the window as a person does: by mouse and key events, and by nothing else."""

from concurrent.futures import Executor, Future

import pygame

from engine import Match, load_scenario
from engine.savefile import PERSON
from game.app import App
from game.screens.battle import BattleScreen
from game.screens.title import TitleScreen


class AtOnce(Executor):
    def submit(self, work, /, *args, **kwargs):
        future = Future()
        future.set_result(work(*args, **kwargs))
        return future


class Driver:
    def __init__(self, size=(1280, 720), thinker=None):
        pygame.display.init()
        pygame.display.set_mode((1, 1))  # pygame_gui converts its text to a window's format
        self.app = App(pygame.Surface(size, depth=32), thinker or AtOnce())
        self.ui = self.app.ui
        self.app.open(TitleScreen(self.app))
        self.app.frame(0)
        self.clicks = 0

    def battle(self, game, seed=1, blue=PERSON, red="veteran"):
        """Go straight to a battle, of a scenario's name or a match."""
        self.begin(game if isinstance(game, Match) else Match(load_scenario(game), seed), blue, red)
        self.settle()
        return self

    def begin(self, match, blue, red):
        self.app.open(BattleScreen(self.app, match, {"blue": blue, "red": red}))
        self.app.frame(0)

    @property
    def session(self):
        return next(screen for screen in reversed(self.app.screens) if isinstance(screen, BattleScreen)).session

    @property
    def match(self):
        return self.session.match

    @property
    def board(self):
        return self.session.board

    def run_on(self):
        """Let the game run until it wants a person. Frames on the way are not drawn."""
        for _ in range(200_000):
            if not isinstance(self.app.screen, BattleScreen) or self.session.waiting or self.session.over:
                break
            if self.session.to_send:  # the person is a friend, elsewhere
                break
            self.app.screen.update(0.2)
        else:
            raise AssertionError("the game never came back to a person")

    def settle(self):
        """Run on, and let the board come to rest."""
        self.run_on()
        self.app.frame(0)
        if isinstance(self.app.screen, BattleScreen):
            self.board.update(60)
        self.app.frame(0)

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, details))

    def point(self, spot):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(spot), rel=(0, 0), buttons=(0, 0, 0))
        self.app.frame(0)

    def pixel(self, spot):
        return round(spot[0] * self.ui.scale), round(spot[1] * self.ui.scale)

    def click_at(self, spot, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            self.send(kind, pos=self.pixel(spot), button=button)

    def find(self, name):
        """The topmost visible control of that name, or else whose name starts so."""
        found = [c for c in reversed(self.ui.controls) if c.rect and c.name.startswith(name)]
        return next((c for c in found if c.name == name), next(iter(found), None))

    def click(self, name):
        control = self.find(name)
        assert control, f"no {name!r} among {[c.name for c in self.ui.controls if c.rect]}"
        self.click_at(control.rect.center)

    def drag(self, start, end):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEMOTION, pos=self.pixel(end), rel=(0, 0), buttons=(1, 0, 0))
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=pygame.BUTTON_LEFT)

    def wheel(self, notches):
        self.send(pygame.MOUSEWHEEL, x=0, y=notches)

    def press(self, *keys):
        for key in keys:
            name, typed = ("shift+/", "?") if key == "?" else (key, "")
            shift = pygame.KMOD_SHIFT * name.startswith("shift+")
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(name.removeprefix("shift+")), mod=shift, unicode=typed)

    def on_map(self, cell):
        """Where a cell is, after dragging the map if anything hides it."""
        view = self.board.view
        self.ui.pointer = view.spot(cell)
        control = self.ui.under_pointer()
        if not (control and control.name == "Map"):
            grip = pygame.Vector2(view.area.left + 4, view.area.centery)
            self.drag(grip, grip + view.area.center - view.spot(cell))
            self.app.frame(0)
        return view.spot(cell)

    def click_cell(self, cell):
        self.click_at(self.on_map(cell))

    def picture(self):
        """The window once its ground is sharp."""
        if any(isinstance(screen, BattleScreen) for screen in self.app.screens):
            self.board.sharpen()
        self.app.frame(0)
        return self.ui.surface
