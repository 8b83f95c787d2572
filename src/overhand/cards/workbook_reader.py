"""A program that takes a workbook on standard input and prints its visible sheets as JSON.

`workbook.py` runs it. Calamine lays a sheet out as a full rectangle before it can be asked for the size, so
one far-off cell costs gigabytes, and it aborts when memory runs out. A process of its own can be given a
limit. It imports nothing from Overhand, so that it starts quickly.
"""

import io
import json
import resource
import sys
from contextlib import suppress
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetVisibleEnum,
)

Merges = list[tuple[tuple[int, int], tuple[int, int]]]

_LIMITS = {resource.RLIMIT_AS: 512 << 20, resource.RLIMIT_CPU: 20, resource.RLIMIT_CORE: 0}


def _sheet(workbook: CalamineWorkbook, name: str) -> tuple[CalamineSheet, Merges]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # in an .ods
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _rows(sheet: CalamineSheet, merges: Merges) -> list[list[Any]]:
    """From cell A1 on. A cell that is merged down some rows counts in each of them that is in use."""
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(cell != "" for cell in row):
                row[left] = rows[top][left]
    return rows


def _read(data: bytes, most: int) -> dict[str, Any]:
    """The `sheets` by name, or else a `problem`. Each cell counts as a byte, and each character as one."""
    workbook, sheets, size = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}, 0
    for tab in workbook.sheets_metadata:
        if tab.visible != SheetVisibleEnum.Visible:
            continue
        sheet, merges = _sheet(workbook, tab.name)
        if sheet.end:
            size += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            if size <= most:
                sheets[tab.name] = _rows(sheet, merges)
                size += sum(len(cell) for row in sheets[tab.name] for cell in row if isinstance(cell, str))
            if size > most:
                return {"problem": "size"}
    return {"sheets": sheets}


def main() -> None:
    for kind, limit in _LIMITS.items():
        with suppress(ValueError, OSError):  # a lower limit is already set, or the system has no such limit
            resource.setrlimit(kind, (limit, limit))
    try:
        answer = _read(sys.stdin.buffer.read(), int(sys.argv[1]))
    except PasswordError:
        answer = {"problem": "password"}
    except MemoryError:
        answer = {"problem": "size"}
    except CalamineError as error:
        answer = {"problem": "size" if "limit exceeded" in str(error).lower() else "format"}
    print(json.dumps(answer, default=str))


if __name__ == "__main__":
    main()
