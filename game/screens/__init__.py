"""The screens, from the title to the result."""
