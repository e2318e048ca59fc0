"""The look and the controls that every screen shares."""
