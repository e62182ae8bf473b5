import pickle
from operator import neg

from dawnhold.engine.caching import Answers


def test_each_answer_is_worked_out_once():
    asked = []
    answers = Answers(asked.append)
    assert (answers["a"], answers["a"], answers["b"], asked) == (None, None, None, ["a", "b"])


def test_answers_are_bounded_and_work_in_another_process():
    answers = Answers(neg)
    assert [answers[n] for n in range(10_000)][-1] == -9999
    assert len(answers) < 5000
    sent = pickle.loads(pickle.dumps(answers))
    assert (len(sent), sent[3]) == (0, -3)
