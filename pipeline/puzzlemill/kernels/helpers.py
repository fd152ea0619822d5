"""Compiles a helper only as far as the kernels that call it need.

numba would optimise each one and make machine code of it, and then do both again inside every caller.
"""

from typing import Any

from llvmlite.binding import parse_assembly
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _ForLinking(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        # numba goes on to set the function's environment, so that one variable has to exist.
        names = (variable.name for variable in self._final_module.global_variables)
        source = "\n".join(f'@"{name}" = common global i64 0' for name in names if "NumbaEnv" in name)
        self.codegen._add_module(parse_assembly(source))
        self._finalized = True


class HelperCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing_context: Any, context: Any, _library: None, *others: Any) -> None:
        super().__init__(typing_context, context, _ForLinking(context.codegen(), "helper"), *others)
