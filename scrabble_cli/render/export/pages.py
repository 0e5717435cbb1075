"""Fills in the templates of pages and pictures. Jinja escapes all text that goes into them."""

import functools
import os

import jinja2


@functools.cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(os.path.join(os.path.dirname(__file__), "templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def page(template: str, /, **values: object) -> str:
    return _templates().get_template(template).render(**values)
