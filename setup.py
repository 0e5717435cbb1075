"""Compiles the hot loops where there is a C compiler. Everything else is in pyproject.toml."""

import platform
import sysconfig

from Cython.Build import cythonize
from setuptools import Extension, setup

HOT = ["lexicon.graph", "search.movegen", "search.leaves"]

flags = [] if platform.system() == "Windows" else ["-O3", "-g0"]
if sysconfig.get_platform().endswith("x86_64") and flags:
    flags.append("-mpopcnt")

extensions = cythonize(
    [
        Extension(
            f"scrabble_cli.{name}",
            [f"scrabble_cli/{name.replace('.', '/')}.py"],
            extra_compile_args=flags,
        )
        for name in HOT
    ],
    build_dir="build",
    quiet=True,
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
    },
)
for extension in extensions:
    extension.optional = True  # without a compiler, the same source runs as Python

setup(ext_modules=extensions)
