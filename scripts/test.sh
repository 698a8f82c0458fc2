#!/bin/sh
# Sets up the development environment if need be, and runs the tests. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/.."
sh scripts/setup.sh
. "${VENV:-.venv}/bin/activate"
OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 exec pytest -n 2 --dist loadfile "$@"
