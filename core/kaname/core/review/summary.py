"""The result."""

from functools import cached_property

from kaname.core.review.checks import check, check_headline
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import Offer, offers_for
from kaname.core.review.plain_summary import PlainSummary
from kaname.core.review.reasons import Point, Reasons, points_left_out, reasons_for


class Summary(PlainSummary):
    """The reasons, offers and checks are worked out when first asked for."""

    @cached_property
    def reasons(self) -> tuple[Reasons, ...]:
        """Why each sentence is there."""
        return reasons_for(self)

    @cached_property
    def left_out(self) -> tuple[Point, ...]:
        return points_left_out(self)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return offers_for(self)

    @cached_property
    def checks(self) -> tuple[Flag, ...]:
        return check(self)

    @cached_property
    def headline_checks(self) -> tuple[Flag, ...]:
        return check_headline(self)
