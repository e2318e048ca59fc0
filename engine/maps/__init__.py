"""Maps: the chart that the rules use, and the reader of Tiled files."""
