#!/bin/sh
# Cuts chart.otf from Noto Sans CJK, keeping only the characters of the interface's messages.
# Run it in the repository's root, with fonttools installed, and give it NotoSansCJK-Regular.ttc.
set -eu
find engine bot -name '*.ftl' -exec grep -hE '^[a-z]|^ +\.(kinds|trend) ' {} + |
    pyftsubset "$1" --font-number=2 --text-file=/dev/stdin --unicodes=20-7e,2013 \
        --layout-features='' --no-hinting --desubroutinize --name-IDs='*' --output-file=bot/chat/fonts/chart.otf
