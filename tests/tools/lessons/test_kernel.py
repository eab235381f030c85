from nbformat.v4 import new_code_cell, new_notebook

from tools.lessons import kernel


def test_output_widgets_do_not_stall_a_run(monkeypatch):
    monkeypatch.setattr(kernel, "CELL_SECONDS", 60)
    source = "from ipywidgets import interact\ninteract(lambda a: print(a), a=(1, 10));"
    # One cell rarely loses its reply, so it takes many to show the fault.
    run = kernel.run(new_notebook(cells=[new_code_cell(source) for _ in range(100)]))
    assert len(run.shown) == 100
