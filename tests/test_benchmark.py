import pytest

from tools.benchmark.__main__ import main


@pytest.mark.parametrize(
    ("name", "peer"),
    [
        ("evaluate", "classification_report"),
        ("intervals", "f1_score"),
        ("reading", "pandas and scikit-learn"),
        ("coverage", "plain percentile"),
    ],
)
def test_a_benchmark_names_its_machine_and_its_peer(name, peer, capsys):
    main([name, "--quick"])
    machine, _, table = capsys.readouterr().out.partition(f"## {name}")
    assert "cores" in machine and "numpy" in machine
    assert peer in table and "| --- |" in table


def test_an_unknown_benchmark_lists_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["evalute"])
    assert "choose from coverage, evaluate" in capsys.readouterr().err
