"""Finds the packages, and compiles the hot loops where there is a C compiler."""

import importlib
import os
import platform
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

INLINED = ("bits", "facts", "nodes", "sizes")
HOT = [path.with_suffix(".py") for path in sorted(Path("scrabble_cli").rglob("*.pxd"))]
LIMITS = ("search/sizes", "engine/alphabet", "engine/edition", "engine/rules")
"""The capacities of the C arrays follow from these modules."""
SHARED = "scrabble_cli._cython_support"
"""Cython's own support code is compiled once, into this module, and not into each of ours."""
HAS_STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")
"""With the stable ABI, one wheel serves Python 3.11 and every later version."""

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
sizes = importlib.import_module("scrabble_cli.search.sizes")
macros = [(f"SIZE_{name}", str(getattr(sizes, name))) for name in sizes.__all__ if name.isupper()]
if HAS_STABLE_ABI:
    macros.append(("Py_LIMITED_API", "0x030B0000"))

flags = [] if platform.system() == "Windows" else ["-O3", "-g0", "-fno-wrapv"]
if sysconfig.get_platform().endswith("x86_64") and flags:
    flags.append("-mpopcnt")


class AllOrNone(build_ext):
    """Keeps the compiled modules only if every one was built, since they import each other.

    Without them, the same source runs as plain Python.
    """

    def build_extensions(self):
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            self.warn("Not every module compiled, so the searches will run as plain Python.")
            built = []
        # Modules of an earlier build, here or in place, would be imported with or before these.
        kept = {path.name for path in built}
        for folder in (Path(self.build_lib), Path()):
            for path in folder.glob("scrabble_cli/**/*.*"):
                if path.suffix in (".so", ".pyd") and path.name not in kept:
                    path.unlink()

    def build_extension(self, extension):
        try:
            super().build_extension(extension)
        except Exception:
            Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)  # an earlier one
            raise


def extension_of(name, sources):
    return Extension(
        name,
        sources,
        extra_compile_args=flags,
        define_macros=macros,
        depends=["setup.py", *(f"scrabble_cli/{name}.py" for name in LIMITS)],
        py_limited_api=HAS_STABLE_ABI,
    )


extensions = cythonize(
    [
        extension_of(SHARED, []),
        *(
            extension_of(".".join(path.with_suffix("").parts), [path.as_posix()])
            for path in HOT
            if path.stem not in INLINED
        ),
    ],
    build_dir="build",
    quiet=True,
    shared_utility_qualified_name=SHARED,
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,
        "auto_pickle": False,
        "binding": False,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
    },
)
for extension in extensions:
    extension.optional = True

setup(
    packages=[
        *find_packages(include=["scrabble_cli*"]),
        "scrabble_cli.lexicons",
        "scrabble_cli.docs",
    ],
    ext_modules=extensions,
    cmdclass={"build_ext": AllOrNone},
    options={
        "build_ext": {"parallel": os.cpu_count()},
        "bdist_wheel": {"py_limited_api": "cp311"} if HAS_STABLE_ABI else {},
    },
)
