"""What players may see, and the recap."""
