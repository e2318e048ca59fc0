"""A line to type in. pygame_gui does the editing: caret, selection, copying and input methods."""

from unicodedata import category, normalize

from pygame import KEYDOWN, KMOD_CTRL, KMOD_META, TEXTINPUT, Event, FRect, K_v, Rect, scrap
from pygame_gui import UIManager
from pygame_gui.core import BlockingThreadedResourceLoader
from pygame_gui.elements import UITextEntryLine

from game.ui import theme
from game.ui.controls import Ui
from game.ui.lettering import FONTS


class TextField:
    def __init__(self, hint: str, text: str = "", longest: int = 60) -> None:
        """The text that it starts with is selected, so that typing replaces it."""
        self._hint, self._first, self._longest = hint, text, longest
        self._place = Rect()
        self._manager: UIManager | None = None
        self._entry: UITextEntryLine | None = None

    @property
    def text(self) -> str:
        return self._entry.get_text() if self._entry else self._first

    def handle(self, event: Event) -> None:
        if event.type == KEYDOWN and event.key == K_v and event.mod & (KMOD_CTRL | KMOD_META):
            event = Event(TEXTINPUT, text=" ".join(scrap.get_text().split()))  # pasting is typing, all on one line
        if event.type == TEXTINPUT:
            event = Event(TEXTINPUT, text=_visible(event.text))
        if self._manager and self._entry:
            self._manager.process_events(event)
            self._entry.focus()

    def update(self, seconds: float) -> bool:
        """Always wants another frame, for the caret."""
        if self._manager:
            self._manager.update(seconds)
        return True

    def draw(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.BACKGROUND, theme.LINE)
        place = ui.pixels(rect.inflate(-12, -6))
        if self._manager is None or place != self._place:
            text, self._place = self.text, place
            self._manager = UIManager(ui.surface.size, _theme(ui), resource_loader=_threadless_loader())
            self._entry = UITextEntryLine(place, self._manager, initial_text=text)
            self._entry.set_text_length_limit(max(self._longest, len(text)))
            self._entry.focus()
            self._entry.edit_position = len(text)
            if text == self._first:
                self._entry.select_range = [0, len(text)]
        self._manager.draw_ui(ui.surface)
        if not self.text:
            ui.text(self._hint, (rect.left + 14, rect.centery), colour=theme.FAINT)


def _visible(text: str) -> str:
    """pygame_gui raises if all that the field holds has no width."""
    return "".join(each for each in normalize("NFC", text) if each.isprintable() and category(each) not in ("Mn", "Me"))


def _threadless_loader() -> BlockingThreadedResourceLoader:
    """Once it has started, fonts load as they are asked for. Its threads would outlive a Ctrl+C."""
    loader = BlockingThreadedResourceLoader()
    loader.num_loading_threads = 0
    loader.start()
    return loader


def _theme(ui: Ui) -> dict[str, object]:
    colours = {
        "dark_bg": theme.BACKGROUND,
        "normal_text": theme.TEXT,
        "text_cursor": theme.GOLD,
        "selected_bg": theme.LINE,
    }
    font = {"name": "plex", "size": str(ui.px(theme.BODY.size)), "regular_path": str(FONTS / theme.BODY.file)}
    return {"text_entry_line": {"colours": colours, "font": font, "misc": {"border_width": "0", "shadow_width": "0"}}}
