"""A deck list's text to entries, however a person or a program wrote it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from overhand.cards.deck_rules import MAX_COPIES, DeckRules, Entry, Section
from overhand.cards.files import MAX_TITLE_ROWS, SEPARATORS, records
from overhand.cards.parsed import Card
from overhand.cards.problems import Problems, Unreadable
from overhand.cards.slots import Number
from overhand.cards.spelling import fold, fold_heading, near, quote, tidy
from overhand.errors import suggest

MAX_LINES = 5000
MAX_LINE = 2000

_COUNT = r"(?P<copies>[+-]?[0-9]+(?:[.,][0-9]+)?)"
_NAME = r'"?(?P<name>.+?)"?'
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT} {_NAME}",
        rf"{_COUNT} ?[x×*] ?{_NAME}",
        rf"[x×]{_COUNT} {_NAME}",
        rf"{_NAME} \(?[x×] ?{_COUNT}\)?",
    )
]
_COUNT_CELL = re.compile(rf"[x×]?{_COUNT} ?[x×]?", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^| )(?:#(?!(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!) ?[,; ])|//|```).*")
"""A spreadsheet's error in place of a count is not one, or its card would vanish without a word."""
_TOTAL = re.compile(r"totals?\W*[0-9]+(?: cards)?|[0-9]+\W+totals?", re.IGNORECASE)
_SET_CODE = re.compile(
    r"(?P<name>.+) [(\[](?!x[0-9]+[)\]]|[0-9]+x?[)\]])[a-z0-9]{2,6}(?:[-: ][0-9]{1,4}[a-z]?)?[)\]]"
    r"(?: #?[0-9]{1,4}[a-z]?(?:/[0-9]{1,4})?)?(?: \*[a-z]\*)?",
    re.IGNORECASE,
)
"""A name and its printing, as in `(COR) 12`, `[COR-12]` or `(COR) 12 *F*`. `(2)` and `(x2)` are counts."""
_SIDEBOARD = Section("sideboard", 0, 0)
"""Deck builders write its heading even for a game that has none."""
_HEADINGS = (
    dict.fromkeys(["count", "copies", "qty", "quantity", "amount"], "copies")
    | dict.fromkeys(["name", "card", "cardname"], "name")
    | {"section": "section"}
)


