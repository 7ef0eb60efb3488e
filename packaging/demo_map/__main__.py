"""Writes demo.jpg, demo.geojson and demo.jsonl into resources/maps."""

from pathlib import Path

from . import campaign, picture, shapes

MAPS = Path(__file__).resolve().parents[2] / "resources" / "maps"


def main() -> None:
    land = shapes.survey()
    (MAPS / "demo.geojson").write_text(campaign.geojson(land), encoding="utf-8", newline="\n")
    (MAPS / "demo.jsonl").write_text(campaign.actions(), encoding="utf-8", newline="\n")
    picture.draw(land).save(MAPS / "demo.jpg", quality=82, optimize=True)


if __name__ == "__main__":
    main()
