"""Pictures and fonts as users have them. Each file is made here."""

import base64
import io
import itertools
import struct
import subprocess
import sys

import numpy as np
import pypdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

from pdfs import pages_of
from puzzlemill.errors import InputError
from puzzlemill.render.font_file import as_truetype
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.looks import CLASSIC
from puzzlemill.render.pdf_pen import PdfPen
from puzzlemill.render.picture_file import unpack_picture
from puzzlemill.render.svg_pen import SvgPen

# 64 x 32, red beside blue, and marked as taken on its side. No library that we install writes HEIC.
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAchtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAADRpbG9jAAAA"
    "AERAAAIAAQAAAAAB7AABAAAAAAAAAHQAAgAAAAACYAABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZl"
    "AgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAABB2lwcnAAAADmaXBjbwAAAHZodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH/"
    "/wNwAAADAJAAAAMAAAMAHroCQGEAAQAqQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbq5Ka5uAhoMCAAAAMDIAAAAwAhYgABAAZEAcFzwIkAAAATY29s"
    "cm5jbHgAAQANAAaAAAAAFGlzcGUAAAAAAAAAQAAAAEAAAAAoY2xhcAAAAEAAAAABAAAAIAAAAAEAAAAAAAAAAv///+AAAAACAAAAEHBpeGkAAAAA"
    "AwgICAAAAAlpcm90AwAAABlpcG1hAAAAAAAAAAEAAQaBAgMFhIYAAAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAKBtZGF0AAAAcCgBrwngOSMk"
    "v//40n//9/QeQ/YKWcF//fjmff4EF//+q+dRXZU53HWHUzNZ13oW/EqR3FnQSaCykWAEYciZQLPifz/mhiKEl5gzX6eauZ2M+0LXrx4xVOQPyjvt"
    "3iI7zMIPSA1/VovCjpmafvOxNcAAAAAGRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAA="
)
PAPER = 0.9642, 1, 0.8249  # a profile's white, as XYZ


def saved(image, kind, **options):
    packed = io.BytesIO()
    image.save(packed, kind, **options)
    return packed.getvalue()


def noise(kind, **options):
    return saved(Image.fromarray(np.random.default_rng(1).integers(0, 256, (200, 200, 3), np.uint8)), kind, **options)


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(device, space, connection, tags):
    """An ICC profile, of version 2."""
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += struct.pack(">4sII", name.encode(), start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4xI4s4s4s12x4s28x", start + len(body), 0x02100000, device, space, connection, b"acsp")
    return (head + fixed(*PAPER)).ljust(128, b"\0") + table + body


def gamma(power):
    return struct.pack(">4s4xIH", b"curv", 1, round(power * 256))


def adobe_rgb():
    primaries = {"r": (0.6097, 0.3111, 0.0195), "g": (0.2053, 0.6257, 0.0609), "b": (0.1492, 0.0632, 0.7446)}
    tags = {f"{name}XYZ": b"XYZ " + bytes(4) + fixed(*xyz) for name, xyz in primaries.items()}
    return profile(b"mntr", b"RGB ", b"XYZ ", tags | {f"{name}TRC": gamma(2.2) for name in primaries})


def grey_press():
    """A press on which any ink but black prints a middle grey."""
    corners = itertools.product((0, 1), repeat=4)
    colours = b"".join(bytes([0 if black else 128 if any(inks) else 255, 128, 128]) for *inks, black in corners)
    head = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    return profile(b"prtr", b"CMYK", b"Lab ", {"A2B0": head + bytes(range(256)) * 4 + colours + bytes(range(256)) * 3})


@pytest.mark.parametrize(
    ("mode", "stored", "kind", "icc", "seen"),
    [
        ("RGB", (200, 40, 40), "JPEG", adobe_rgb(), (233, 35, 35)),
        ("RGBA", (200, 40, 40, 128), "PNG", adobe_rgb(), (244, 145, 145)),
        ("L", 55, "PNG", profile(b"mntr", b"GRAY", b"XYZ ", {"kTRC": gamma(1)}), 128),
        ("CMYK", (255, 0, 255, 0), "JPEG", grey_press(), (119, 119, 119)),
        ("CMYK", (255, 0, 255, 0), "JPEG", None, (0, 166, 80)),
        ("CMYK", (0, 128, 128, 0), "TIFF", None, (246, 152, 127)),
        ("CMYK", (0, 0, 0, 255), "TIFF", adobe_rgb(), (35, 31, 32)),
        ("RGB", (200, 40, 40), "PNG", b"not a profile", (200, 40, 40)),
    ],
    ids=["wide", "clear", "grey", "press", "inks", "tints", "wrong profile", "broken profile"],
)
def test_colours_are_converted(mode, stored, kind, icc, seen):
    data = saved(Image.new(mode, (16, 16), stored), kind, icc_profile=icc)
    assert unpack_picture(data, "mine").getpixel((8, 8)) == pytest.approx(seen, abs=4)


def test_a_heic_photo_is_upright_on_the_cover_and_inside(mill, small_list):
    photo = unpack_picture(HEIC, "mine")
    assert photo.size == (32, 64)
    assert (*photo.getpixel((9, 9)), *photo.getpixel((9, 55))) == pytest.approx((200, 40, 40, 40, 40, 200), abs=6)
    mill.write("IMG_1.HEIC", HEIC)
    mill.run(small_list + "puzzles: [{count: 1}]\nbook: {pictures: IMG_1.HEIC, cover: {image: IMG_1.HEIC}}")
    for name in "book.pdf", "cover.pdf":
        images = pypdf.PdfReader(mill.folder / "out" / name).pages[0].images
        assert (32, 64) in {one.image.size for one in images}


def test_a_reader_is_imported_only_for_its_own_files():
    code = "import sys, puzzlemill.render.art, puzzlemill.render.fonts; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pi_heif", "simplejpeg", "fontTools", "PIL.ImageCms"} & set(loaded)


