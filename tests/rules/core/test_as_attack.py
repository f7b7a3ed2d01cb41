from gmscreen.content.gear import Attack, Item
from gmscreen.rules.core.weapons import as_attack


def test_an_items_uses_and_price_do_not_limit_the_attack_made_with_it():
    attack = as_attack(Item.model_validate({"name": "Flask", "damage": 3, "uses": 2, "cost": "5"}))
    assert (attack.damage, attack.uses, attack.legendary_cost) == ("3", None, None)
    assert attack.counter_id == ""


def test_an_attack_keeps_its_own_uses():
    assert as_attack(Attack(name="Sting (2/day)", uses=2)).counter_id == "sting"
