"""Compiles the hot loops with numba, once, and gives them three of the processor's own operations."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable

from puzzlemill.kernels.cache import compile_cached
from puzzlemill.kernels.stamp import source_stamp

F = TypeVar("F", bound=Callable[..., Any])

# `register_jitable` documents `_nrt=False`. It leaves out reference counting, which is slow to compile.
HELPER_OPTIONS = {"error_model": "numpy", "_nrt": False}


def kernel(function: F) -> F:
    """Compile a function that Python calls, with positional arguments. Other kernels may call it too.

    numba is given each signature in turn, and never left to compile by itself, as it would use its cache unguarded.
    """
    if function.__closure__:
        raise TypeError(f"{function.__name__} is a closure, and the cache cannot see the values that it holds.")
    stamp = source_stamp(function.__module__)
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
        signatures.append(tuple(map(numba.typeof, arguments)))
        dispatchers[classes] = compile_cached(function, signatures, stamp, nogil=True, error_model="numpy")
        return dispatchers[classes](*arguments)

    # Inside another kernel, it is compiled as a helper is.
    overload(call, jit_options=HELPER_OPTIONS, strict=False)(lambda *arguments: function)
    return cast(F, call)


def helper(function: F) -> F:
    """Compile a function that only kernels call, as a part of each of them. It may allocate nothing."""
    return cast(F, register_jitable(**HELPER_OPTIONS)(function))


if TYPE_CHECKING:

    def count_bits(mask: Any) -> Any: ...
    def lowest_bit(mask: Any) -> Any: ...
    def prefetch(array: Any, index: Any) -> None: ...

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

    @intrinsic
    def prefetch(typing_context, array, index):
        """Start to load an element that will soon be needed."""

        def generate(context, builder, signature, args):
            data = context.make_array(array)(context, builder, args[0]).data
            address = builder.bitcast(builder.gep(data, [args[1]]), ir.IntType(8).as_pointer())
            options = [ir.IntType(32)(value) for value in (0, 3, 1)]  # to read, to keep near, and as data
            shape = ir.FunctionType(ir.VoidType(), [value.type for value in (address, *options)])
            builder.call(builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=shape), [address, *options])

        return numba.void(array, index), generate
