import shapely

from marchlands.geometry.ways import way_across


def test_a_march_round_a_bay_keeps_to_the_land():
    horseshoe = shapely.box(0, 0, 300, 300) - shapely.box(60, 0, 240, 240)
    way = way_across(horseshoe, (30, 10), (270, 10))
    assert (way[0], way[-1]) == ((30, 10), (270, 10))
    assert horseshoe.buffer(3).covers(shapely.LineString(way))


def test_between_two_islands_the_way_is_straight():
    islands = shapely.box(0, 0, 50, 50) | shapely.box(100, 0, 150, 50)
    assert way_across(islands, (20, 20), (120, 20)) == [(20, 20), (120, 20)]
