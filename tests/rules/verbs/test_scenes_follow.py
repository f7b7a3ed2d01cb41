"""From one scene of an adventure to the next."""

PACK = """
encounters:
- name: Gate
  adventure: Heist
  do: [npc Porter side=neutral, npc Guide side=ally, npc Dog side=neutral, set Dog side=ally,
       clock Alarm 3, add wolf]
- {name: Vault, adventure: Heist, do: [clock Gas 4]}
- {name: Elsewhere}
"""


def test_a_scenes_own_clocks_and_bystanders_stay_behind(play, home):
    (home / "packs").mkdir()
    (home / "packs" / "heist.yaml").write_text(PACK)
    table = play("npc Cabbie side=neutral\nclock Dawn 9\nopen gate\nopen")
    assert (table.order, table.clocks) == (["Cabbie", "Dog"], {"Dawn": 9, "Gas": 4})
    assert table.run("open elsewhere").clocks == {"Dawn": 9, "Gas": 4}
    assert "Wolf" in table.run("open gate\nnext\nopen").order  # Nobody leaves a fight.
