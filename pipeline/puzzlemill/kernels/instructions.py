"""Tells numba which of the processor's instructions to use for `count_bits`, `lowest_bit` and `prefetch`."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from puzzlemill.kernels.compiling import count_bits, lowest_bit, prefetch


def _type_of_mask(context: Any) -> Callable[[Any], Any]:
    return lambda mask: types.unliteral(mask)


def _no_result(context: Any) -> Callable[[Any, Any], Any]:
    return lambda array, index: types.void


def _count_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


def _lowest_bit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], context.get_constant(types.boolean, True))


def _prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
    options = [ir.IntType(32)(value) for value in (0, 3, 1)]  # to read, to keep near, and as data
    shape = ir.FunctionType(ir.VoidType(), [value.type for value in (address, *options)])
    builder.call(builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=shape), [address, *options])
    return context.get_dummy_value()


type_callable(count_bits)(_type_of_mask)
type_callable(lowest_bit)(_type_of_mask)
type_callable(prefetch)(_no_result)
lower_builtin(count_bits, types.Integer)(_count_bits)
lower_builtin(lowest_bit, types.Integer)(_lowest_bit)
lower_builtin(prefetch, types.Array, types.Integer)(_prefetch)
