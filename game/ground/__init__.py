"""Drawing a map: painted from its terrain, or from its own tiles."""
