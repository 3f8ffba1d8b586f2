"""Markdown as a tree of plain data, from which the page builds elements. No part of it is ever markup or a link."""

import re
from typing import Any

import pyromark

Tree = list[Any]
"""A tag with its classes, and then its children: each a text or a tree. A numbered list has its start first."""

_LONGEST = 200_000
_DEEPEST = 40
_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH)
_SYNTAX = re.compile(r"[*_`~\[<&\\|]|\r(?!\n)|\n[ \t]*(?:[\d#>+=-]|\r?\n[ \t])|\A[\s\d#>+-]")
_TAGS = {
    "Paragraph": "p",
    "HtmlBlock": "p",
    "CodeBlock": "pre",
    "BlockQuote": "blockquote",
    "List": "ul",
    "Item": "li",
    "Table": "table",
    "TableHead": "tr.head",
    "TableRow": "tr",
    "TableCell": "td",
    "Emphasis": "em",
    "Strong": "strong",
    "Strikethrough": "del",
    "Link": "span.link",
    "Image": "span.picture",
}


def markdown(text: str | None) -> Tree | None:
    """Gives None for a text that is best shown as it is."""
    if not text or len(text) > _LONGEST or not _SYNTAX.search(text):
        return None
    try:
        tree = _tree(text)
    except UnicodeError:  # a lone surrogate
        return None
    return None if tree is None or len(tree) == 1 or _is_plain(tree, text) else tree


def _is_plain(tree: Tree, text: str) -> bool:
    """Whether it is only paragraphs of the text's own words. These keep their indentation."""
    if any(len(block) != 2 or block[0] != "p" or type(block[1]) is not str for block in tree[1:]):
        return False
    return tree[1][1] == text or " ".join(block[1] for block in tree[1:]).split() == text.split()


def _tree(text: str) -> Tree | None:
    node: Tree = ["div.prose.markdown"]
    above: list[tuple[Tree, str, Any]] = []
    event: Any
    for event in _PARSER.events(text):
        kind, value = _named(event)
        if kind == "Start":
            if len(above) == _DEEPEST:
                return None
            tag, details = _named(value)
            above.append((node, tag, details))
            node.append(_opened(tag, details))
            node = node[-1]
        elif kind == "End":
            parent, tag, details = above.pop()
            if tag == "Table" and any(row[0] not in ("tr", "tr.head") for row in node[1:]):
                return None  # the parser gives up on a huge sparse table, and repeats its text
            _close(node, tag, details)
            node = parent
        elif kind == "Code":
            node.append(["code", value])
        elif kind == "Rule":
            node.append(["hr"])
        elif len(node) > 1 and type(node[-1]) is str:  # text, HTML as text, or the end of a line
            node[-1] += value or "\n"
        else:
            node.append(value or "\n")
    return node


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if type(event) is str else event.popitem()


def _opened(tag: str, details: Any) -> Tree:
    if tag == "Heading":
        return [f"p.title.{details['level'].lower()}"]
    return ["ol", details] if tag == "List" and details is not None else [_TAGS[tag]]


def _close(node: Tree, tag: str, details: Any) -> None:
    if tag in ("Link", "Image") and node[1:] != [details["dest_url"]]:
        node.append(["span.target", f" ({details['dest_url']})"])
    elif tag in ("CodeBlock", "HtmlBlock") and len(node) > 1:
        node[-1] = node[-1].removesuffix("\n")
    elif tag == "Table":
        for row in node[1:]:
            for cell, alignment in zip(row[1:], details, strict=False):
                if alignment != "None":
                    cell[0] += f".{alignment.lower()}"
