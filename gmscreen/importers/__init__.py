"""Other people's tables and monster lists, turned into a pack's YAML."""
