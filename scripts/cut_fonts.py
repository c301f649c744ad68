"""Cuts Noto's fonts down to the ones in `render/kit/fonts/`. The same sources always give the same bytes.

It reads them where Debian's packages `fonts-noto-core` and `fonts-noto-cjk` put them.
"""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from render.kit.scripts import BLOCKS, FONTS

NOTO = Path("/usr/share/fonts/truetype/noto")
NOTO_CJK = Path("/usr/share/fonts/opentype/noto")
JAPANESE, SIMPLIFIED, TRADITIONAL = 0, 2, 3
"""The place of each region's font in the collection."""
HAN, HANGUL, KANA_AND_JAMO = range(0x4E00, 0xA000), range(0xAC00, 0xD7A4), range(0x3000, 0x3190)
JOINERS_AND_DOTTED_CIRCLE = {0x200C, 0x200D, 0x25CC}


def characters_of(script: str) -> set[int]:
    return {code for first, last in BLOCKS[script] for code in range(first, last + 1)}


def within(encoding: str, codes: Iterable[int]) -> set[int]:
    return {code for code in codes if chr(code).encode(encoding, "ignore")}


def cut(font: TTFont, codes: set[int], features: list[str], name: str) -> None:
    options = subset.Options(layout_features=features, hinting=False, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.save(FONTS / name)


def cut_shaped(script: str, weight: str) -> None:
    name = f"NotoSans{script}-{weight}.ttf"
    font = TTFont(NOTO / name, recalcTimestamp=False)
    cut(font, characters_of(script) | JOINERS_AND_DOTTED_CIRCLE, ["*"], name)


def cut_cjk(weight: str) -> None:
    """Both weights have Japanese, with the name kanji that Windows adds to JIS X 0208.

    Bold, in which names are set, also has every Hangul syllable and the whole main block of Han characters.
    One that Japanese does not use has its Chinese form.
    """

    def region(number: int) -> TTFont:
        path = NOTO_CJK / f"NotoSansCJK-{weight}.ttc"
        return TTFont(path, fontNumber=number, recalcTimestamp=False, recalcBBoxes=False)

    font, wanted = region(JAPANESE), characters_of("CJK")
    codes = within("cp932", wanted) | within("shift_jis", wanted) | (wanted & set(KANA_AND_JAMO))
    codes |= set(map(ord, "𠮷𠮟剝塡頰"))  # A common surname's first character, and the newest jōyō kanji.
    if weight == "Bold":
        chinese = set(HAN) - codes
        traditional = within("big5", chinese) - within("gb2312", chinese)
        for number, own in ((SIMPLIFIED, chinese - traditional), (TRADITIONAL, traditional)):
            glyphs = region(number).getBestCmap()
            for table in font["cmap"].tables:
                table.cmap.update({code: glyphs[code] for code in own & table.cmap.keys()})
        codes |= {*HAN, *HANGUL}
    cut(font, codes, [], f"NotoSansCJK-{weight}.otf")


def main() -> None:
    if not (NOTO.is_dir() and NOTO_CJK.is_dir()):
        sys.exit("Noto is not installed. Run: apt-get install fonts-noto-core fonts-noto-cjk")
    for weight in ("Regular", "Bold"):
        shutil.copy(NOTO / f"NotoSans-{weight}.ttf", FONTS)
        cut_cjk(weight)
        for script in sorted(BLOCKS.keys() - {"CJK"}):
            cut_shaped(script, weight)
    print(f"{sum(path.stat().st_size for path in FONTS.iterdir()):,} bytes in {FONTS}")


if __name__ == "__main__":
    main()
