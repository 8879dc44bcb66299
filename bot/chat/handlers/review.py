"""``/review`` and ``/console``, for maintainers. Buttons carry how many groups were skipped, and the pairs in view."""

import re
from collections.abc import Sequence

from bot.blanks import CJK
from bot.chat.cards.placing import place
from bot.chat.cards.wording import brief
from bot.chat.markup import clip, difference, plain
from bot.chat.screen import Button, Place, Screen, button
from bot.chat.turn import Turn
from bot.chat.voice import Voice
from bot.chat.writing import Writing
from bot.review import access, queue, rulings
from bot.review.record import Reviewer, ReviewError
from bot.spans import clause_spans
from bot.store.tables import Pair, Ruling
from engine import Check, Segment
from engine.text.align import align
from engine.text.edit import apply

IN_VIEW = 5
_PROMPT = re.compile(r"✏️ #(\d{1,15})\.(\d{1,4})\n")


def console(turn: Turn) -> None:
    link = access.new_link(turn.db, turn.settings, _reviewer(turn))
    local = "" if turn.settings.web.public_url else f"\n\n{turn.t('console.local')}"
    turn.send(Screen(turn.t("console", link=link, minutes=access.LINK_MINUTES) + local))


def step(turn: Turn, skipped: str = "0", done: Ruling | None = None) -> None:
    """The commonest edit that has not been skipped."""
    waiting, t = queue.Queue(turn.db), turn.t
    said = [t(f"review.{done.action}", count=done.count)] if done else []
    back = [button(t("button.undo"), "review", skipped, "undo", done.id)] if done else []
    count = waiting.count()
    if groups := waiting.groups(1, IN_VIEW, skip=int(skipped)):
        heading = t("review", count=count, alike=groups[0].size)
        skip = button(t("button.pass"), "review", int(skipped) + 1)
        _show(turn, "\n\n".join([*said, heading]), groups[0].pairs, skipped, [skip, *back])
    else:
        again = [button(t("button.review"), "review", 0)] if count else []
        ending = t("review.skipped", count=count) if count else t("review.empty")
        turn.show(Screen("\n\n".join([*said, ending]), [again + back]), "review")


def press(turn: Turn, skipped: str, action: str, listed: str) -> None:
    ids = [int(each, 16) for each in listed.split(".")]
    pairs = [pair for pair in queue.load(turn.db, ids) if pair.status == "pending"]
    back = [button(turn.t("button.back"), "review", skipped)]
    if not pairs:
        _too_late(turn, skipped)
    elif action == "open":
        _show(turn, turn.t("review.one"), pairs, skipped, back)
    elif action == "edit" and len(pairs) > 1:
        text = f"{turn.t('review.which')}\n\n{_sentences(turn, pairs)}"
        turn.show(Screen(text, [_numbers(pairs, skipped, "edit"), back]))
    elif action == "edit":
        _prompt(turn, pairs[0], skipped, "review.prompt")
    else:
        try:
            done = rulings.decide(turn.db, _reviewer(turn), "approve" if action == "ok" else "reject", ids)
        except rulings.TooLate:
            _too_late(turn, skipped)
        else:
            step(turn, skipped, done)


def undo(turn: Turn, skipped: str, ruling_id: str) -> None:
    try:
        rulings.undo(turn.db, _reviewer(turn), int(ruling_id))
    except rulings.TooLate:
        _too_late(turn, skipped)
    else:
        turn.tell("review.undone")
        step(turn, skipped)


def replied_prompt(turn: Turn) -> tuple[int, str] | None:
    """The pair that a reply corrects and the place in the queue, which the prompt's first line holds."""
    found = _PROMPT.match(turn.replied.text or "") if turn.replied else None
    return (int(found[1]), found[2]) if found else None


