"""HTTP. A request passes through once: load, one call, render, check against the contract."""
