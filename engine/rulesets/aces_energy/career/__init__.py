"""A squadron between sorties: its pilots' careers, and the war that they fly."""
