"""Any text as LaTeX that prints it, with the fonts that every installation has."""

import re
import unicodedata

# What `escaped` needs for a character that those fonts lack. pdfLaTeX prints its code point in a box,
# which is the character again when it is copied from the PDF. XeLaTeX and LuaLaTeX print it if they can.
MISSING_CHARACTERS = r"""\providecommand\gtlogicchar[2]{%
  \ifdefined\Umathcode\iffontchar\font`#1 #1\else#2\fi\else#2\fi}%
\def\gtlogicpdf#1{\ifdefined\pdfliteral\ifnum\pdfoutput>0 \pdfliteral page{#1}\fi\fi}%
\def\gtlogiccode#1#2#3{\raisebox{-.15em}{\resizebox{1em}{1em}{\fboxsep=1pt\fbox{\ttfamily
  \gtlogicpdf{/Span<</ActualText<FEFF#1>>>BDC}\shortstack{#2\\#3}\gtlogicpdf{EMC}}}}}%"""

_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
_ACCENTS = dict(zip(_COMBINING, "`'^~=u.\"rHvc", strict=True))
_GREEK = """
    alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi . pi rho varsigma sigma tau
    upsilon varphi chi psi omega
"""
_MATH = (
    {chr(ord("α") + i): name for i, name in enumerate(_GREEK.split()) if name != "."}
    | {"Γ": "Gamma", "Δ": "Delta", "Θ": "Theta", "Λ": "Lambda", "Ξ": "Xi", "Π": "Pi", "Σ": "Sigma"}
    | {"Φ": "Phi", "Ψ": "Psi", "Ω": "Omega", "∞": "infty", "≤": "leq", "≥": "geq", "≠": "neq", "±": "pm"}
    | {"×": "times", "→": "rightarrow", "←": "leftarrow", "↑": "uparrow", "↓": "downarrow"}
)
_SYMBOLS = {"−": "-", "·": r"\cdot ", "∞": r"\infty ", "max": r"\max ", "min": r"\min "}
_LETTERS = dict(zip("ßæÆœŒøØłŁı", ("ss", "ae", "AE", "oe", "OE", "o", "O", "l", "L", "i"), strict=True))
_ESCAPES = (
    # The typewriter font has all of ASCII in its usual places, whatever the document's encoding.
    {character: rf"\texttt{{\char{ord(character)}}}" for character in '\\{}_^~"`$'}
    | {character: "\\" + character for character in "#%&"}
    | {character: rf"\ensuremath{{{{{character}}}}}" for character in "<>|"}
    | {character: rf"\ensuremath{{{{\{name}}}}}" for character, name in _MATH.items()}
    | {character: rf"{{\{name}}}" for character, name in _LETTERS.items()}
    | {"−": r"\ensuremath{{-}}", "…": r"\dots{}", "–": "{--}", "—": "{---}"}
    | {"‘": "{`}", "’": "{'}", "“": "{``}", "”": "{''}"}
)


def escaped(text: str) -> str:
    written = "".join(map(_character, unicodedata.normalize("NFC", text)))
    written = re.sub(r"(?<![^ ]) ", r"\\ ", written)  # TeX would drop a first space, and a second
    # Two of these in a row would be set as one dash or quotation mark.
    return re.sub(r"([-',])(?=\1)", r"\1\\kern0pt ", written)


def name(text: str) -> str:
    """Like `escaped`, but `x` is set as a variable, and `V1` as V with a subscript."""
    if match := re.fullmatch(r"([A-Za-z])(?:_?([0-9]+))?", text):
        return f"${match[1]}_{{{match[2]}}}$" if match[2] else f"${text}$"
    return escaped(text)


def formula(text: str) -> str:
    """A line of `lettering.mathematics` in math mode. A longer name is set as a word."""

    def piece(match: re.Match[str]) -> str:
        found = match[0]
        if found in _SYMBOLS or re.fullmatch(r"[0-9+/(), .]+", found):
            return _SYMBOLS.get(found, found)
        written = name(found)
        return written.strip("$") if written[0] == "$" else rf"\mbox{{{written}}}"

    return "$" + re.sub(r'"[^"]*"|[^\W\d]\w*|[0-9+/(), .]+|.', piece, text) + "$"


def _character(character: str) -> str:
    if character in _ESCAPES or character.isascii():
        return _ESCAPES.get(character, character)
    base, *accents = list(unicodedata.normalize("NFD", character))
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        letter = "\\" + base if base in "ij" else base
        return rf"\{_ACCENTS[accents[0]]}{{{letter}}}"
    digits = f"{ord(character):04X}" if ord(character) <= 0xFFFF else f"{ord(character):06X}"
    half, utf16 = len(digits) // 2, character.encode("utf-16-be").hex().upper()
    return rf"\gtlogicchar{{{character}}}{{\gtlogiccode{{{utf16}}}{{{digits[:half]}}}{{{digits[half:]}}}}}"
