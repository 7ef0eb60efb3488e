"""A seat's pieces, to and from the keys that the build action gives them."""

from msgspec.structs import replace

from marchlands.campaign.messages import Fault
from marchlands.campaign.rule_set import Seats
from marchlands.campaign.seat import Piece, Seat
from marchlands.formats.geojson.keys import PieceKeys, SeatKeys
from marchlands.rules.pieces import cost, segments_needed

_SITES = {"wall": ["from", "to"], "gate": ["at"], "tower": ["at", "size"], "house": ["at", "size"]}


def seat_keys(seat: Seat) -> SeatKeys:
    return SeatKeys(abandoned=seat.faction is None, pieces=tuple(map(_piece_keys, seat.pieces)))


def pieces_of(keys: SeatKeys, rules: Seats) -> tuple[Piece, ...]:
    """The pieces stand as they are given: nothing is paid, and a ruling may have put them anywhere."""
    given = [piece.number for piece in keys.pieces if piece.number is not None]
    if len(set(given)) < len(given):
        raise Fault("number-taken", "Two pieces of its seat have the same number.")
    last = max(given, default=0)
    spare = iter(range(last + 1, last + 1 + len(keys.pieces)))
    pieces = [_piece(piece, piece.number or next(spare), rules) for piece in keys.pieces]
    return tuple(sorted(pieces, key=lambda piece: piece.number))


def _piece(keys: PieceKeys, number: int, rules: Seats) -> Piece:
    site = [
        key for key, value in {"from": keys.start, "to": keys.end, "at": keys.at, "size": keys.size}.items() if value
    ]
    if site and (site != _SITES[keys.piece] or (keys.start and keys.start == keys.end)):
        wanted = tuple(f"“{key}”" for key in _SITES[keys.piece])
        raise Fault("bad-site", "A {kind} is placed by {keys}, and nothing else.", kind=keys.piece, keys=wanted)
    cost(rules, keys.grade, 1)  # refuses a grade that the rules do not have
    piece = Piece(
        number=number,
        kind=keys.piece,
        grade=keys.grade,
        segments=keys.count or 1,
        ends=(keys.start, keys.end) if keys.start and keys.end else None,
        at=keys.at,
        size=keys.size,
        storeys=keys.storeys,
        planned=keys.planned,
        damaged=keys.damaged,
    )
    return replace(piece, segments=segments_needed(rules, piece))


def _piece_keys(piece: Piece) -> PieceKeys:
    start, end = piece.ends or (None, None)
    return PieceKeys(
        number=piece.number,
        piece=piece.kind,
        grade=piece.grade,
        count=None if piece.is_placed else piece.segments,
        start=start,
        end=end,
        at=piece.at,
        size=piece.size,
        storeys=piece.storeys,
        planned=piece.planned,
        damaged=piece.damaged,
    )
