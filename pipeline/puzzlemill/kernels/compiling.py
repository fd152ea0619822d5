"""Compiles the hot loops with numba, once, and gives them three of the processor's own operations."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from puzzlemill.kernels.cache import KernelCache, NoCache
from puzzlemill.kernels.helpers import HelperCompiler

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile a function that Python calls. It may allocate nothing.

    Reference counting is off, as KernelCache's quick load does not start numba's runtime, and counted code would crash.
    """
    if function.__closure__:
        raise TypeError(f"{function.__name__} is a closure, and the cache cannot see the values that it holds.")
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False)(function)
    try:
        cache: KernelCache | NoCache = KernelCache(function)
    except RuntimeError:  # no folder can hold the cache
        cache = NoCache()
    compiled._cache = cache
    if compiled.stats.cache_path != cache.cache_path:
        raise RuntimeError(f"numba {numba.__version__} ignores puzzlemill's cache of compiled code.")
    return cast(F, compiled)


def helper(function: F) -> F:
    """Compile a function that only kernels call, which spares it a wrapper for Python."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(F, numba.njit(error_model="numpy", pipeline_class=HelperCompiler, **options)(function))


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
