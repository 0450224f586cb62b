"""The Smart Game Format. Its `W` is Black here, and its `B` White."""
