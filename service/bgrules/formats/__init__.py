"""Text and pictures of one play or one position: notation, IDs and diagrams."""
