import pytest

from engine import ModelError


def test_each_rollback_undoes_one_promotion(school):
    start, first, second = school.serving, school.learn("甲"), school.learn("乙")
    school.registry.promote(start[:9])
    served = []
    for _ in range(3):
        school.registry.roll_back("zh")
        served.append(school.serving)
    assert served == [second, first, start]
    with pytest.raises(ModelError, match="nothing to roll back to"):
        school.registry.roll_back("zh")


def test_a_name_must_fit_one_version(school):
    school.learn("甲")
    with pytest.raises(ModelError, match="Several versions"):
        school.registry.promote("zh")


def test_another_engine_serves_from_its_starting_model_and_is_not_retrained(school):
    start, version = school.serving, school.learn("甲")
    school.configure(engine="smt")
    assert (school.learn("乙"), school.calls) == (start, [None])
    with pytest.raises(ModelError, match="neural engine only"):
        school.registry.promote(version)
