"""Where everything lies, in pixels of the picture. These are rough marks: shapes.py makes them natural."""

from typing import NamedTuple

XY = tuple[float, float]

TITLE = "The Sundered Marches"
WIDTH, HEIGHT = 2400, 1800
MARGIN = 52
CARTOUCHE = (400, 1585)
COMPASS = (2180, 1590)


class Place(NamedTuple):
    """A territory: the land nearest to its sites, and the scenery drawn on it."""

    name: str
    scenery: str
    sites: tuple[XY, ...]


def _place(name: str, scenery: str, *sites: XY) -> Place:
    return Place(name, scenery, sites)


MAINLAND = [
    _place("Gannet Head", "downs", (610, 250)),
    _place("Herring Strand", "farms", (850, 235)),
    _place("Rimewood", "pines", (1060, 285)),
    _place("Starfall Cirque", "hills", (1535, 240)),
    _place("Gristle Moor", "hills", (1950, 250)),
    _place("Carrion Point", "pines", (2160, 245)),
    _place("Saltmere", "farms", (535, 460)),
    _place("Aldercrown", "farms", (745, 425)),
    _place("Hart Chase", "forest", (940, 470)),
    _place("Tinder Fells", "pines", (1165, 465)),
    _place("The Grey Sisters", "mountains", (1395, 440), (1285, 640)),
    _place("Wyvern Horns", "mountains", (1615, 455), (1735, 275)),
    _place("Split Tusk", "pines", (1850, 465)),
    _place("Gnawbone Heath", "downs", (2060, 440)),
    _place("Cockle Bay", "forest", (410, 650)),
    _place("Warden's Ford", "farms", (640, 630)),
    _place("The Long Grass", "grass", (850, 660)),
    _place("Copper Dale", "hills", (1065, 650)),
    _place("Anvil Deep", "hills", (1510, 650)),
    _place("Cinder Waste", "waste", (1735, 640)),
    _place("Skullpost", "pines", (1960, 665)),
    _place("Heron Spit", "downs", (280, 860)),
    _place("Jade Steps", "forest", (510, 835)),
    _place("Oracle Oak", "forest", (730, 830)),
    _place("Barley Rise", "farms", (955, 850)),
    _place("Ramshorn Pass", "hills", (1175, 830)),
    _place("Slate Hollow", "pines", (1395, 835)),
    _place("Flint Scar", "hills", (1620, 845)),
    _place("Toadstool Wood", "forest", (1835, 840)),
    _place("Snag Thicket", "forest", (2060, 870)),
    _place("Whispering Fen", "swamp", (400, 1030)),
    _place("Sunning Stones", "downs", (630, 1030)),
    _place("Fern Deeps", "forest", (840, 1015)),
    _place("Pilgrim's Rest", "farms", (1055, 1030)),
    _place("The Giant's Stair", "mountains", (1285, 1020), (1505, 1030)),
    _place("Nettle Gap", "downs", (1725, 1030)),
    _place("Mooncap Warren", "hills", (1945, 1045)),
    _place("Wrecker's Ness", "downs", (2175, 1030)),
    _place("Turtle Sands", "downs", (290, 1220)),
    _place("Reed Delta", "farms", (510, 1230)),
    _place("Amber Groves", "forest", (725, 1220)),
    _place("Otter Shore", "forest", (935, 1215)),
    _place("Swan Haven", "farms", (1440, 1225)),
    _place("Silver Larches", "pines", (1640, 1220)),
    _place("Drowned Belfry", "downs", (1850, 1230)),
    _place("Leech Mire", "swamp", (2070, 1210)),
    _place("Cape Sorrel", "hills", (880, 1390)),
    _place("Lantern Coast", "farms", (1570, 1410)),
    _place("Harper's Glade", "forest", (1770, 1410)),
    _place("Fever Flats", "waste", (1990, 1395)),
    _place("Vesper Point", "downs", (1660, 1590)),
    _place("Samphire", "farms", (1870, 1580)),
]
ISLANDS = [
    _place("Halcyon Isle", "forest", (905, 1625)),
    _place("The Two Widows", "downs", (265, 215), (190, 395)),
]
SEAS = [
    _place("The Pale Sea", "sea", (1300, 150)),
    _place("Sunset Deep", "sea", (130, 650)),
    _place("Shrike Sound", "sea", (2270, 650)),
    _place("Gulf of Lanterns", "sea", (1250, 1500)),
]
PLACES = MAINLAND + ISLANDS + SEAS

# fmt: off
COAST: list[XY] = [
    (480, 200), (540, 130), (650, 135), (725, 195), (790, 130), (900, 115), (985, 170), (1090, 160), (1165, 230),
    (1180, 320), (1270, 375), (1370, 320), (1425, 250), (1430, 160), (1530, 115), (1640, 155), (1740, 130),
    (1840, 175), (1930, 125), (2040, 160), (2150, 115), (2275, 140), (2290, 250), (2220, 340), (2175, 440),
    (2140, 520), (2070, 580), (2065, 690), (2120, 770), (2180, 830), (2190, 910), (2285, 950), (2295, 1060),
    (2215, 1130), (2210, 1240), (2140, 1320), (2095, 1440), (2000, 1495), (1985, 1600), (1900, 1680),
    (1775, 1645), (1660, 1700), (1550, 1660), (1565, 1545), (1480, 1470), (1460, 1360), (1350, 1310),
    (1320, 1210), (1325, 1145), (1210, 1115), (1120, 1150), (1050, 1170), (1045, 1270), (985, 1325), (1020, 1420),
    (940, 1475), (820, 1470), (760, 1400), (740, 1335), (630, 1315), (540, 1360), (440, 1335), (385, 1300),
    (290, 1345), (170, 1310), (165, 1210), (250, 1130), (275, 1050), (250, 985), (150, 930), (150, 830),
    (240, 775), (315, 740), (295, 630), (340, 550), (420, 510), (420, 410), (500, 350), (520, 290),
]
ISLAND_COASTS: list[list[XY]] = [
    [(770, 1620), (830, 1545), (930, 1530), (1010, 1540), (1060, 1620), (1000, 1700), (900, 1715), (810, 1695)],
    [(140, 200), (200, 125), (300, 130), (385, 115), (400, 205), (340, 290), (250, 280), (175, 280)],
    [(120, 385), (175, 345), (260, 355), (290, 400), (220, 440), (150, 460)],
]
# Each runs from inside the mainland to beyond the frame.
SEA_BORDERS: list[list[XY]] = [
    [(590, 230), (560, 0)], [(2200, 220), (2400, 150)], [(2180, 1010), (2400, 1080)], [(280, 1230), (0, 1270)],
]
# Source and mouth. A river finds its own way between them.
RIVERS: list[tuple[XY, XY]] = [
    ((1120, 570), (420, 520)), ((1070, 910), (400, 1300)), ((1720, 520), (2100, 760)),
    ((1620, 960), (2130, 1320)), ((1570, 1130), (1460, 1350)), ((1040, 390), (730, 190)),
]
# fmt: on
SHIPS: list[XY] = [(1190, 1270), (135, 1065), (2270, 800)]
SERPENT = (1350, 1690)
