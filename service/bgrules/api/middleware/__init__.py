"""What happens to every request and response, whichever view answers."""
