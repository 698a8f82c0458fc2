import pytest

from spacy_seqsent.tables.formats import ReadOptions, open_table


@pytest.fixture
def read(tmp_path):
    """Save `content` under `name`, and read it as a table."""

    def read(content, name="reviews.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with open_table(path, ReadOptions(**options)) as table:
            rows = list(table.rows())
        assert len(rows) == table.n_rows
        table.cells = [row.cells for row in rows]
        table.errors = [row.error for row in rows]
        return table

    return read
