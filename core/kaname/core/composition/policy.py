"""Which edits and rules of readability apply. A method only chooses sentences."""

from dataclasses import dataclass, replace

from kaname.core.model.options import Options


@dataclass(frozen=True)
class Policy:
    cuts_repetitions: bool = True
    cuts_quotations: bool = True
    keeps_context: bool = True
    # Datelines, connectives, asides and appositions go.
    shortens: bool = True
    # Names, lead-ins, dates and credits are given once, and further cuts are offered.
    tightens: bool = True
    # The summary opens with a lead, goes by date and brings denials.
    seeks_readability: bool = True
    # Stale clauses go, and an older article's dates and tenses are given as of the newest.
    has_hindsight: bool = True

    @classmethod
    def of(cls, options: Options) -> "Policy":
        """The method's own, as far as the options leave it."""
        usual = _USUAL[options.method]
        return cls(
            options.cut_repetitions,
            options.cut_quotations,
            options.keep_context,
            usual.shortens and options.shorten,
            usual.tightens if options.tighten is None else options.tighten,
            usual.seeks_readability and options.keep_context,
            usual.has_hindsight and options.update,
        )

    def once_settled(self) -> "Policy":
        """Every edit that was accepted must still be made, whatever the options become."""
        return replace(_DESK, keeps_context=self.keeps_context, seeks_readability=self.keeps_context)


_DESK = Policy()
_PAPERS = Policy(shortens=False, tightens=False, seeks_readability=False, has_hindsight=False)
_USUAL = {"coverage": _DESK, "activation": _PAPERS, "events": _PAPERS}
