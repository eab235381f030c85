from tools.pages.prose import blocks

SENTENCE = "Unlike F1, it reads all four counts, and does not depend on the positive class."


def table(*row):
    (block,) = blocks(f"| Term | What | Why |\n|---|---|---|\n| {' | '.join(row)} |")
    return block.table


def test_two_columns_of_sentences_carry_their_headings_into_every_cell():
    wordy = table("MCC", SENTENCE, "它和 F1 不同，四個數字都會用到，也不受哪一類是陽性的影響。")
    assert wordy["class"] == "wordy"
    assert [cell["data-heading"] for cell in wordy("td")] == ["Term", "What", "Why"]


def test_one_column_of_sentences_stays_a_table():
    assert not table("MCC", SENTENCE, "15").has_attr("class")
