"""A picture of each puzzle and of its answer, with nothing to load from elsewhere."""

from pathlib import Path

from puzzlemill.products.contents import Contents


def export(folder: Path, contents: Contents) -> None:
    from puzzlemill.products.exports.svg_pictures import Pictures  # this loads reportlab, which few batches need

    pictures = Pictures(contents.wording, contents.credit)
    for _, view in contents.puzzles():
        (folder / "svg").mkdir(exist_ok=True)
        for side, drawn in (("puzzle", pictures.puzzle(view)), ("answer", pictures.answer(view))):
            (folder / "svg" / f"{side}-{view.heading.number:03}.svg").write_bytes(drawn.encode())
