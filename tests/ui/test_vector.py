from dawnhold.ui.toolkit.paint import vector


def test_dashes_follow_a_line_round_its_corner():
    assert vector.dashed([(0, 0), (10, 0), (10, 12)], 4, 4).split("M")[1:] == [
        "0.0 0.0L4.0 0.0",
        "8.0 0.0L10.0 0.0L10.0 2.0",
        "10.0 6.0L10.0 10.0",
    ]


def test_a_line_shorter_than_a_dash_draws_nothing():
    assert vector.dashed([(3, 3), (3, 3)], 4, 4) == ""
