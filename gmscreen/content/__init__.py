"""The models of what packs hold."""
