"""Verbs that read or write files, which a rule may not."""

from gmscreen.rules.core.verb import Verb

VERBS: tuple[Verb, ...] = ()
