"""The Aces High: Energy board: the radar picture above, and the desk below."""

from pygame import FRect, Surface

from engine.events import Event
from engine.match import Match
from engine.rolls import Figure
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.scenario import Scenario
from engine.state import Action
from game import sprites
from game.boards.aces_energy.desk import Desk
from game.boards.board import Board
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.unit_card import UnitCard


class EnergyBoard(Board[Sortie]):
    narrates = True

    def __init__(self, scenario: Scenario[Sortie]) -> None:
        super().__init__(scenario)
        self.desk = Desk()
        self._spots: dict[int, FRect] = {}

    @property
    def active(self) -> int:
        return self.position.turn.pilot if self.position.turn else self.position.size

    def card(self, unit: int) -> UnitCard:
        it = self.position.units[unit]
        kind = it.aircraft if isinstance(it, Pilot) else it.type if isinstance(it, Enemy) else None
        name, sprite = (kind.name, kind.sprite) if kind else ("AWACS", "aces-energy/awacs")
        return UnitCard(it.name, name, it.side, sprite, (1, 1), Figure("", "", ""), "", (), (), (), ())

    def catch_up(self, position: Sortie, *, jump: bool = False) -> None:
        super().catch_up(position)
        if jump:
            self.desk.reset()

    def ready_for(self, event: Event | None) -> bool:
        return True

    def show(self, event: Event) -> float:
        return 0.0

    def update(self, seconds: float) -> bool:
        return False

    def draw(self, ui: Ui, area: FRect, match: Match[Sortie] | None) -> None:
        sky = area.move_to(height=area.height - self.desk.height(area))
        ui.add(Control(area, "Scene"))
        self.draw_scene(ui, sky, whole=True)
        foot = FRect(sky.bottomleft, (area.width, area.height - sky.height))
        self.desk.draw(ui, foot, sky, self._spots.get, self.position, match)
        self.inspected = self.desk.aimed_at

    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        ui.fill(area, theme.BACKGROUND)
        self._spots = {}
        for x, units in (90, self.position.flight), (400, self.position.enemies):
            for number, unit in enumerate(units):
                centre = area.left + x + number // 3 * 90, area.top + 110 + number % 3 * 90
                self._spots[unit.id] = ui.image(sprites.sprite(self.card(unit.id).sprite, unit.side, ui.px(50), 0), centre)
                ui.tag(unit.name, (centre[0], centre[1] + 36), theme.SIDE[unit.side])

    def poster(self, size: tuple[int, int]) -> Surface:
        return Surface(size)

    def next_order(self, match: Match[Sortie]) -> Action[Sortie] | None:
        return self.desk.next_order(match)
