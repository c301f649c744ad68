"""Discord's markdown as HTML. Its blocks are single lines, so markdown-it reads only what is in them."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_TAG = re.compile(r"<(?:(?P<mention>(?:@&|@|#)\d+)|t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?)>")
_STARRED = {
    "strong": re.compile(r"\*\*((?:\\.|[^\\])+?)\*\*(?!\*)"),
    "em": re.compile(r"\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)"),
}
_CHANNEL_LINK = re.compile(r"https://discord\.com/channels/[\w@]+/(\d+)(?:/\d+)?")
_BLOCKS = {"### ": "h5", "## ": "h4", "# ": "h3", "-# ": "small", "- ": "li", "* ": "li", "> ": "blockquote"}


def to_html(text: str, names: Mapping[str, str]) -> str:
    """`names` has the label of each mention, such as "@Ash" for "@123"."""
    parts = re.split(r"\n?```(?:\w*\n)?(.*?)```\n?", text, flags=re.DOTALL)
    return "".join(
        f"<pre>{escape(part)}</pre>"
        if index % 2
        else "".join(_line(line, names) for line in part.split("\n"))
        for index, part in enumerate(parts)
        if part
    )


def _line(line: str, names: Mapping[str, str]) -> str:
    start = next((start for start in _BLOCKS if line.startswith(start)), "")
    tag, inner = _BLOCKS.get(start, "p"), _INLINE.renderInline(line[len(start) :], {"names": names})
    return f"<{tag}>{inner or '<br>'}</{tag}>"


def _starred(state: StateInline, silent: bool) -> bool:
    """Bold and italics, whatever is next to the stars. CommonMark would not take "**「北」**を"."""
    end = state.posMax
    spans = {
        tag: found for tag, stars in _STARRED.items() if (found := stars.match(state.src, state.pos, end))
    }
    if not spans:
        return False
    tag, found = max(spans.items(), key=lambda span: span[1].end())
    if not silent:
        state.push(f"{tag}_open", tag, 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.push(f"{tag}_close", tag, -1)
    state.pos = found.end()
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    found = _TAG.match(state.src, state.pos)
    if found is None:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _tag_html(found, state.env["names"])
    state.pos = found.end()
    return True


def _tag_html(found: re.Match[str], names: Mapping[str, str]) -> str:
    if found["time"]:
        return f'<time data-at="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
    key = found["mention"]
    label = escape(names.get(key, f"{key[0]}unknown"))
    return (
        f'<a class="mention" href="{key}">{label}</a>' if key[0] == "#" else f'<b class="mention">{label}</b>'
    )


def _link(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    address = tokens[index].attrs["href"]
    if found := _CHANNEL_LINK.fullmatch(address):
        return f'<a href="#{found[1]}">'
    return f'<a href="{escape(address)}" target="_blank" rel="noreferrer">'


_INLINE = MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks", "escape", "link"])
_INLINE.inline.ruler.before("emphasis", "starred", _starred)
_INLINE.inline.ruler.push("tag", _tag)
_INLINE.add_render_rule("link_open", _link)
_INLINE.validateLink = lambda url: url.startswith(("https://", "http://"))  # type: ignore[method-assign]
