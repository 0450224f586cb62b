"""Text and pictures: notation, position IDs, game records and diagrams."""
