"""The classic Windows console, which shows escape sequences raw until it is asked to obey them."""

import ctypes
import sys
from ctypes import wintypes
from typing import Any

_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL = 0x1, 0x4


def turn_on_escapes() -> bool:
    """False if standard output is no console, or one too old to obey them."""
    if sys.platform == "win32":
        import msvcrt

        try:
            handle = msvcrt.get_osfhandle(sys.stdout.fileno())
        except OSError:
            return False
        return switch_mode(ctypes.WinDLL("kernel32"), handle)
    return True


def switch_mode(kernel32: Any, handle: int) -> bool:
    console, mode = wintypes.HANDLE(handle), wintypes.DWORD()
    if not kernel32.GetConsoleMode(console, ctypes.pointer(mode)):
        return False
    wanted = mode.value | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL
    return wanted == mode.value or bool(kernel32.SetConsoleMode(console, wanted))
