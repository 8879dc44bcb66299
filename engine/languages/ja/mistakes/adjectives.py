"""One class of adjective treated as the other, and the copula."""

from engine.languages.ja.mistakes.site import Site, Slips
from engine.languages.ja.words import PAST


def i_adjectives(site: Site) -> Slips:
    before, word, after, then = site[:4]
    text, size, root = word.text, len(word.text), word.lemma[:-1]
    plain = "いい" if root == "よ" else word.lemma
    if word.final:
        if after.nominal:
            yield 4, size, [text + "の"] * 4 + [text + "な"] * 3 + [root + "な", root, root + "く", root + "の"]
        elif after.lemma == "です":
            yield 0.8, size, [root, root + "く", text + "な", text + "だ"]
        elif after.sub == "準体助詞":
            yield 1.5, size, [text + "な", text + "だ"]
        elif after.pos == "補助記号" or after.sub == "終助詞":
            yield 1.5, size, [text + "だ"]
    elif text.endswith("かっ") and after.text == "た":
        if then.text == "です":
            yield 10, size + 3, [plain + "でした"] * 5 + [text + "たでした"] * 2 + [root + "でした", root + "くでした"]
            if PAST.search(site.lead):
                yield 3, size + 1, [plain]
        yield 4, size, [plain + "だっ", plain + "だっ", plain + "かっ", plain + "かっ", root + "か", root + "くかっ"]
    elif text.endswith("かっ"):
        yield 4, size, [plain + "だっ", plain + "かっ", root + "か", plain]
    elif text.endswith("く"):
        if after.text == "て":
            yield (
                8,
                size + 1,
                [plain + "で"] * 3 + [plain + "くて", plain + "と", plain + "て", plain, text + "で", root + "て"],
            )
        elif after.normal in ("無い", "有る"):
            yield (
                9,
                size,
                [plain + "じゃ"] * 3 + [plain + "く", plain + "く", plain + "では", plain, text + "じゃ", root],
            )
        else:
            yield 6, size, [plain] * 3 + [plain + "に"] * 2 + [text + "に", root + "に", plain + "く", root]
    elif text == root or text.endswith("けれ"):
        yield 5, size, [plain, plain, plain + text[len(root) :], root + "く"]
    if word.normal == "無い" and before.text == "じゃ":
        yield 0.5, 0, ["く"]


def copula(site: Site) -> Slips:
    """After な-adjectives and nouns."""
    before, word, after = site[:3]
    text, size = word.text, len(word.text)
    if not (before.nominal or before.pos == "形状詞" or before.sub == "形状詞的"):
        if before.sub == "準体助詞" and text == "です":
            yield 0.2, size, ["だです", "す"]
        return
    scale = 0.4 if before.nominal else 1
    if text == "な" and after.sub == "準体助詞":
        yield 5, size, ["", "", "だ"]
    elif text == "な":
        yield 8, size, ["の"] * 4 + [""] * 4 + ["い", "だ", "なの", "に", "です", "いな"]
    elif text == "に":
        yield 5, size, ["", "", "", "く", "な", "な", "で"]
    elif text == "じゃ" or (text == "で" and after.text == "は"):
        yield 6 * scale, size + (text == "で"), ["く", "く", "く", "", "じゃく", "だじゃ", "くじゃ", "じや"]
    elif text == "で" and after.normal != "有る":
        yield 5 * scale, size, ["くて", "くて", "と", "だ", "て", "だて", "なで", "いで"]
    elif text == "だっ":
        yield 5 * scale, size, ["かっ", "かっ", "だ", "でっ", "だかっ", "なだっ"]
    elif text == "でし" and after.text == "た":
        yield 5 * scale, 3, ["かったです", "かったです", "かった", "ました", "ですた", "だったでした", "でし", "でしだ"]
        if PAST.search(site.lead):
            yield 3, 3, ["です"]
    elif text == "だ" and after.text in ("と", "から", "けど", "し", "が", "そう"):
        yield 5, size, ["", "", "", "な"]
    elif text == "です":
        yield 0.9 * scale, size, ["なです", "だです", "いです", "ます", "のです", "んです", "す", "てす", "があります"]
    elif text in ("でしょう", "だろう", "なら"):
        yield 2, 0, ["だ", "な"]


def bare_predicates(site: Site) -> Slips:
    """だ or な before the endings that take none."""
    before, word, after = site[:3]
    if (word.text == "か" and after.text == "も") or word.lemma in ("らしい", "みたい", "でしょう", "だろう"):
        yield 2, 0, ["だ", "だ", "な", "の"] if before.nominal or before.pos == "形状詞" else ["だ"]
