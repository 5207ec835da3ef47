"""A small morning's pile: a fire in two articles, and three stories of one."""

import datetime

from kaname.core import Document


def on(day, headline, text):
    return Document(text, headline, datetime.date(2024, 3, day))


FIRE = on(
    4,
    "Fire destroys Dover warehouse",
    "A fire destroyed the Halden paint warehouse in Dover on Monday. Three people were killed in the fire. "
    "The Halden warehouse stored paint for a shipyard.",
)
ARREST = on(
    5,
    "Owner of Dover warehouse arrested after fire",
    "Police arrested the owner of the Halden paint warehouse in Dover, which a fire destroyed. "
    "Inspectors found that the alarms of the warehouse had been removed.",
)
TRIAL = on(
    6,
    "Dover warehouse owner charged over fire",
    "Prosecutors charged the owner of the Halden paint warehouse in Dover with manslaughter over the fire. "
    "A court refused him bail.",
)
CHESS = on(
    5,
    "Okafor wins Lisbon chess title",
    "Nadia Okafor won the Lisbon chess championship with a round to spare. She lost none of her eleven games.",
)
WHALE = on(
    6,
    "Whale freed off Tasmania",
    "Rangers freed a humpback whale from fishing ropes off Tasmania. The rescue took six hours.",
)
QUAKE = on(
    5,
    "青森県で震度4の地震",
    "青森県東方沖を震源とする地震があり、八戸市で震度4を観測した。この地震による津波の心配はない。",
)
PILE = (CHESS, FIRE, QUAKE, ARREST)
