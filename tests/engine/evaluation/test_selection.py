from engine import Mark, Suggestion, Suggestions
from engine.corpus.cged import Error, Unit
from engine.evaluation import selection
from engine.evaluation.counts import Hits
from tests.engine.evaluation.made import checked

WORD, MEASURE = Error(Mark(1, 3, "S"), ("高兴",)), Error(Mark(6, 7, "S"), ("条",))
UNIT = Unit("很高行，有一个鱼", (WORD, Error(Mark(4, 4, "M"), ("我",)), MEASURE))


def test_each_wrong_word_is_asked_about_in_brackets():
    questions = [selection.question(UNIT, error) for error in selection.selection_errors(UNIT)]
    assert questions == ["很[高行]，有一个鱼", "很高行，有一[个]鱼"]


def test_a_refused_question_is_a_miss():
    words = Suggestions("", "zh", 0, 0, (Suggestion("开心", 0.5), Suggestion("高兴", 0.4)))
    assert selection.hits_given_position([(WORD, words), (MEASURE, None)]) == Hits(2, 0, 0.5, 0.25)


def test_end_to_end_an_unflagged_error_is_a_miss():
    check = checked(("很高行，", 0.9, "很高，", "我很高兴，"), "有一个鱼")
    assert selection.hits_end_to_end([(UNIT, check)]) == Hits(2, 0, 0.5, 0.25)
