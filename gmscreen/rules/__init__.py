"""The embedded rules: the shared verbs, and a subpackage for each system."""
