"""The English names of months and days."""

import re

MONTHS = "January February March April May June July August September October November December".split()
MONTH_STEMS = frozenset(each.lower() for each in MONTHS)
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
MONTH = rf"(?:{'|'.join(MONTHS)}|(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.)"
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH_AND_DAY = (
    rf"(?:(?P<month>{MONTH})[ ](?P<day>\d\d?)(?:st|nd|rd|th)?\b"
    rf"|(?P<early_day>\d\d?)(?:st|nd|rd|th)?[ ](?P<late_month>{MONTH}))"
)


def month_and_day(match: re.Match[str]) -> tuple[int, int]:
    """Of a pattern with `MONTH_AND_DAY` in it. Both are 0 if that part did not match."""
    name = match["month"] or match["late_month"] or ""
    month = next((number for number, each in enumerate(MONTHS, 1) if each[:3] == name[:3]), 0)
    return month, int(match["day"] or match["early_day"] or 0)
