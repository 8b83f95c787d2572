"""The few machine operations that Numba has no Python spelling for."""

from typing import Any

from llvmlite import binding, ir
from numba import config, extending, types
from numba.core import cgutils
from numba.core.imputils import impl_ret_borrowed

from overhand._core.engine import KNOWLEDGE_ADDRESS, rule_offsets
from overhand.jit.guards import require_jit

_BYTES = ir.IntType(8).as_pointer()
_WORD = ir.IntType(64)
_KNOWLEDGE = "overhand_knowledge"

binding.add_symbol(_KNOWLEDGE, KNOWLEDGE_ADDRESS)  # cached code finds it again by its name


def intrinsic(definition: Any) -> Any:
    """Numba's decorator. Under NUMBA_DISABLE_JIT a call comes from Python, and is refused."""
    if config.DISABLE_JIT:
        return lambda *_: require_jit("Code that calls overhand.jit")
    return extending.intrinsic(definition)


@intrinsic
def lowest_bit(typing: Any, bits: Any) -> Any:
    """The index of the lowest bit set, or the width of the type if none is."""
    return bits(bits), lambda context, builder, signature, args: builder.cttz(args[0], cgutils.false_bit)


def _stack_record(context: Any, builder: Any, record: Any) -> Any:
    # Numba's own alloca_once zeroes the slot with one huge store, which LLVM takes seconds to compile.
    with builder.goto_entry_block():
        slot = builder.alloca(context.get_data_type(record))
    slot.align = 64
    return slot


@intrinsic
def on_stack(typing: Any, dtype: Any) -> Any:
    """An uninitialised record of a structured dtype, which lasts until the calling function returns."""
    return dtype.dtype(dtype), lambda context, builder, *_: _stack_record(context, builder, dtype.dtype)


@intrinsic
def scratch(typing: Any, state: Any) -> Any:
    """A copy of a state that lasts until the calling function returns. Each call site has one slot."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        slot = _stack_record(context, builder, state)
        cgutils.raw_memcpy(builder, slot, args[0], context.get_constant(types.intp, state.size), 1)
        return slot

    return (state(state), generate) if isinstance(state, types.Record) else None


@intrinsic
def copy_record(typing: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        cgutils.raw_memmove(builder, args[0], args[1], context.get_constant(types.intp, source.size), 1)
        return context.get_dummy_value()

    return (
        (types.none(target, source), generate)
        if isinstance(source, types.Record) and target == source
        else None
    )


@intrinsic
def read_only(typing: Any, array: Any) -> Any:
    """The same array, typed so that Numba refuses to compile a write to it."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return impl_ret_borrowed(context, builder, signature.return_type, args[0])

    return array.copy(readonly=True)(array), generate


def _are_state_and_tables(state: Any, tables: Any) -> bool:
    pairs = (state, "_key"), (tables, "_rules")
    return all(isinstance(record, types.Record) and field in record.fields for record, field in pairs)


def _own_tables(builder: Any, kinds: Any, values: Any) -> Any:
    """`tables_for` of `_core/common/calls.pxd`, on the first two of some arguments."""

    def short(argument: int, field: str) -> Any:
        place = cgutils.pointer_add(builder, values[argument], kinds[argument].offset(field))
        return builder.zext(builder.load(builder.bitcast(place, ir.IntType(16).as_pointer())), _WORD)

    found = cgutils.alloca_once_value(builder, values[1])
    with cgutils.if_unlikely(builder, builder.icmp_unsigned("!=", short(1, "_pairings"), _WORD(1))):
        ahead = builder.mul(builder.sub(short(0, "_unused"), short(1, "_pairing")), _WORD(kinds[1].size))
        builder.store(cgutils.pointer_add(builder, values[1], ahead), found)
    return builder.load(found)


@intrinsic
def own_tables(typing: Any, state: Any, tables: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _own_tables(builder, signature.args, args)

    return (tables(state, tables), generate) if _are_state_and_tables(state, tables) else None


@intrinsic
def knowledge(typing: Any, state: Any, tables: Any, player: Any, room: Any) -> Any:
    """`knowledge_of` in `_core/engine.pyx`."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        arguments = [_as_c(context, builder, *pair) for pair in zip(signature.args, args, strict=True)]
        kind = ir.FunctionType(_WORD, [argument.type for argument in arguments])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, _KNOWLEDGE), arguments)

    signature = types.uint64(state, tables, player, room)
    return (signature, generate) if _are_state_and_tables(state, tables) else None


def _as_c(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """Records and arrays go as pointers, None as null, and numbers as C ints."""
    if isinstance(kind, types.NoneType):
        return _BYTES(None)
    if isinstance(kind, types.Array):
        value = context.make_array(kind)(context, builder, value).data
    if isinstance(kind, types.Array | types.Record):
        return builder.bitcast(value, _BYTES)
    return context.cast(builder, value, kind, types.int32)


def rule(name: str, *, counts: bool = False) -> Any:
    """An intrinsic `(state, tables, extras)` that calls one function of a game's Rules table.

    The table's address is read from `tables` at run time, so compiled callers can be cached.
    """
    offset = rule_offsets()[name]

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kinds = [*signature.args[:2], *signature.args[2]]
        values = [args[0], _own_tables(builder, kinds, args), *cgutils.unpack_tuple(builder, args[2])]
        arguments = [_as_c(context, builder, kind, value) for kind, value in zip(kinds, values, strict=True)]
        result = ir.IntType(32) if counts else ir.VoidType()
        pointer = ir.FunctionType(result, [argument.type for argument in arguments]).as_pointer()
        table = builder.load(builder.bitcast(args[1], _BYTES.as_pointer()))
        slot = builder.bitcast(builder.gep(table, [ir.IntType(32)(offset)]), pointer.as_pointer())
        returned = builder.call(builder.load(slot), arguments)
        return builder.sext(returned, _WORD) if counts else context.get_dummy_value()

    @intrinsic
    def call(typing: Any, state: Any, tables: Any, extras: Any) -> Any:
        if not _are_state_and_tables(state, tables):
            return None
        return (types.int64 if counts else types.none)(state, tables, extras), generate

    return call
