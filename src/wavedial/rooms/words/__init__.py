"""What players type: cleaning it, naming them, and what the safety settings let be shown."""
