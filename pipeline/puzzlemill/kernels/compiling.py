"""Marks the hot loops to be compiled with numba. It is slow to import, so that waits until a kernel is called."""

import functools
import inspect
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from puzzlemill.kernels.stamp import source_stamp

F = TypeVar("F", bound=Callable[..., Any])

# `register_jitable` documents `_nrt=False`. It leaves out reference counting, which is slow to compile.
HELPER_OPTIONS = {"error_model": "numpy", "_nrt": False}

# What kernels may call, and numba has not yet been told of: the name that they call, and the function to compile.
_unregistered: list[tuple[Callable[..., Any], Callable[..., Any]]] = []
_registering = threading.Lock()
_stamps: dict[Callable[..., Any], str] = {}  # of each kernel's source


def kernel(function: F) -> F:
    """Compile a function that Python calls, with positional arguments. Other kernels may call it too.

    numba is given each signature in turn, and never left to compile by itself, as it would use its cache unguarded.
    """
    if function.__closure__:
        raise TypeError(f"{function.__name__} is a closure, and the cache cannot see the values that it holds.")
    _stamps[function] = source_stamp(function.__module__)
    # By the arguments' classes, or numba would cut a float down to fit code that was compiled for an int.
    dispatchers: dict[tuple[type, ...], Any] = {}

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        classes = tuple(map(type, arguments))
        signatures = []
        if classes in dispatchers:
            try:
                return dispatchers[classes](*arguments)
            except TypeError:  # no signature fits, as an array has a new dtype or layout
                signatures = dispatchers[classes].signatures
        import numba

        from puzzlemill.kernels import cache

        register_helpers()
        sources = _sources(function)
        signatures.append(tuple(map(numba.typeof, arguments)))
        dispatchers[classes] = cache.compile_cached(function, signatures, sources, nogil=True, error_model="numpy")
        return dispatchers[classes](*arguments)

    _unregistered.append((call, function))  # inside another kernel, it is compiled as a helper is
    return cast(F, call)


def _sources(function: Callable[..., Any]) -> str:
    """A digest of all the source that goes into a kernel's code."""
    from puzzlemill.kernels import instructions

    return _stamps[function] + source_stamp(instructions.__name__)


def awaits_compiling(called: Callable[..., Any]) -> bool:
    """Whether a kernel has no saved code, and a place to save it."""
    from puzzlemill.kernels import cache

    function = inspect.unwrap(called)
    return cache.lacks_code(function, _sources(function))


def helper(function: F) -> F:
    """Compile a function that only kernels call, as a part of each of them. It may allocate nothing."""
    _unregistered.append((function, function))
    return function


def register_helpers() -> None:
    """Tell numba of every function that a kernel may call."""
    from numba.extending import overload

    with _registering:
        while _unregistered:
            called, function = _unregistered.pop()
            overload(called, jit_options=HELPER_OPTIONS, strict=False)(_giving(function))


def _giving(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: function


# In a kernel, each of these is one of the processor's own instructions.


def count_bits(mask: Any) -> Any:
    return int(mask).bit_count()


def lowest_bit(mask: Any) -> Any:
    """The position of the lowest set bit; the mask must have one."""
    return (int(mask) & -int(mask)).bit_length() - 1


def prefetch(array: Any, index: Any) -> None:
    """Start to load an element that will soon be needed."""
