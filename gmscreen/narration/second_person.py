"""Words a text for one of the people in it: `Ann takes 3` as `You take 3`."""

import re

# What a cast calls the reader, and whoever they cannot see. No name can hold these characters.
YOU, SOMEONE = "\x01", "\x02"
_IRREGULAR = {"is": "are", "has": "have", "was": "were"}
_STARTS = r"(?:^|(?<=[.!?] ))"
# An effect that one can be, such as prone. Any other is only named.
_STATE = r"(?:[a-z]{2,}(?:ed|ing|ous|ible)|asleep|blind|busy|held|hidden|prone|shaken|stuck)\b"


def to_the_reader(text: str) -> str:
    text = re.sub(rf"{YOU}: ({_STATE}[^.]*) ends\.", rf"{YOU} is no longer \1.", text)
    text = re.sub(rf"{YOU}: (?={_STATE})", f"{YOU} is ", text)
    text = re.sub(f"{YOU}: (?=owes |lost )(?![^.]* ends)", f"{YOU} ", text)
    text = re.sub(rf"{YOU} with ([^.:]*): (?=\d+ of \d+ attacks)", rf"{YOU}r \1: ", text)
    text = re.sub(f"{_STARTS}{YOU}: ", f"For {YOU}: ", text)
    text = re.sub(rf"{_STARTS}{YOU} (now |cannot )?([a-z]+)", _agreeing, text)
    text = text.replace(f"{YOU}'s", f"{YOU}r")
    for mark, word in ((YOU, "you"), (SOMEONE, "someone")):
        text = re.sub(_STARTS + mark, word.capitalize(), text).replace(mark, word)
    return text


def _agreeing(match: re.Match[str]) -> str:
    verb = _IRREGULAR.get(match[2]) or match[2]
    if not verb.endswith("ss"):
        verb = re.sub(r"(?<=ss|sh|ch|.o|.x)es$|s$", "", re.sub("(?<=..)ies$", "y", verb))
    return f"{YOU} {match[1] or ''}{verb}"
