"""Cuts the five NotoSans-*.otf here from Noto Sans CJK Medium.

It needs fonttools, and the collection from Debian's fonts-noto-cjk-extra:

    python3 assets/subset_noto.py /usr/share/fonts/opentype/noto/NotoSansCJK-Medium.ttc
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ASSETS = Path(__file__).parent
# The collection has a face for each region, since some characters differ in shape.
JAPAN, KOREA, CHINA = 0, 1, 2


def between(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


def of_encoding(encoding: str, first: int, last: int) -> set[str]:
    """The characters of a national standard, which puts its common ones in one range of codes."""
    texts = (code.to_bytes(2).decode(encoding, "ignore") for code in range(first, last + 1))
    return {text for text in texts if len(text) == 1 and not text.isascii()}


def of_translation(code: str) -> set[str]:
    text = (ASSETS.parent / f"crates/words/languages/{code}.ftl").read_text("utf-8")
    return {letter for letter in text if letter >= "\u2e80"}


def write(collection: str, face: int, letters: set[str], name: str) -> None:
    font = TTFont(collection, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(letters))
    subsetter.subset(font)
    font.save(ASSETS / f"NotoSans-{name}.otf")


def main(collection: str) -> None:
    punctuation = between(0x3000, 0x303F) | between(0xFF01, 0xFF60) | between(0xFFE0, 0xFFE6)
    kana = between(0x3040, 0x30FF) | between(0xFF61, 0xFF9F)
    japanese = punctuation | kana | of_encoding("euc_jp", 0xB0A1, 0xCFD3) | of_translation("ja")
    chinese = punctuation | of_encoding("gb2312", 0xB0A1, 0xD7F9) | of_translation("zh-Hans")
    korean = between(0x3131, 0x318E) | of_encoding("euc_kr", 0xB0A1, 0xC8FE) | of_translation("ko")
    rare_han = (
        of_encoding("euc_jp", 0xD0A1, 0xF4A6)
        | of_encoding("cp932", 0xFA5C, 0xFC4B)
        | of_encoding("gb2312", 0xD8A1, 0xF7FE)
        | of_encoding("big5", 0xA440, 0xC67E)
    )
    write(collection, JAPAN, japanese, "Japanese")
    write(collection, CHINA, chinese, "Chinese")
    write(collection, KOREA, korean, "Korean")
    write(collection, CHINA, rare_han - japanese - chinese, "RareHan")
    write(collection, KOREA, between(0xAC00, 0xD7A3) - korean, "RareHangul")


if __name__ == "__main__":
    main(sys.argv[1])
