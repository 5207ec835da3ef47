from itertools import combinations

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from support import sample, summary_of

from kaname.core import export, summarize
from kaname.core.exporters import png


@pytest.mark.parametrize("language", ["ja", "en", None])
def test_each_chosen_dot_has_words_that_keep_to_their_frame(language, tmp_path, monkeypatch):
    figures, draw = [], png.draw
    monkeypatch.setattr(png, "draw", lambda *given: figures.append(draw(*given)) or figures[-1])
    summary = summarize(sample(language), 4, "sentences") if language else summary_of("WWW MMM " * 9 + "won $x$.")
    export(summary, tmp_path / "graph.png")
    renderer, [axes] = FigureCanvasAgg(figures[0]).get_renderer(), figures[0].axes
    frames = [each.get_window_extent(renderer) for each in axes.patches]
    words = [each.get_window_extent(renderer) for each in axes.texts if each.get_zorder() > 5]
    assert len(frames) == len(summary.sentences)
    assert not any(one.overlaps(other) for one, other in combinations(frames, 2))
    assert all(frame.x0 <= text.x0 and text.x1 <= frame.x1 for frame, text in zip(frames, words, strict=True))
