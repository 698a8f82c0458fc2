"""The Jinja environment. It escapes everything, so a review is never markup."""

from functools import cache
from importlib.resources import files

import jinja2

from ..tables.table import plural


def page_file(name: str) -> str:
    return files(__package__).joinpath("page").joinpath(name).read_text(encoding="utf-8")


@cache
def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(page_file),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number="{:,}".format,
        opening=lambda text: text[:1].upper() + text[1:],
        width="{:.1%}".format,
    )
    environment.globals["plural"] = plural
    return environment.get_template(name)
