"""Derive the table of character shapes from Unihan, which Debian's unicode-data package holds.

python scripts/make_shapes.py /usr/share/unicode/Unihan_DictionaryLikeData.txt.bz2
"""

import bz2
import sys
from collections import defaultdict
from pathlib import Path

from engine.languages.zh.likeness import SHAPES

_CREDIT = """\
# Character, Cangjie code, four-corner code, phonetic series.
# Modified from the Unihan database of Unicode {version} by scripts/make_shapes.py: the kCangjie, kFourCornerCode and
# kPhonetic fields of the characters in GB 2312 or Big5, shortened. © Unicode, Inc.; the terms are in shapes.LICENSE.
"""


def main(source: Path) -> None:
    fields: defaultdict[str, dict[str, str]] = defaultdict(dict)
    version = ""
    for line in bz2.decompress(source.read_bytes()).decode().splitlines():
        if line.startswith("# Unicode version:"):
            version = line.split()[-1]
        elif line.startswith("U+"):
            code, name, value = line.split("\t")
            fields[chr(int(code[2:], 16))][name] = value
    rows = []
    for char, known in sorted(fields.items()):
        if "kCangjie" in known and (char.encode("gb2312", "ignore") or char.encode("big5", "ignore")):
            corners, series = known.get("kFourCornerCode", "")[:4], known.get("kPhonetic", "").replace("*", "")
            rows.append(f"{char}\t{known['kCangjie']}\t{corners}\t{series}\n")
    SHAPES.write_text(_CREDIT.format(version=version) + "".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
