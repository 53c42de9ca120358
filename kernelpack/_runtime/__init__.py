"""Takes a call of any op to its plan, and runs that."""
