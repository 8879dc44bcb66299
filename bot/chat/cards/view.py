"""How a card looks at each step."""

from dataclasses import dataclass
from functools import cached_property

from telegram.constants import InlineKeyboardButtonLimit

from bot.blanks import MAX_BLANKS
from bot.chat.cards import wording
from bot.chat.cards.state import choices, corrected, edits_made, open_segments, segment_of, standing, starred
from bot.chat.markup import changes, fits, plain, render, size
from bot.chat.offer import Offer
from bot.chat.screen import Button, Screen, button, in_rows
from bot.chat.voice import Voice
from bot.store.tables import Card
from engine import Candidate, Edit, Segment
from engine.explanation import kind_of, title_of
from engine.text.blanks import find_blanks

# With the reasons and the readings, each kind of card stays under Telegram's 4,096.
_ORIGINAL, _CANDIDATE, _RESULT, _NOTE = 800, 160, 2000, 300
QUESTION = 3700


@dataclass(frozen=True)
class CardView:
    """``can_ask`` is whether there is anyone to ask. ``note`` is the key of a last line, shown this once."""

    card: Card
    offer: Offer
    in_group: bool
    can_ask: bool
    why: bool = False
    note: str | None = None

    @property
    def t(self) -> Voice:
        return self.offer.t

    @cached_property
    def text(self) -> str:
        return self.card.check.text

    def screen(self) -> Screen:
        card, pending = self.card, open_segments(self.card)
        if card.mode == "hint":
            found = self.offer.name(card.check.language) if card.hint == "other-language" else ""
            return Screen(self.offer.say(f"hint.{card.hint}", found=found))
        if card.mode == "ask":
            blocks, rows = self._question()
        elif card.mode == "fix":
            blocks, rows = self._fix()
        elif pending:
            blocks, rows = self._choice(pending)
        else:
            blocks, rows = self._result() if card.answers else self._nothing_found()
        notes = [self.t(f"hint.{card.hint}", limit=MAX_BLANKS)] if card.hint and not card.answers else []
        notes += [self.t(self.note)] if self.note else []
        last = self._buttons(ask=self.can_ask and card.mode in ("check", "guess"), dismiss=self.in_group)
        return Screen("\n\n".join(filter(None, [*blocks, *(f"<i>{note}</i>" for note in notes)])), [*rows, last])

    def line(self, link: str) -> Screen:
        """The card in one line, for a group."""
        fixes = [wording.brief(self.text, segment.candidates[0].edits) for segment in choices(self.card.check)]
        summary = " · ".join(fixes[:3]) + (" …" if fixes[3:] else "")
        text = f'✍ {plain(summary, 100)} · <a href="{link}">{self.t("open-card")}</a>'
        return Screen(text, [self._buttons(dismiss=True)])

    def button(self, action: str, label: str | None = None) -> Button:
        return button(label or self.t(f"button.{action}"), "card", self.card.id, self.card.revision, action)

    def _buttons(self, **wanted: object) -> list[Button]:
        return [self.button(action) for action, shown in wanted.items() if shown]

    def _choice(self, pending: list[Segment]) -> tuple[list[str], list[list[Button]]]:
        card, segment, blank = self.card, pending[0], self.card.mode == "blank"
        first = segment.candidates[0]
        count = len(choices(card.check))
        step = [self.t("step", number=choices(card.check).index(segment) + 1, count=count)] if count > 1 else []
        if card.mode == "check":
            kind = kind_of(self.text, first.edits[0], card.check.language_at(segment.start))
            title = plain(title_of(kind, self.t.locale), 60)
        else:
            title = self.t(f"title.{card.mode}")
        lines, picks, warned = [], [], card.mode == "guess"
        for rank, candidate in enumerate(segment.candidates, 1):
            if candidate.confidence == "doubtful" and not warned:
                lines.append(f"<i>{self.t('less-sure')}</i>")
                warned = True
            number = f"{rank} ★" if candidate.confidence == "sure" else str(rank)
            lines.append(f"{number} {self._candidate(segment, candidate)}")
            label = candidate.text if blank else wording.brief(self.text, candidate.edits)
            picks.append(self.button(str(rank), f"{number} {label}"))
        blocks = [f"{wording.marked(card, pending, _ORIGINAL)}\n{' · '.join([*step, title])}", "\n".join(lines)]
        if self.why:
            blocks.append(self._reasons([(edit, self._is_doubtful(first)) for edit in first.edits]))
        empty = blank and find_blanks(self.text[segment.start : segment.end])
        rows = [picks[:2], picks[2:]] if all(len(pick["text"]) <= 8 for pick in picks[2:]) else in_rows(picks)
        return blocks, [
            *map(list, rows),
            self._buttons(mine=not empty, write=True),
            self._buttons(skip=True, why=not blank and not self.why, check=blank and not card.answers),
            self._buttons(undo=card.answers, all=len(pending) > 1 and starred(card)),
        ]

    def _is_doubtful(self, candidate: Candidate) -> bool:
        return candidate.confidence == "doubtful" or self.card.mode == "guess"

    def _candidate(self, segment: Segment, candidate: Candidate) -> str:
        if self.card.mode == "blank":
            shown = plain(candidate.text, _CANDIDATE)
        else:
            shown = render(changes(self.text, candidate.edits, segment.start, segment.end), _CANDIDATE, tags=12)
        return f"{shown}  {self._readings(list(candidate.edits))}".rstrip()

    def _result(self) -> tuple[list[str], list[list[Button]]]:
        card, edits, answers = self.card, edits_made(self.card), standing(self.card)
        heading = "kept" if not edits else "filled" if card.mode == "blank" else "changed"
        blocks = self._changed(self.t(f"result.{heading}"), edits)
        if skipped := sum(not answer.by and not answer.edits for answer in answers):
            blocks.append(self.t("result.skipped", count=skipped))
        if card.mode == "blank" and any(segment.errors for segment in card.check.segments):
            blocks.append(self.t("result.more"))
        chosen = [s.candidates[a.rank - 1] for a in answers if a.rank and (s := segment_of(card, a))]
        why = [(edit, self._is_doubtful(each)) for each in chosen for edit in each.edits if card.mode != "blank"]
        if self.why:
            blocks.append(self._reasons(why))
        return blocks, [[self._copy(), *self._buttons(undo=True, why=why and not self.why)]]

    def _nothing_found(self) -> tuple[list[str], list[list[Button]]]:
        harder = self.card.mode == "check"
        return [self.t("nothing-found" if harder else "no-guess")], [self._buttons(harder=harder)]

    def _question(self) -> tuple[list[str], list[list[Button]]]:
        """Maintainers are not told who asks. In a group, the question replies to its author's message."""
        how = self.t("question.group" if self.in_group else "question.team")
        count = self.t("question.answers", count=len(self.card.votes)) if self.card.votes else ""
        quoted = f"{self.t('question')}\n<blockquote>{plain(self.text, QUESTION)}</blockquote>"
        return [quoted, how, count], [[self.button("agree", self.t("button.right"))]]

    def _fix(self) -> tuple[list[str], list[list[Button]]]:
        card, team = self.card, self.card.proposed[0].by == "maintainer"
        edits = [edit for answer in card.proposed for edit in answer.edits]
        name = self.t("fix.maintainer") if team else card.helper_name or ""
        blocks = self._changed(self.t("fix.changed" if edits else "fix.right", name=name), edits)
        status = [self.t("fix.agreed", count=len(card.votes))] if card.votes else []
        status += [self.t("fix.accepted")] if card.answers and not team else []
        blocks += [f"💬 {plain(card.note, _NOTE)}" if card.note else "", " · ".join(status)]
        offer = self._buttons(accept=not card.answers, undo=card.answers and not team, agree=self.in_group)
        return blocks, [[*([self._copy()] if card.answers else []), *offer]]

    def _changed(self, heading: str, edits: list[Edit]) -> list[str]:
        pieces = changes(self.text, edits)
        cut = "" if fits(pieces, _RESULT) else f"<i>{self.t('shortened')}</i>"
        return [f"{heading}\n{render(pieces, _RESULT)}", self._readings(edits), cut]

    def _copy(self) -> Button:
        text = corrected(self.card)
        if not 0 < size(text) <= InlineKeyboardButtonLimit.MAX_COPY_TEXT:
            return self.button("copy")
        return Button(text=self.t("button.copy"), copy_text={"text": text})

    def _readings(self, edits: list[Edit]) -> str:
        return wording.readings(self.card.check, edits, self.card.learner)

    def _reasons(self, edits: list[tuple[Edit, bool]]) -> str:
        return wording.reasons(self.card.check, edits, self.card.learner)
