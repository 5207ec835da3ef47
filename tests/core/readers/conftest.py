import random

import pytest

from kaname.core import KanameError, read


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


@pytest.fixture
def article(saved):
    def only_article(name, data):
        [document] = read(saved(name, data))
        return document

    return only_article


@pytest.fixture
def lines(article):
    return lambda name, data: [line for line in article(name, data).text.split("\n") if line]


@pytest.fixture
def refusal(saved):
    def code(name, data):
        with pytest.raises(KanameError) as caught:
            read(saved(name, data))
        assert str(caught.value).startswith(f"{name}: ")
        return caught.value.code

    return code


@pytest.fixture
def survives_damage(saved):
    """Copies with bytes overwritten or missing are read, or refused by name."""

    def check(name, data):
        chance = random.Random(0)
        data = data.encode() if isinstance(data, str) else data
        for _ in range(40):
            at, length = chance.randrange(len(data)), chance.randint(1, 30)
            try:
                read(saved(name, data[:at] + chance.randbytes(chance.choice((0, length))) + data[at + length :]))
            except KanameError as error:
                assert str(error).startswith(f"{name}: ")

    return check
