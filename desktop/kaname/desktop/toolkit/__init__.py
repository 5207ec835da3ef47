"""The words, colours, icons and dialogs that all of the window shares."""
