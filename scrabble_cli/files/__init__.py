"""Bytes on disk: decoding what people save, saving without loss, and the user's folders."""
