"""The errors about what an export holds, and where it goes."""

EXPORTING = {
    "no_clean_copy": "{name}: this format has no clean copy. End the name with one of: {known}.",
    "no_digest_format": "{name}: a digest cannot be written in this format. End the name with one of: {known}.",
    "report_needs_a_file": "A digest's report is not printed. Name a file for it with -o.",
    "export_in_use": "{name}: the file cannot be replaced. If it is open in Word or another program, close it there "
    "and export again, or choose another name.",
}
