"""The command line and the window. No rule lives here: this shows what the engine offers."""
