def test_three_pipes_bring_down_a_roof_that_stays_in_its_scene(scene):
    table = scene("open power station\ncue 3\ncue 3")
    assert "Vault cave-in" not in table.clocks
    assert table.run("cue 3").clocks["Vault cave-in"] == 3
    assert list(table.run("open").clocks) == ["Trojan lift-off"]