def typed(turn: Turn, pair_id: int, skipped: str) -> None:
    """As with ``/fix``, one clause or word is enough."""
    pair, text = turn.db.get(Pair, pair_id), Writing.of(turn.message).text.strip()
    if pair is None or pair.status != "pending":
        _too_late(turn, skipped)
        return
    check = Check(pair.target, pair.language, tuple(Segment(*span, 0) for span in clause_spans(pair.target)))
    answers = place(check, text, "maintainer") if CJK.search(text) else ()
    placed = apply(pair.target, (edit for each in answers for edit in each.edits)) if answers else ""
    target = text if text in (pair.source.strip(), pair.target.strip()) else placed
    try:
        done = rulings.edit(turn.db, _reviewer(turn), pair_id, target)
    except rulings.TooLate:
        _too_late(turn, skipped)
    except ReviewError:
        _prompt(turn, pair, skipped, "review.again")
    else:
        turn.send(Screen(difference(pair.source, pair.target, 2000)), role="review")
        step(turn, skipped, done)


def change_of(t: Voice, pair: Pair) -> str:
    """What the pairs of its group have in common."""
    if pair.source != pair.target:
        return plain(brief(pair.source, align(pair.source, pair.target)), 40)
    refused = " ".join(brief(old, align(old, new)) for old, new in pair.refused)
    return t("review.refused", change=clip(refused, 40)) if refused else t("review.kept")


def _reviewer(turn: Turn) -> Reviewer:
    assert turn.user is not None
    return Reviewer(clip(turn.user.full_name, 64), turn.user.id)


def _too_late(turn: Turn, skipped: str) -> None:
    turn.tell("review.late")
    step(turn, skipped)


def _show(turn: Turn, heading: str, pairs: Sequence[Pair], skipped: str, last: list[Button]) -> None:
    t, ids = turn.t, ".".join(f"{pair.id:x}" for pair in pairs)
    many = f" {len(pairs)}" if len(pairs) > 1 else ""
    labels = {"ok": t("button.approve") + many, "edit": t("button.edit"), "no": t("button.reject") + many}
    rows = [[button(label, "review", skipped, action, ids) for action, label in labels.items()]]
    text = f"{heading}\n<b>{change_of(t, pairs[0])}</b>\n\n{_sentences(turn, pairs)}"
    if many:
        text += f"\n\n{t('review.numbers')}"
        rows.append(_numbers(pairs, skipped, "open"))
    turn.show(Screen(text, [*rows, last]), "review")


def _numbers(pairs: Sequence[Pair], skipped: str, action: str) -> list[Button]:
    return [button(str(number), "review", skipped, action, f"{pair.id:x}") for number, pair in enumerate(pairs, 1)]


def _sentences(turn: Turn, pairs: Sequence[Pair]) -> str:
    """A pair that is alone also shows the candidates that its learner chose from."""
    names, lines = queue.pseudonyms(turn.db, pairs), []
    for number, pair in enumerate(pairs, 1):
        about = [names.get(pair.user_id), turn.t(f"review-by.{pair.by}"), pair.unsettled and turn.t("review.unsettled")]
        lines.append(f"{number}. {difference(pair.source, pair.target, 2500 // len(pairs))}")
        lines.append(f"<i>{' · '.join(each for each in about if each)}</i>")
    for decision in pairs[0].decisions[:4] if len(pairs) == 1 else ():
        original = pairs[0].source[decision.start : decision.end]
        shown = ((plain(brief(original, align(original, each)), 40), each) for each in decision.shown)
        lines.append(
            " · ".join(f"<b>✓ {label}</b>" if each == decision.replacement else label for label, each in shown)
        )
    return "\n".join(line for line in lines if line)


def _prompt(turn: Turn, pair: Pair, skipped: str, key: str) -> None:
    text = f"✏️ #{pair.id}.{skipped}\n{turn.t(key)}\n<code>{plain(pair.target, 3500)}</code>"
    turn.send(Screen(text, placeholder=turn.t("prompt.placeholder")), Place(turn.chat_id), role="review")
