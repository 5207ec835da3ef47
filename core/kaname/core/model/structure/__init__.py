"""An article's blocks, from what its reader knew and from the shape of its text. A block is one whole line."""

from collections.abc import Mapping

from kaname.core.base.matching import matches
from kaname.core.model.blocks import Block
from kaname.core.model.edits import Span
from kaname.core.model.structure import apparatus, crossheads, lists, turns
from kaname.core.model.structure.lines import Known, lines_of

__all__ = ["Known", "blocks_of", "carried_over", "words_of"]


def blocks_of(text: str, known: Mapping[int, Known] | None = None) -> tuple[Block, ...]:
    """The blocks of a cleaned text. `known` has what a file's markup says of the lines that start at its offsets."""
    lines = lines_of(text, known or {})
    apparatus.mark(lines)
    turns.mark(lines)
    lists.mark(lines)
    crossheads.mark(lines)
    apparatus.mark_sections(lines)
    if not any(line.kind for line in lines):
        return ()
    lists.give_lead_ins(lines)
    turns.carry_on(lines)
    return tuple(Block(*line.span, line.kind, line.head, line.level) for line in lines if line.kind)


def words_of(block: Block, text: str) -> Span:
    """The block without its bullet, its number or its speaker's label."""
    line = block.span.of(text)
    is_labelled = block.kind == "turn" and block.head is not None and block.head.start >= block.start
    found = (
        turns.label_of(line, is_known=True) if is_labelled else lists.MARK.match(line) if block.kind != "turn" else None
    )
    return Span(block.start + (found.end() if found else 0), block.end)


def carried_over(blocks: tuple[Block, ...], old: str, new: str) -> dict[int, Known]:
    """What the blocks of `old` say beyond its shape, for the lines of `new` that are the same or were retyped."""
    shown = {(block.start, block.kind, block.level) for block in blocks_of(old)}
    known = {
        each.start: Known(each.kind, each.level) for each in blocks if (each.start, each.kind, each.level) not in shown
    }
    before, after = lines_of(old, {}), lines_of(new, {})
    same = matches([line.text for line in before], [line.text for line in after]) if known else []
    pairs = list(same)
    for (one, other), (one_end, other_end) in zip([(-1, -1), *same], [*same, (len(before), len(after))], strict=True):
        if one_end - one == other_end - other:
            pairs += zip(range(one + 1, one_end), range(other + 1, other_end), strict=True)
    return {after[other].start: known[before[one].start] for one, other in pairs if before[one].start in known}
