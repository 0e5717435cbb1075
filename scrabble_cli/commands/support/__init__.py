"""What the commands share: options, help, input and output."""
