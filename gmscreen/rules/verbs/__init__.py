"""The verbs that every system has."""
