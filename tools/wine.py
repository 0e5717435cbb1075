"""Run the tests on Windows CPython under Wine: `make test-windows`. Arguments go to pytest.

It needs `wine`, `micromamba` and GNU `ld`. Python, its packages and Wine's prefix are kept in the
user's cache folder and shared by every checkout. Delete that folder to start afresh. The hot loops
are cross-compiled with Zig, in a copy of the project.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scrabble_cli.search import sizes

from .build_copy import ROOT, fresh_copy

VERSION = "3.12"
COPY = ROOT / "build" / "windows"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scrabble-cli-wine"
PYTHON, PACKAGES, PREFIX = CACHE / "python", CACHE / "packages", CACHE / "prefix"
WINE = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download Mono and Gecko
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library' / 'bin'}",
    "PYTHONPATH": f"Z:{COPY};Z:{PACKAGES}",
    "LC_ALL": "C.UTF-8",  # Wine reads file names in the host's encoding
}


def requirements() -> list[str]:
    """Return the packages that the tests need on Windows.

    pip evaluates environment markers for the host, so the Windows-only packages are added here.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["test"]
    return [name for name in wanted if "posix" not in name] + ["colorama", "tzdata"]


def install_python() -> None:
    options = ["--yes", "--quiet", "--platform=win-64", "--override-channels", "-c", "conda-forge"]
    subprocess.run(
        ["micromamba", "create", *options, "--prefix", PYTHON, f"python={VERSION}"], check=True
    )
    # Wine 8 lacks two calls that Python makes, and Python has a fallback for each.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()
    (PYTHON / "Lib" / "sitecustomize.py").write_text("import _winapi\n\ndel _winapi.CopyFile2\n")


def install_packages() -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"]
    target = [f"--target={PACKAGES}", "--platform=win_amd64", f"--python-version={VERSION}"]
    subprocess.run([*pip, *target, *requirements()], check=True)


def make_prefix() -> None:
    """Create the Wine prefix, set to Windows 10."""
    for command in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
        quiet = subprocess.DEVNULL
        subprocess.run(["wine", *command], env=WINE, stdout=quiet, stderr=quiet, check=True)
    supply_random_bytes()


def supply_random_bytes() -> None:
    """Build `bcryptprimitives.dll`, which Wine 8 lacks and Rust code such as calamine needs.

    The DLL only forwards the call for random bytes to a function that Wine has.
    """
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports = PREFIX / "exports.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        link = ["ld", "-m", "i386pep", "--shared", "--entry=0"]
        subprocess.run([*link, "-o", library, exports], check=True)


def prepare() -> None:
    """Set up Python, its packages and the Wine prefix in the cache.

    A folder is made again if it was left unfinished, or if its recipe has changed.
    """
    CACHE.mkdir(parents=True, exist_ok=True)
    for folder, recipe, make in (
        (PYTHON, VERSION, install_python),
        (PACKAGES, " ".join([VERSION, *requirements()]), install_packages),
        (PREFIX, "win10 bcryptprimitives", make_prefix),
    ):
        stamp = folder / ".recipe"
        if not stamp.exists() or stamp.read_text() != recipe:
            print(f"Making {folder}", flush=True)
            shutil.rmtree(folder, ignore_errors=True)
            make()
            stamp.write_text(recipe)


def cross_compile() -> None:
    """Copy the project, have `setup.py` translate its hot loops to C, and compile that with Zig."""
    fresh_copy(COPY.name)
    subprocess.run([sys.executable, "setup.py", "--quiet", "--version"], cwd=COPY, check=True)
    macros = [f"-DSIZE_{name}={getattr(sizes, name)}" for name in sizes.__all__ if name.isupper()]
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared", "-w"]
    flags = ["-O2", "-DNDEBUG", "-DMS_WIN64", "-DPy_LIMITED_API=0x030B0000", *macros]
    python = [f"-I{PYTHON / 'include'}", str(PYTHON / "libs" / "python3.lib")]

    def build(source: Path) -> None:
        module = COPY / source.relative_to(COPY / "build").with_suffix(".pyd")
        subprocess.run([*zig, *flags, source, *python, "-o", module], check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, (COPY / "build" / "scrabble_cli").rglob("*.c")))


def run_tests(arguments: list[str]) -> int:
    """Run pytest under Wine, and return its exit code.

    Output goes through a pipe, since Python dies at start under Wine if it is given a plain file.
    """
    with subprocess.Popen(
        ["wine", PYTHON / "python.exe", "-m", "pytest", *arguments],
        cwd=COPY,
        env=WINE,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as tests:
        assert tests.stdout
        while data := os.read(tests.stdout.fileno(), 65536):
            sys.stdout.buffer.write(data)
            sys.stdout.flush()
    return tests.returncode


def main() -> int:
    for program in ("wine", "micromamba", "ld"):
        if not shutil.which(program):
            sys.exit(f"The Windows tests need {program} on PATH.")
    prepare()
    cross_compile()
    return run_tests(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
