"""Unpacks a user's picture into the colours that it shows on a screen, or refuses it."""

import io
import re
import warnings

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from puzzlemill import limits
from puzzlemill.errors import InputError

# How solid inks look on coated paper, as sRGB, in the order of a colour table: none, C, M, CM, Y, CY, MY, CMY.
_INKS = "#ffffff", "#00aeef", "#ec008c", "#2e3192", "#fff200", "#00a651", "#ed1c24", "#363639"
_BLACK_INK = "#231f20"
_TINT_POWERS = 0.8, 1.33, 1.33  # a half tint of cyan looks stronger than half, and of magenta or yellow weaker
_STRAY_BYTES = re.compile(r"(\d+) extraneous bytes")
_HARMLESS_BYTES = 16  # some cameras leave a few between the parts of a sound JPEG


def unpack_picture(data: bytes, name: str, longest: int | None = None) -> Image.Image:
    """Give a picture upright, in 8-bit grey or sRGB, and white where it was transparent, as printers require."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of flaws in a file's notes, which are not printed
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            return _flattened(_opened(data), longest)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(
            f"{name} is over the limit of {limits.PIXELS // 10**6} megapixels. Save a smaller copy: "
            "4,000 pixels on its longer side is enough for a whole page."
        ) from None
    except Exception:  # a damaged file fails anywhere in a decoder
        raise InputError(
            f"{name} is not a JPEG, PNG, HEIC, TIFF or WebP picture, or it is damaged. "
            "Copy it again from the original or, if it looks right, save it again as a JPEG."
        ) from None


def _opened(data: bytes) -> Image.Image:
    formats = ["JPEG", "PNG", "TIFF", "WEBP"]
    if data[4:8] == b"ftyp":
        import pi_heif

        pi_heif.register_heif_opener()
        formats = ["HEIF"]
    image = Image.open(io.BytesIO(data), formats=formats)
    if image.format in ("JPEG", "MPO"):
        _check_jpeg(data)
    elif image.format == "PNG":
        image.verify()  # reads the checksums, and leaves the picture unusable
        image = Image.open(io.BytesIO(data), formats=formats)
    return image


def _check_jpeg(data: bytes) -> None:
    """Raise ValueError if part of the picture is lost. Pillow would fill it with grey or stripes, and say nothing."""
    import simplejpeg

    body, end = data[:-2], data[-2:]
    unpadded = body[: len(body.rstrip(b"\0")) + _HARMLESS_BYTES // 2] + end
    try:
        simplejpeg.decode_jpeg(unpadded, "gray", min_height=1, min_width=1, strict=True)
    except ValueError as error:
        # libjpeg's complaints have no codes. Its others are of oddities that lose nothing, or stop Pillow too.
        stray = _STRAY_BYTES.search(str(error))
        is_harmless = stray and int(stray[1]) < _HARMLESS_BYTES
        if "Corrupt JPEG data" in str(error) and not is_harmless:
            raise


def _flattened(image: Image.Image, longest: int | None) -> Image.Image:
    if longest and (ratio := max(image.size) // longest) > 1:
        # A JPEG can be unpacked small, in a fraction of the time.
        image.draft(None, (max(1, image.width // ratio), max(1, image.height // ratio)))
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Pillow would clip 16-bit greys to white, and not scale them
        image = Image.fromarray((np.asarray(image) >> 8).clip(0, 255).astype(np.uint8))
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    image = image.convert("RGBA" if image.has_transparency_data else mode)
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.HAMMING)
    colours = _as_seen(image.convert(mode), profile)
    flat = Image.new(colours.mode, image.size, "white")
    flat.paste(colours, mask=image if image.mode == "RGBA" else None)
    return flat


def _as_seen(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert through the picture's colour profile. One that cannot be used is passed over, as viewers do."""
    if profile and (converted := _through(profile, image)):
        return converted.convert("L") if image.mode == "L" else converted
    return _as_inked(image) if image.mode == "CMYK" else image


def _through(profile: bytes, image: Image.Image) -> Image.Image | None:
    from PIL import ImageCms

    try:
        return ImageCms.profileToProfile(
            image,
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            "RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        return None


def _as_inked(image: Image.Image) -> Image.Image:
    """CMYK as an ordinary press prints it. Pillow's own conversion takes the inks to be pure, and is garish."""
    *coloured, black = image.split()
    table = ImageFilter.Color3DLUT(2, [level / 255 for ink in _INKS for level in bytes.fromhex(ink[1:])])
    tints = [255 * (level / 255) ** power for power in _TINT_POWERS for level in range(256)]
    inked = Image.merge("RGB", coloured).point(tints).filter(table)
    return ImageChops.multiply(inked, ImageOps.colorize(black, "white", _BLACK_INK))
