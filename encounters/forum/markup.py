"""A post in each forum's markup. Whatever is passed in as text comes out as text."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from msgspec import Struct

DISCORD_LIMIT = 2000
# Escaping can triple a line, which must still fit in one message.
_LONGEST_LINE = 550
_JOINER = "\u200b"


class Heading(Struct):
    text: str


class Prose(Struct):
    text: str


class Entry(Struct):
    """A line that starts with a name in bold, and the rolls under it."""

    name: str
    text: str = ""
    rolls: Sequence[str] = ()


class Deadline(Struct):
    at: datetime


class Spoiler(Struct):
    title: str
    lines: Sequence[str]


class Link(Struct):
    """The only way in which an address gets into a post."""

    text: str
    url: str


Block = Heading | Prose | Entry | Deadline | Spoiler | Link


class Plain:
    title = "Plain text"
    bullet = "    "
    line_end = "\n"

    def messages(self, blocks: Sequence[Block]) -> list[str]:
        return [
            self.line_end.join(self.lines(blocks))
            .replace(f"{self.line_end}{self.line_end}", "\n\n")
            .strip()
        ]

    def lines(self, blocks: Sequence[Block]) -> Iterator[str]:
        for block in blocks:
            match block:
                case Heading(text):
                    yield from ("", self.heading(self.text(text)))
                case Prose(text):
                    yield from self.paragraphs(text)
                case Entry(name, text, rolls):
                    first, *rest = self.paragraphs(text) or [""]
                    yield f"{self.bold(self.text(name))} {first}".strip() if name else first
                    yield from rest
                    yield from (
                        self.bullet + line for roll in rolls for line in self.paragraphs(roll)
                    )
                case Deadline(at):
                    yield f"Deadline: {self.time(at)}"
                case Spoiler(title, lines):
                    yield from (
                        "",
                        *self.spoiler(self.text(title), [self.text(line) for line in lines]),
                    )
                case Link(text, url):
                    yield from ("", self.link(self.text(text), url))

    def paragraphs(self, text: str) -> list[str]:
        return [self.text(line) for line in text.splitlines()]

    def text(self, text: str) -> str:
        """Forums make links of addresses and pings of @names, in any markup: break those up."""
        text = "".join(each if each.isprintable() else " " for each in text).strip()
        text = re.sub(r"(?<=@)|(?<=:)(?=//)|(?<=\w)(?=\.[^\W\d])", _JOINER, text)
        return self.escape(text)

    def escape(self, text: str) -> str:
        return text

    def heading(self, text: str) -> str:
        return f"== {text} =="

    def bold(self, text: str) -> str:
        return text

    def time(self, at: datetime) -> str:
        return f"{at.astimezone(UTC):%a %d %b %Y, %H:%M} UTC"

    def spoiler(self, title: str, lines: list[str]) -> list[str]:
        return [self.heading(title), *lines]

    def link(self, text: str, url: str) -> str:
        return f"{text}: {url}"


class BBCode(Plain):
    title = "BBCode"
    bullet = "• "

    def escape(self, text: str) -> str:
        # BBCode has no escape that every forum honours, and some forums let HTML through.
        return text.translate(str.maketrans("[]<>", "()‹›"))

    def heading(self, text: str) -> str:
        return f"[b][u]{text}[/u][/b]"

    def bold(self, text: str) -> str:
        return f"[b]{text}[/b]"

    def spoiler(self, title: str, lines: list[str]) -> list[str]:
        return [self.bold(title), "[spoiler]", *lines, "[/spoiler]"]

    def link(self, text: str, url: str) -> str:
        return f"[url={url}]{text}[/url]"


class Markdown(Plain):
    title = "Markdown"
    bullet = "• "
    line_end = "  \n"

    def escape(self, text: str) -> str:
        text = re.sub(r"[\\`*_~|\[\]<>#&$^]", r"\\\g<0>", text)
        return re.sub(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=:])", r"\1\\\2", text)

    def heading(self, text: str) -> str:
        return f"### {text}"

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def spoiler(self, title: str, lines: list[str]) -> list[str]:
        return [f"<details><summary>{title}</summary>", "", *lines, "", "</details>"]

    def link(self, text: str, url: str) -> str:
        return f"[{text}]({url})"


class Discord(Markdown):
    title = "Discord"
    line_end = "\n"

    def messages(self, blocks: Sequence[Block]) -> list[str]:
        messages = [""]
        for line in self.lines(blocks):
            if _length(f"{messages[-1]}{line}\n") >= DISCORD_LIMIT:
                messages.append("")
            messages[-1] += f"{line}\n"
        return [text for each in messages if (text := each.strip())]

    def paragraphs(self, text: str) -> list[str]:
        return [
            self.text(part)
            for line in text.splitlines()
            for part in textwrap.wrap(line, _LONGEST_LINE) or [""]
        ]

    def time(self, at: datetime) -> str:
        return f"<t:{int(at.timestamp())}:F>"  # Discord shows it in each reader's own zone.

    def spoiler(self, title: str, lines: list[str]) -> list[str]:
        return [self.bold(title), *(f"||{line}||" for line in lines)]

    def link(self, text: str, url: str) -> str:
        return f"{text}: <{url}>"


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


MARKUPS = {"bbcode": BBCode(), "markdown": Markdown(), "discord": Discord(), "plain": Plain()}
