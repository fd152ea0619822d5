"""Compiles the hot loops with numba, once, and gives them two bit operations."""

import contextlib
import functools
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

from puzzlemill.kernels.stamp import source_stamp

F = TypeVar("F", bound=Callable[..., Any])


@functools.cache
def _say_compiling() -> None:
    logging.getLogger("puzzlemill").info("Compiling for this computer. Only the first run of each kind waits for this.")


class _KernelCache(FunctionCache):  # type: ignore[misc]
    """numba's cache, except that damage costs only time and an edit to a called kernel is noticed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._stamp = source_stamp(function.__module__)

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        return super()._index_key(sig, codegen), self._stamp

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # The public method first loads every typing table, which takes longer than solving a grid.
        load, compiled = self._load_overload, None
        try:
            compiled = load(sig, target_context)
        except Exception:
            with contextlib.suppress(OSError):
                self.flush()
        if compiled is None:
            _say_compiling()
        return compiled

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(sig, data)


def kernel(function: F) -> F:
    """Compile a function that Python calls. Kernels allocate nothing, so reference counting is off."""
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False)(function)
    try:
        cache = _KernelCache(function)
    except RuntimeError:  # no folder can hold the cache
        return cast(F, compiled)
    compiled._cache = cache
    if compiled.stats.cache_path != cache.cache_path:
        raise RuntimeError(f"numba {numba.__version__} ignores puzzlemill's cache of compiled code.")
    return cast(F, compiled)


def helper(function: F) -> F:
    """Compile a function that only kernels call, which spares it a wrapper for Python."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(F, numba.njit(error_model="numpy", **options)(function))


if TYPE_CHECKING:

    def count_bits(mask: Any) -> Any: ...
    def lowest_bit(mask: Any) -> Any: ...

else:

    @intrinsic
    def count_bits(typing_context, mask):
        return mask(mask), lambda context, builder, signature, args: builder.ctpop(args[0])

    @intrinsic
    def lowest_bit(typing_context, mask):
        """The position of the lowest set bit; the mask must have one."""
        return mask(mask), lambda context, builder, signature, args: builder.cttz(
            args[0], context.get_constant(numba.boolean, True)
        )
