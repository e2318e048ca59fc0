"""The screens of a career. Its rules are all in the engine."""
