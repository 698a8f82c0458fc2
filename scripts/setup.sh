#!/bin/sh
# Makes the development environment: the package, its extras and spaCy's models.
#   PYTHON  The interpreter, by default python3.
#   VENV    The environment's folder, by default .venv.
#   EXTRAS  The extras to install, by default all but bundle and bertopic. benepar and benchmark
#           bring torch.
#   OLDEST  If set, install exactly the lower bounds of setup.cfg.
set -eu
cd "$(dirname "$0")/.."
venv=${VENV:-.venv}
extras=${EXTRAS:-workflow,benepar,zh,dask,benchmark,test}
[ -e "$venv/ready" ] && [ "$venv/ready" -nt setup.cfg ] && exit 0

"${PYTHON:-python3}" -m venv "$venv"
set -- -e ".[$extras]"
case $extras in *benepar*)
    # Naming transformers' bound here saves pip from trying each newer release for benepar.
    set -- "$@" torch==2.13.0 'transformers[torch,tokenizers]<5'
esac
if [ -n "${OLDEST:-}" ]; then
    sed -n 's/^ \{1,\}\([a-z0-9-]*\)>=\([0-9.]*\).*/\1==\2/p' setup.cfg >"$venv/oldest.txt"
    set -- "$@" --constraint "$venv/oldest.txt"
fi
"$venv/bin/pip" install --quiet "$@"

if command -v micromamba >/dev/null; then
    # conda-forge's builds are the official ones, and need no access to GitHub.
    micromamba create --quiet --yes --no-deps --prefix "$venv/models" --channel conda-forge \
        spacy-model-en_core_web_sm spacy-model-zh_core_web_sm
    packages=$("$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    find "$venv/models" -maxdepth 4 -type d -name '*_core_web_sm*' -prune -exec cp -R {} "$packages" \;
else
    "$venv/bin/python" -m spacy download en_core_web_sm
    "$venv/bin/python" -m spacy download zh_core_web_sm
fi
touch "$venv/ready"
