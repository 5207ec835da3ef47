"""The errors about what an export holds, and where it goes."""

EXPORTING = {
    "no_clean_copy": "{name}: this format has no clean copy. End the name with one of: {known}.",
    "export_in_use": "{name}: the file cannot be replaced. If it is open in Word or another program, close it there "
    "and export again, or choose another name.",
}
