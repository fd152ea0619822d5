"""The fonts, pictures and transparency that a PDF page names."""

from typing import Any

from puzzlemill.printing.damage import is_corrupt
from puzzlemill.printing.printers import Printer


class Resources:
    """Fonts and transparency, from what a page names rather than what it uses: a printer refuses either."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer
        self._known: dict[int, list[str]] = {}

    def problems(self, holder: Any) -> list[str]:
        resources = _entry(holder, "/Resources", {})
        found = [
            problem
            for kind in ("/Font", "/ExtGState", "/XObject", "/Pattern")
            for item in _entry(resources, kind, {}).values()
            for problem in self._of(kind, item.get_object())
        ]
        return list(dict.fromkeys(found))

    def _of(self, kind: str, item: Any) -> list[str]:
        if id(item) not in self._known:
            self._known[id(item)] = []  # a form may name itself
            if kind == "/Font":
                name = str(_entry(item, "/BaseFont", "a font")).lstrip("/")
                found = [] if _is_embedded(item) else [f"fonts: {name} is not embedded"]
                if any(map(is_corrupt, _font_files(item))):
                    found.append(f"damage: the font {name} cannot be read")
            elif kind == "/XObject" and is_corrupt(item):
                found = ["damage: a picture or drawing on it cannot be read"]
            elif self._printer.press and _is_transparent(item):
                found = ["transparency: it has see-through ink or pictures", *self.problems(item)]
            else:
                found = self.problems(item)
            self._known[id(item)] = found
        return self._known[id(item)]


def _entry(holder: Any, name: str, default: Any) -> Any:
    # pypdf follows an indirect reference on [], and not on get().
    return holder[name] if name in holder else default  # noqa: SIM401


def _font_files(font: Any) -> list[Any]:
    if "/DescendantFonts" in font:
        return [file for part in font["/DescendantFonts"] for file in _font_files(part.get_object())]
    descriptor = _entry(font, "/FontDescriptor", {})
    return [descriptor[name] for name in ("/FontFile", "/FontFile2", "/FontFile3") if name in descriptor]


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return all(_is_embedded(part.get_object()) for part in font["/DescendantFonts"])
    return _entry(font, "/Subtype", "") == "/Type3" or bool(_font_files(font))


def _is_transparent(item: Any) -> bool:
    blended = _entry(item, "/BM", "/Normal") not in ("/Normal", "/Compatible")
    return (
        blended or _entry(item, "/SMask", "/None") != "/None" or min(_entry(item, "/ca", 1), _entry(item, "/CA", 1)) < 1
    )
