# Each suite runs the real sowstone-cli.
