"""What rules are written with: verbs, systems, the play in hand, harm and effects."""
