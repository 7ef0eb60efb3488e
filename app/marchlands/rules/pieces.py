"""What a seat's pieces measure and cost, and where they may stand."""

from collections.abc import Iterator, Sequence
from math import ceil, dist

import shapely

from marchlands.campaign.messages import Fault, Message, say
from marchlands.campaign.rule_set import Seats
from marchlands.campaign.seat import Piece, grade_name

_SLACK = 1e-6  # a wall of exactly 12 inches on the slant must not start a second segment
_WALL_HALF_WIDTH = 0.5


def segments_needed(rules: Seats, piece: Piece) -> int:
    if piece.ends:
        return max(1, ceil(dist(*piece.ends) / rules.wall_segment - _SLACK))
    if piece.size:
        return max(1, ceil(piece.size[0] * piece.size[1] / rules.tower_segment - _SLACK)) * piece.storeys
    return 1 if piece.is_placed else piece.segments


def cost(rules: Seats, grade: int, segments: int) -> int:
    if not 1 <= grade <= len(rules.grades):
        raise Fault(
            "no-grade", "There is no grade {grade}: they run from 1 to {top}.", grade=grade, top=len(rules.grades)
        )
    return rules.grades[grade - 1].points * segments


def repair_cost(rules: Seats, piece: Piece) -> int:
    return ceil(cost(rules, piece.grade, piece.segments) * rules.repair_percent / 100)


def described(piece: Piece) -> str:
    grade = f"grade {grade_name(piece.grade)}"
    if piece.ends:
        length = round(dist(*piece.ends), 2)
        return f"a {grade} wall of {length:g} {'inch' if length == 1 else 'inches'}"
    if piece.size:
        storeys = f", {piece.storeys} storeys high" if piece.storeys > 1 else ""
        return f"a {grade} {piece.kind} of {piece.size[0]:g} by {piece.size[1]:g} inches{storeys}"
    if piece.is_placed:
        return f"a {grade} gate"
    return f"{piece.segments} {piece.kind} segment{'s' * (piece.segments != 1)} of {grade}"


def footprint(piece: Piece) -> shapely.Geometry:
    if piece.ends:
        return shapely.LineString(piece.ends)
    if piece.at and piece.size:
        (x, y), (width, depth) = piece.at, piece.size
        return shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)
    return shapely.Point(piece.at)


def wall_of(gate: Piece, pieces: Sequence[Piece]) -> Piece | None:
    """The wall that a gate sits in. A real gate needs a real wall; one with no place yet needs any wall."""
    walls = (wall for wall in pieces if wall.kind == "wall" and (gate.planned or not wall.planned))
    if not gate.is_placed:
        return next(walls, None)
    placed = (wall for wall in walls if wall.is_placed)
    return next((wall for wall in placed if footprint(wall).dwithin(footprint(gate), _WALL_HALF_WIDTH)), None)


def misplaced(rules: Seats, piece: Piece, others: Sequence[Piece]) -> Iterator[Message]:
    if piece.kind == "gate" and wall_of(piece, others) is None:
        yield say("gate-outside-wall", "A gate must sit in a wall.")
    if not piece.is_placed:
        return
    ground = footprint(piece)
    if min(ground.bounds) < -_SLACK or max(ground.bounds) > rules.ground + _SLACK:
        template = "The {kind} would be off the ground, which is {size} by {size} inches."
        yield say("off-ground", template, kind=piece.kind, size=rules.ground)
    for other in others:
        if piece.size and other.size and (ground & footprint(other)).area > _SLACK:
            template = "The {kind} would stand on top of {other}."
            yield say("on-another", template, kind=piece.kind, other=described(other))
