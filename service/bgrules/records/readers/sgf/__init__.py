"""The Smart Game Format, as GNU Backgammon writes it. Its `W` is Black here, and its `B` White."""
