"""Characters of our own, as D&D Beyond and Foundry would export them."""


def mod(kind, of, value=None, source=None, **more):
    return {"type": kind, "subType": of, "value": value, "componentId": source, **more}


def feature(id, name, level=1):
    return {"definition": {"id": id, "name": name, "requiredLevel": level}}


def career(name, level, subclass=None, features=(), casts=None, first=True):
    return {
        "id": name,
        "level": level,
        "isStartingClass": first,
        "definition": {"name": name, "canCastSpells": bool(casts), "spellCastingAbilityId": casts},
        "subclassDefinition": subclass and {"name": subclass},
        "classFeatures": list(features),
    }


def thing(name, *modifiers, on=True, many=1, attuned=None, **own):
    own = {"name": name, "magic": bool(modifiers), "canAttune": attuned is not None, **own}
    own["grantedModifiers"] = list(modifiers)
    return {"id": name, "definition": own, "equipped": on, "isAttuned": attuned, "quantity": many}


def blade(name, dice, *modifiers, base=None, traits=(), **more):
    own = {"damage": {"diceString": dice}, "damageType": "Slashing", "categoryId": 2}
    properties = [{"name": each} for each in traits]
    return thing(name, *modifiers, type=base or name, properties=properties, **own | more)


def spell(name, level, **more):
    return {"definition": {"name": name, "level": level}, **more}


def beyond(*classes, scores=(15, 14, 13, 12, 10, 8), hp=20, **more):
    stats = [{"id": id, "value": score} for id, score in enumerate(scores, 1)]
    race = {"fullName": "Human", "weightSpeeds": {"normal": {"walk": 30, "fly": 0}}}
    own = {"name": "Wren", "baseHitPoints": hp, "stats": stats, "classes": classes, "race": race}
    return own | more


def item(name, kind, effects=(), **system):
    return {
        "_id": name.replace(" ", ""),
        "name": name,
        "type": kind,
        "system": system,
        "effects": list(effects),
    }


def effect(changes, mode=2, **more):
    listed = [{"key": f"system.{k}", "mode": mode, "value": it} for k, it in changes.items()]
    return {"name": "Effect", "changes": listed, "transfer": True, "disabled": False} | more


def trained(name, die, *gains, **more):
    advancement = [
        {"type": "HitPoints", "value": dict(enumerate(gains, 1))},
        *more.pop("steps", ()),
    ]
    return item(name, "class", levels=len(gains), hitDice=die, advancement=advancement, **more)


def foundry(*items, scores=(15, 14, 13, 12, 10, 8), saves=(), **system):
    names = ("str", "dex", "con", "int", "wis", "cha")
    abilities = {
        name: {"value": score, "proficient": int(name in saves)}
        for name, score in zip(names, scores, strict=True)
    }
    attributes = {"ac": {"flat": None, "calc": "default"}, "hp": {"value": 3, "max": None}}
    system = {"abilities": abilities, "attributes": attributes} | system
    return {"name": "Wren", "type": "character", "system": system, "items": list(items)}
