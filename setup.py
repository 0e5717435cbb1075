"""Finds the packages, and compiles the hot loops where there is a C compiler."""

import importlib
import os
import platform
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

HOT = [path.with_suffix(".py") for path in sorted(Path("scrabble_cli").rglob("*.pxd"))]
HOT = [path for path in HOT if path.stem not in ("bits", "nodes", "sizes")]  # those are inlined

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
sizes = importlib.import_module("scrabble_cli.search.sizes")
macros = [(f"SIZE_{name}", str(getattr(sizes, name))) for name in sizes.__all__ if name.isupper()]

flags = [] if platform.system() == "Windows" else ["-O3", "-g0", "-fno-wrapv"]
if sysconfig.get_platform().endswith("x86_64") and flags:
    flags.append("-mpopcnt")

extensions = cythonize(
    [
        Extension(
            ".".join(path.with_suffix("").parts),
            [path.as_posix()],
            extra_compile_args=flags,
            define_macros=macros,
            depends=["scrabble_cli/search/sizes.py", "scrabble_cli/engine/edition.py"],
        )
        for path in HOT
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

setup(
    packages=[
        *find_packages(include=["scrabble_cli*"]),
        "scrabble_cli.lexicons",
        "scrabble_cli.docs",
    ],
    ext_modules=extensions,
    options={"build_ext": {"parallel": os.cpu_count()}},
)
