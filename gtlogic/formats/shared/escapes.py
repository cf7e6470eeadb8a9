r"""Invisible characters in the strings of `.lp` and `.efg` files.

Neither format can escape them, and written raw they would drive a terminal or cut a string short. So they
are spelled `\u001b`, which other programs take as plain text and our readers take back.
"""

import json
import re

_SPELLED = re.compile(r"\\u([0-9a-f]{4})")


def spell_out(text: str, backslashes: str = r"\\(?=u[0-9a-f]{4})") -> str:
    """`text` with its invisible characters spelled out, and the `backslashes` that would mislead."""
    if "\\" in text:
        text = re.sub(backslashes, r"\\u005c", text)
    return text if text.isprintable() else "".join(c if c.isprintable() else _spelling(c) for c in text)


def take_back(text: str) -> str:
    """The inverse of `spell_out`."""
    return _SPELLED.sub(_character, text) if "\\u" in text else text


def _spelling(character: str) -> str:
    return f"\\u{ord(character):04x}" if character <= "\uffff" else json.dumps(character)[1:-1]


def _character(match: re.Match[str]) -> str:
    character = chr(int(match[1], 16))
    return character if character == "\\" or not character.isprintable() else match[0]
