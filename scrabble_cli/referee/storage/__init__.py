"""Keeps a game's log on disk, and adds to it, corrects it, undoes its lines and restores it."""
