from game.screens.notice import Notice
from game.app import App


class SettingsScreen(Notice):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")
