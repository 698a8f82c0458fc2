"""`python -m benchmarks --data FOLDER` measures all that docs/speed.md shows."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
# A figure for each row and column.
Table = dict[str, dict[str, float]]