def zeroed(data, start, end):
    return data[:start] + bytes(len(data[start:end])) + data[end:]


DAMAGED = {
    "cut.jpg": noise("JPEG")[:-3000],
    "gap.jpg": noise("JPEG")[:5000] + noise("JPEG")[7000:],
    "zeroed.jpg": zeroed(noise("JPEG"), 5000, 7000),
    "unfinished.jpg": zeroed(noise("JPEG", progressive=True), -3000, -2),
    "zeroed.png": zeroed(noise("PNG"), -2000, -1000),
    "checksum.png": zeroed(noise("PNG"), -16, -12),
    "cut.heic": HEIC[:-20],
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_picture_is_refused_before_any_puzzle_is_made(mill, small_list, name):
    mill.write(name, DAMAGED[name])
    error = mill.run(small_list + f"book: {{pictures: {name}}}", "--dry-run", status=2).err
    assert f"book.pictures: {name} is not" in error and "damaged" in error


def test_a_sound_jpeg_may_have_padding_or_a_film_after_it():
    data = noise("JPEG")
    for odd in data[:-2] + bytes(900) + data[-2:], data[:-2] + b"1234567890" + data[-2:], data + b"a film" * 99:
        assert unpack_picture(odd, "mine").tobytes() == unpack_picture(data, "mine").tobytes()


def font_of_one_letter(is_truetype):
    """Its I is a stem, 20 wide and 700 high."""
    builder, pen = FontBuilder(1000, isTTF=is_truetype), TTGlyphPen(None) if is_truetype else T2CharStringPen(300, None)
    builder.setupGlyphOrder([".notdef", "I"])
    builder.setupCharacterMap({ord("I"): "I"})
    builder.setupNameTable({"familyName": "Stem", "styleName": "Thin", "psName": "Stem-Thin"})
    pen.moveTo((100, 0))
    for point in (100, 700), (120, 700), (120, 0):
        pen.lineTo(point)
    if is_truetype:
        pen.closePath()
        builder.setupGlyf({"I": pen.glyph(), ".notdef": TTGlyphPen(None).glyph()})
    else:
        pen.curveTo((115, -5), (105, -5), (100, 0))
        pen.closePath()
        builder.setupCFF(
            "Stem", {}, {"I": pen.getCharString(), ".notdef": T2CharStringPen(0, None).getCharString()}, {}
        )
    builder.setupHorizontalMetrics({".notdef": (0, 0), "I": (300, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder


def variable_font(heaviest):
    """Thin by default. Each 100 of weight adds 20 to the stem and to the letter's width."""
    builder, more = font_of_one_letter(True), (heaviest - 100) // 5
    builder.setupFvar([("wght", 100, 100, heaviest, "Weight")], [])
    moves = [(0, 0), (0, 0), (more, 0), (more, 0), (0, 0), (more, 0), (0, 0), (0, 0)]
    builder.setupGvar({"I": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return builder


def printed_stem(fonts, bold):
    """The width of the ink in a PDF's I, in thousandths of the type size."""
    pen = PdfPen(500, 1000, fonts)
    pen.text(0, 900, "I", 1000, bold)
    pen.end_page()
    with pypdfium2.PdfDocument(pen.document()) as document:
        return int((document[0].render(grayscale=True).to_numpy()[500] < 128).sum())


def test_a_variable_font_prints_regular_and_bold(tmp_path):
    variable_font(900).save(tmp_path / "mine.ttf")
    fonts = Fonts(tmp_path / "mine.ttf")
    assert [printed_stem(fonts, bold) for bold in (False, True)] == pytest.approx([80, 140], abs=2)
    assert [fonts.width("I", 1000, bold) for bold in (False, True)] == pytest.approx([360, 420])
    assert printed_stem(Fonts(None, tmp_path / "mine.ttf"), True) == pytest.approx(140, abs=2)
    pen = SvgPen(500, 1000, fonts)
    pen.text(0, 900, "I", 1000)
    assert "H180" in pen.document("")


def test_a_variable_font_with_no_bold_is_thickened(tmp_path):
    variable_font(500).save(tmp_path / "mine.ttf")
    (run,) = Fonts(tmp_path / "mine.ttf").runs("I", True)
    assert run.thickened and run.width - run.tracking == pytest.approx(0.36)


def test_an_otf_font_prints(mill, small_list):
    font_of_one_letter(False).save("mine.otf")
    assert printed_stem(Fonts(mill.folder / "mine.otf"), False) == pytest.approx(20, abs=2)
    mill.run(small_list + "puzzles: [{count: 1}]\nbook: {title: II, font: mine.otf}")
    assert pages_of(mill.folder / "out/book.pdf")[0].startswith("II")
    assert b"+Stem-Thin" in (mill.folder / "out/book.pdf").read_bytes()


def test_a_redrawn_font_holds_no_clock_time(tmp_path, monkeypatch):
    font_of_one_letter(False).save(tmp_path / "mine.otf")
    first = as_truetype((tmp_path / "mine.otf").read_bytes(), 400)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")  # fontTools' clock
    assert as_truetype((tmp_path / "mine.otf").read_bytes(), 400) == first


def test_a_font_with_a_few_damaged_letters_is_refused(tmp_path):
    data = CLASSIC.regular.read_bytes()
    (start,) = struct.unpack_from(">I", data, data.index(b"glyf") + 8)
    (tmp_path / "mine.ttf").write_bytes(zeroed(data, start + 9000, start + 9500))
    with pytest.raises(InputError, match=r"mine\.ttf is not .*it is damaged"):
        Fonts(tmp_path / "mine.ttf")


@pytest.mark.parametrize(
    ("keys", "mode"), [("", "L"), ("colour_pictures: true", "RGB"), ("colour_pictures: true, printer: kdp", "L")]
)
def test_a_gift_has_its_photos_beside_its_dedication_and_memories(mill, small_list, keys, mode):
    Image.new("RGB", (300, 400), "orange").save("her.jpg")
    Image.new("RGB", (500, 300), "teal").save("hut.jpg")
    topic = "{words: [hut, sand], text: Every August, picture: hut.jpg}"
    puzzles = f"puzzles: [{{kind: search, size: 6x6, topics: [{topic}]}}, {{count: 16}}]"
    mill.run(f"{small_list}{puzzles}\nbook: {{dedication: For you, dedication_picture: her.jpg, {keys}}}")
    path = mill.folder / "out/book.pdf"
    pages = zip(pages_of(path), pypdf.PdfReader(path).pages, strict=True)
    first, second = [(text, one.image) for text, page in pages for one in page.images]
    assert (first[0], first[1].size, first[1].mode) == ("For you", (300, 400), mode)
    assert "Every August" in second[0] and (second[1].size, second[1].mode) == ((500, 300), mode)
