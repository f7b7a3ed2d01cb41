import pytest

from tests.support import monsters

CAST = """
pc Ann hp=20 ac=16 dex=14 str=16 perception=5
pc Bo
npc Orc hp=40 ac=15 init-bonus=1 dex-save=3 attack=4 damage=1d6+2
npc Imp hp=40 ac=12
"""


@pytest.fixture
def d20(play):
    """A game with two PCs, one of them only a name, and two foes."""
    return lambda script="": play(f"{CAST}{script}", system="d20")


@pytest.fixture
def against(play, home):
    """Ann, who is up, then one of our own monsters, called Foe, then Bo."""
    (home / "packs").mkdir()
    (home / "packs" / "monsters.yaml").write_text(monsters.PACK)
    start = monsters.PARTY + "add {} name=Foe init=10\nnext\n{}"
    return lambda monster, script="": play(start.format(monster, script), system="d20")
