"""Forms with columns: under a header, under the titles of parallel lists, or with neither."""

from puzzlemill.errors import clipped, some
from puzzlemill.words.reader.entries import MARKER, NUMBER, content, entry, is_sentence, most
from puzzlemill.words.reader.found import Heading, Rank, Reading, Row
from puzzlemill.words.reader.headers import CLUE_HEAD, GROUP_HEAD, NUMBERED, WORD_HEAD, heads_of, names_words
from puzzlemill.words.reader.headings import rank_of, take_heading, title_in


def _lettered(columns: list[int]) -> str:
    letters = [chr(ord("A") + at) if at < 26 else str(at + 1) for at in sorted(columns)]
    if len(letters) == 1:
        return f"column {letters[0]}"
    return f"columns {some(letters, 8)}" if len(letters) > 8 else f"columns {', '.join(letters[:-1])} and {letters[-1]}"


def _cell(row: Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def read_named(header: Row, rows: list[Row], reading: Reading) -> None:
    """The header says which columns have words, clues and groups."""
    heads = heads_of(header)
    clues = [at for at, head in enumerate(heads) if CLUE_HEAD.fullmatch(head)]
    words = [at for at, head in enumerate(heads) if names_words(head)]
    words = words or [at for at, head in enumerate(heads) if head and at not in clues]
    groups = [at for at, head in enumerate(heads) if GROUP_HEAD.fullmatch(head) and at not in words][:1]
    if len(clues) != len(words):
        clues = clues[:1]
    used = [*words, *clues, *groups]
    reading.form = f"from {_lettered(used)}"
    if others := [head for at, head in enumerate(heads) if head.strip("#") and at not in used]:
        reading.warn(f"did not use the columns {some(others)}.")
    rows = [row for row in rows if row.cells != header.cells]
    for at in groups:
        _take_groups(rows, at, heads[at], reading)
    titles = {at: "" if len(words) == 1 or WORD_HEAD.fullmatch(heads[at]) else heads[at] for at in words}
    clue_at = dict(zip(words, clues * len(words), strict=False))
    _read_columns(rows, titles, clue_at, len(heads), reading)


def read_lists(header: Row, rows: list[Row], reading: Reading) -> None:
    """Each column is a list, under its title."""
    filled = {at for row in rows for at, cell in enumerate(row.cells) if cell and not NUMBER.fullmatch(cell)}
    titles = {at: head for at, head in enumerate(heads_of(header)) if at in filled}
    reading.form = f"from {_lettered(list(titles))}"
    _read_columns(rows, titles, {}, len(header.cells), reading)


def _take_groups(rows: list[Row], at: int, head: str, reading: Reading) -> None:
    """An empty cell carries on the group above, as a merged one does."""
    noun = GROUP_HEAD.sub(r"\1", head).capitalize()
    for row in rows:
        if value := _cell(row, at):
            title = f"{noun} {value.removesuffix('.0')}" if NUMBER.fullmatch(value) else value
            reading.headings.append(Heading(row.line, title, Rank.NUMBERED))


def _read_columns(
    rows: list[Row], titles: dict[int, str], clue_at: dict[int, int], width: int, reading: Reading
) -> None:
    wordless = []
    for row in rows:
        if len(titles) == 1 and not any(row.cells[:-1]) and rank_of(row.text):
            take_heading(row, reading)
            continue
        filled = [at for at in titles if _cell(row, at)]
        if not filled:
            wordless.append(row.line)
        for at in filled:
            if len(titles) > 1 and rank_of(row.cells[at]):
                titles[at] = title_in(row.cells[at])
                reading.skip("heading", titles[at])
                continue
            clue = _cell(row, clue_at[at]) if clue_at else ""
            if clue_at.get(at) == width - 1:
                # A comma in the last column's clue, with no quotes round it, is still part of the clue.
                clue = ", ".join(row.cells[width - 1 :])
            reading.entries.append(entry(row.line, row.cells[at], clue, titles[at]))
    if wordless:
        reading.warn(f"no word on line {some(wordless)}.")


def without_labels(rows: list[Row], reading: Reading) -> list[Row]:
    """Where most rows start with their group, as "Week 1, otter, maple" does: the rest of each."""
    labelled = [len(row.cells) > 1 and NUMBERED.fullmatch(row.cells[0]) for row in rows]
    if len(rows) < 2 or not most(labelled) or not labelled[0]:
        return rows
    for row, label in zip(rows, labelled, strict=True):
        if label:
            take_heading(Row(row.line, row.cells[:1]), reading)
    return [Row(row.line, row.cells[1:]) if label else row for row, label in zip(rows, labelled, strict=True)]


def read_unnamed(rows: list[Row], reading: Reading) -> None:
    """With no header, a second column of phrases is clues, and any other table is all words."""
    if {row.cells[1] for row in rows if len(row.cells) > 1} <= {"common", "bonus"}:
        reading.form = "as `puzzlemill words` prints them"
        reading.entries += [entry(row.line, row.cells[0]) for row in rows]
    elif _has_clues(rows, reading):
        reading.form = "from the first column and the rest of each row"
        reading.entries += [entry(row.line, row.cells[0], ", ".join(row.cells[1:])) for row in rows]
    else:
        reading.form = "several to a line"
        for row in rows:
            for cell in row.cells:
                if rank_of(cell):
                    take_heading(Row(row.line, [cell]), reading)
                else:
                    reading.entries.append(entry(row.line, cell))


def _has_clues(rows: list[Row], reading: Reading) -> bool:
    """Refuses a table that could be read either way."""
    pairs = [row for row in rows if len(row.cells) > 1]
    seconds = [MARKER.sub("", row.cells[1]) for row in pairs]
    narrow = all(len(row.cells) == 2 for row in pairs)
    if len(rows) == 1:
        return narrow and seconds[0].count(" ") > 1
    phrases = sum(" " in second or second[:1].isdigit() for second in seconds)
    worded = any(
        is_sentence(second) or (" " in second and second[0].isupper() and row.cells[0].islower())
        for row, second in zip(pairs, seconds, strict=True)
    )
    if 2 * phrases >= len(pairs) and (worded or (narrow and reading.is_table)):
        return True
    if 2 * phrases > len(pairs) and (narrow or reading.is_table):
        return True
    unclear = pairs[0], pairs[0].cells[1]
    sentences = [(row, cell) for row in pairs for cell in row.cells[1:] if is_sentence(MARKER.sub("", cell))]
    if sentences and len(sentences) * 2 >= len(pairs) + (not narrow):
        unclear = sentences[0]
    elif 2 * phrases <= len(pairs) and not (narrow and (len(pairs) == len(rows) or worded)):
        return False
    row, cell = unclear
    raise reading.refusal(
        row.line,
        f"is '{clipped(cell)}' a word, or the clue for '{clipped(row.cells[0])}'? "
        "Add a first row that names the columns: Word and Clue, or Word and Word.",
    )


def only_content(rows: list[Row], reading: Reading) -> list[Row]:
    """Without the cells that number or count the words."""
    rows = [row if row.cells[0].isalpha() and len(row.cells) == 1 else Row(row.line, content(row)) for row in rows]
    if numbers := [row.line for row in rows if not row.cells]:
        reading.warn(f"only numbers on line {some(numbers)}.")
    return [row for row in rows if row.cells]
