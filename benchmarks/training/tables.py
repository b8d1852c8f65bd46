"""Writing the files that divination.question.weights reads."""
# mypy: disable-error-code="import-not-found, import-untyped"

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from divination.files.paths import bundled
from divination.question.weights import BASE, ZERO

_MOST_STEPS = 46  # either side of zero, within the printable characters


def in_steps(weights: Any, step: float) -> Any:
    return np.rint(weights / step).clip(-_MOST_STEPS, _MOST_STEPS).astype(int)


def sparse_row(row: Any) -> list[int]:
    return [
        part
        for column in map(int, np.flatnonzero(row))
        for part in (*divmod(column, BASE), row[column])
    ]


def write_table(lang: str, file: str, columns: Iterable[str], rows: Mapping[str, Any]) -> None:
    lines = sorted(
        name.encode() + b"\t" + bytes(ZERO + each for each in row)
        for name, row in rows.items()
        if any(row)
    )
    path = bundled("readings") / lang / file
    path.write_bytes(b"\n".join([" ".join(columns).encode(), *lines, b""]))
    print(f"{lang}/{file}: {len(lines):,} rows, {path.stat().st_size:,} bytes")
