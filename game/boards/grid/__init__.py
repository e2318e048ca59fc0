"""What the boards with a map share: the view of it, the units on it, and their gunfire."""
