"""Handles bytes on disk: it decodes what people save, saves without loss, and finds folders."""
