"""What the panes show, as lines of text with named styles."""
