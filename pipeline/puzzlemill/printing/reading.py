"""Opens a PDF to be checked: with pypdf for its structure, and with PDFium for its ink."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pypdf
import pypdfium2

from puzzlemill.errors import InputError

logging.getLogger("pypdf").setLevel(logging.ERROR)

# pypdf reads lazily, and damage comes out as any of these.
_DAMAGE = (
    pypdf.errors.PyPdfError,
    pypdfium2.PdfiumError,
    OSError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    NotImplementedError,
)


class EncryptedError(Exception):
    pass


@contextmanager
def opened(path: Path) -> Iterator[tuple[pypdf.PdfReader, Any]]:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    try:
        with path.open("rb") as file:
            try:
                reader = pypdf.PdfReader(file)
            except (pypdf.errors.DependencyError, NotImplementedError):
                # pypdf tries an empty password at once, and lacks the means for AES and for certificates.
                raise EncryptedError from None
            if reader.is_encrypted:
                raise EncryptedError
            with pypdfium2.PdfDocument(path) as document:
                yield reader, document
    except _DAMAGE:
        raise InputError(f"{path} is not a PDF, or it is damaged.") from None
