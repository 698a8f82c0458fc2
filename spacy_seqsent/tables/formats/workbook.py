"""Workbooks that calamine reads: .xls, .xlsb and .ods. It holds a whole sheet in memory."""

from __future__ import annotations

import datetime
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import python_calamine as calamine

from ..errors import InputError
from ..table import Table
from .base import ReadOptions
from .sheets import check_size, table_from_sheets


def read(path: Path, options: ReadOptions) -> Table:
    def records(name: str) -> Iterator[list[Any]]:
        rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(
            skip_empty_area=False
        )
        return (list(map(_value, row)) for row in rows)

    try:
        if zipfile.is_zipfile(path):
            check_size(path)
        with (
            path.open("rb") as file,
            calamine.load_workbook(file) as book,
        ):
            visible = {
                sheet.name: sheet.visible == calamine.SheetVisibleEnum.Visible
                for sheet in book.sheets_metadata
                if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            }
            return table_from_sheets(visible, records, options)
    except (calamine.CalamineError, zipfile.BadZipFile, IndexError) as error:
        raise InputError(
            f"The file is empty, damaged, encrypted or not a workbook ({error}). "
            "Save it again as .xlsx or .csv."
        ) from None


def _value(cell: Any) -> Any:
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        return int(cell)
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date()
    return None if cell == "" else cell
