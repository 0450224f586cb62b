"""Hard cases with their right answers, and the comparison of another engine's answers."""
