"""One package for each ruleset. Each has a `RULESET` and a `rulebook.md`."""
