"""Strips HTML and Markdown from text."""

import html
import re
from functools import cache

from markdown_it import MarkdownIt

from gmscreen.text import clean

_BLOCKS = "br|p|div|li|ul|ol|tr|table|tbody|thead|h[1-6]|hr|blockquote|section|dl|dt|dd|pre"
_SPANS = "a|b|i|u|s|em|strong|span|code|img|sub|sup|small|big|font|mark|del|ins|center|abbr|kbd"
# Only known tags are removed, so that `<name>` in a row is kept.
_TAG = re.compile(
    rf"</?(?:(?P<block>{_BLOCKS})|(?P<cell>td|th)|{_SPANS})(?:\s[^<>]*=[^<>]*)?\s*/?>", re.I
)
_INVISIBLE = re.compile(r"<(script|style)\b[^<>]*>[^<]*</\1>|<!--[^<]*?-->", re.I)
_ENTITY = re.compile(r"&(?:\w{2,10}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_FOUNDRY_LINK = re.compile(r"(?:@\w+|&Reference)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_BRACKETED = re.compile(r"(!?)\[\[([^\[\]]+)\]\](?:\{([^{}]*)\})?")
_MARKDOWN = re.compile(r"[*_`\[\\]|~~")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")


def from_html(text: str) -> str:
    """Without tags, entities, Foundry's links and inline rolls, or wiki links."""
    if "<" in text:
        text = _TAG.sub(_gap, _INVISIBLE.sub("", text))
    if "&" in text:
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    if "[" in text:
        text = _BRACKETED.sub(_bracketed, _FOUNDRY_LINK.sub(_link_label, text))
    lines = (" ".join(line.split()) for line in clean(text).split("\n"))
    return "\n".join(filter(None, lines))


def from_markdown(text: str) -> str:
    if not _MARKDOWN.search(text):
        return from_html(text)
    text = _TIMES.sub(r"\\*", _BRACKETED.sub(_bracketed, text))
    words = []
    for token in _inline_parser().parseInline(text)[0].children or []:
        if token.type in ("softbreak", "hardbreak"):
            words.append("\n")
        elif token.type == "code_inline":
            words.append(re.sub(r"^dice(?:-mod)?: *([^|]*).*", r"\1", token.content))
        elif token.type != "image":
            words.append(token.content)
    return from_html("".join(words))


@cache
def _inline_parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("strikethrough")


def _gap(tag: re.Match[str]) -> str:
    return "\n" if tag["block"] else " " if tag["cell"] else ""


def _link_label(link: re.Match[str]) -> str:
    return link[2] or link[1].rpartition(".")[2]


def _bracketed(match: re.Match[str]) -> str:
    """`[[/r 2d6 # bite]]{label}` is a roll; `[[Note#OutputFile|label]]` is a link."""
    embedded, inside, label = match.groups()
    if label or embedded:
        return label or ""
    if inside.startswith("/"):
        return inside.partition(" ")[2].partition("#")[0].strip()
    return inside.rpartition("|")[2].rpartition("#")[2]