class DeckList:
    """Reads `entries`, adding each line that it cannot use to `problems`."""

    def __init__(
        self,
        rules: DeckRules,
        cards: Sequence[Card],
        text: str,
        source: str,
        problems: Problems,
        *,
        stem: str = "",
        unit: str = "line",
    ) -> None:
        """`stem` is the file's name without its ending, and `unit` is what messages call a line."""
        self._cards = {fold(card.name): card for card in cards}
        self._types = {fold_heading(card.type) + end for card in cards if card.type for end in ("", "s")}
        self._sections = dict.fromkeys(["deck", "main", "maindeck"], rules.sections[0])
        for section in rules.sections:
            for name in (section.name, *section.aliases):
                self._sections |= {fold_heading(name) + end: section for end in ("", "s", "deck")}
        self._section_names = [section.name for section in rules.sections]
        self._section: Section | None = None
        self._table: tuple[str, dict[str, int]] | None = None
        """The separator and the places of the columns, once a row of headings has given them."""
        self.entries: list[Entry] = []
        self.ignored: list[str] = []
        """The title lines."""
        lines = text.split("\n")
        if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE:
            problems.add(source, f"A deck list has at most {MAX_LINES} lines of {MAX_LINE} characters.")
            return
        if (top := _bare(lines[0])) and fold(top) == fold(stem) and fold(top) in self._cards:
            advice = f"Write {quote('# ' + top)} or {quote('1 ' + top)}."
            problems.add(f"{source}, {unit} 1", f"{quote(top)} could be the deck's title or a card. {advice}")
        start = self._titles(lines)
        self.ignored = [tidy(line) for line in lines[:start] if _COMMENT.sub("", tidy(line)).strip(",; ")]
        for number, line in enumerate(lines[start:], start + 1):
            try:
                self.entries += self._read(line, f"{source}, {unit} {number}")
            except Unreadable as error:
                problems.add(f"{source}, {unit} {number}", error)
        if not self.entries and not problems.mention(source):
            problems.add(source, "It lists no cards. Write a line such as '3 Card Name' for each.")

    def _titles(self, lines: list[str]) -> int:
        """How many lines at the top are a title. One that could be a slip for a card is not."""
        for number, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
            text = _bare(line)
            if self._heading(text.partition(":")[0]) or self._columns(line):
                return number
            if not text or _COMMENT.match(text):
                continue
            copies, name = self._likeliest(list(self._readings(line)))
            if copies or near(name, [*self._cards, *self._section_names]):
                set_apart = number > 0 and not _bare(lines[number - 1])
                return number if copies or set_apart else 0
        return 0

    def _heading(self, text: str) -> Section | None:
        return self._sections.get(_heading_word(text))

    def _any_heading(self, text: str) -> Section | None:
        """The game's own section, or else a sideboard unless that is in a comment."""
        is_sideboard = _heading_word(text) == _SIDEBOARD.name and not _COMMENT.match(text.strip())
        return self._heading(text) or (_SIDEBOARD if is_sideboard else None)

    def _columns(self, line: str) -> tuple[str, dict[str, int]] | None:
        for separator in SEPARATORS:
            headings = [_HEADINGS.get(fold_heading(cell)) for cell in _cells(line, separator)]
            if "name" in headings and (len(headings) == 1 or "copies" in headings or "section" in headings):
                return separator, {heading: headings.index(heading) for heading in headings if heading}
        return None

    def _read(self, line: str, place: str) -> list[Entry]:
        text = _bare(line)
        is_name = fold(text) in self._cards
        if not is_name and (section := self._any_heading(text)):
            self._section = section
            return []
        if not text or _COMMENT.match(text) or (not is_name and _heading_word(text) in self._types):
            return []
        if _TOTAL.fullmatch(text) and not is_name and not {"total", "totals"} & self._cards.keys():
            return []
        if not is_name and (table := self._columns(line)):
            self._table = table
            return []
        label, _, rest = line.partition(":")
        if not is_name and rest and (section := self._any_heading(label)):
            return [self._entry(list(self._readings(rest)), section, place)]
        if self._table and len(self._table[1]) > 1 and self._table[0] in line:
            return [self._table_entry(line, *self._table, place)]
        return [self._entry(list(self._readings(line)), self._section, place)]

    def _table_entry(self, line: str, separator: str, columns: dict[str, int], place: str) -> Entry:
        cells = dict(enumerate(_cells(line, separator)))
        copies, name, heading = (cells.get(columns.get(key, -1), "") for key in ("copies", "name", "section"))
        if "copies" in columns and not copies:
            raise Unreadable("The number of copies is missing.")
        if not name:
            raise Unreadable("The card's name is missing.")
        if heading and not self._heading(heading):
            raise Unreadable(f"There is no section {quote(heading)}. {suggest(heading, self._section_names)}")
        return self._entry([(copies.strip("xX× "), name)], self._heading(heading) or self._section, place)

    def _entry(self, readings: list[tuple[str, str]], section: Section | None, place: str) -> Entry:
        copies, name = self._likeliest(readings)
        if not copies and fold(name) not in self._cards and (slip := near(name, self._section_names)):
            raise Unreadable(f"There is no section {quote(name)}. Did you mean {slip!r}?")
        if section is _SIDEBOARD:
            raise Unreadable(f"This game has no sideboard. Remove {quote(name)}, or move it into the deck.")
        return Entry(place, section, Number(0, MAX_COPIES).read(copies or "1", {}), name)

    def _likeliest(self, readings: list[tuple[str, str]]) -> tuple[str, str]:
        """The first reading that names a card, if need be without its set code."""
        # With no count before the name, the number after a set code could be taken for one.
        uncoded = [
            (copies, match["name"])
            for copies, name in readings
            if copies and (match := _SET_CODE.fullmatch(name)) and not self._is_slip(name, match["name"])
        ]
        known = (pair for pair in (*readings, *uncoded) if fold(pair[1]) in self._cards)
        return next(known, readings[0])

    def _is_slip(self, name: str, start: str) -> bool:
        """Whether `Cub (Gold)` may be meant for the card `Cub (Golden)`, and not for `Cub`."""
        starts = (f"{fold(start)} (", f"{fold(start)} [")
        return bool(near(name, (card for card in self._cards if card.startswith(starts))))

    def _readings(self, line: str) -> Iterator[tuple[str, str]]:
        """The copies and the name that a line could mean, likeliest first."""
        text = re.sub("^[-*•] ", "", _bare(line))
        rows = [[cell for cell in _cells(line, separator) if cell] for separator in SEPARATORS]
        for cells in rows:
            counts = [match["copies"] for cell in cells if (match := _COUNT_CELL.fullmatch(cell))]
            names = [cell for cell in cells if not _COUNT_CELL.fullmatch(cell)]
            # Further cells are notes, unless one could be another card or another count.
            if len(counts) == 1 and names and not any(map(self._names_card, names[1:])):
                yield counts[0], names[0]
        wholes = [text, _COMMENT.sub("", text), *(cells[0] for cells in rows if len(cells) == 1)]
        for whole in wholes:
            for pattern in _COUNTED:
                if match := pattern.fullmatch(whole):
                    yield match["copies"], match["name"]
        yield from (("", whole) for whole in wholes)

    def _names_card(self, cell: str) -> bool:
        matches = (pattern.fullmatch(cell) for pattern in _COUNTED)
        readings = [("", cell), *((match["copies"], match["name"]) for match in matches if match)]
        return fold(self._likeliest(readings)[1]) in self._cards


def _bare(line: str) -> str:
    """A line without the separators that a spreadsheet pads it with."""
    return tidy(line).strip(",; ")


def _cells(line: str, separator: str) -> list[str]:
    return [tidy(cell) for cell in next(records(line, separator), None) or []]


def _heading_word(text: str) -> str:
    """The same word for `Main:`, `[main]`, `## Main` and `Main (20 cards)`."""
    return "" if text[:1].isdigit() else fold_heading(re.sub(r"(?i)\([0-9]+( cards?)?\)", "", text))
