"""What the window shows, and every way in which that changes. No widget is here."""
