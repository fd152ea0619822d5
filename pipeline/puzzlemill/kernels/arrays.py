"""The type of what kernels are passed."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
