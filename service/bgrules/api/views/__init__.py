"""Flask blueprints: one short view for each route."""
