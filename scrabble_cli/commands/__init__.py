"""Each command is one thin Click module, which is imported only when it is needed."""
