exercises:
  - name: count-outcomes
    title:
      en: Count the four outcomes
      zh: 數出四種結果
    task:
      en: >-
        `y_true` and `y_pred` are arrays of labels, with two classes or more. Count the four
        outcomes, taking the class named by `positive` against the rest.
      zh: >-
        `y_true` 和 `y_pred` 是標籤的陣列，類別可能不只兩個。請以 `positive` 指定的類別為陽性、其餘為陰性，數出四種結果。
    answer: my_outcomes
    fields: [tp, fp, fn, tn]
    starter: |
      def my_outcomes(y_true, y_pred, positive):
          tp = ...
          fp = ...
          fn = ...
          tn = ...
          return tp, fp, fn, tn
    solution: |
      def my_outcomes(y_true, y_pred, positive):
          truly, called = y_true == positive, y_pred == positive
          tp = (truly & called).sum()
          fp = (~truly & called).sum()
          fn = (truly & ~called).sum()
          tn = (~truly & ~called).sum()
          return tp, fp, fn, tn
    cases:
      - y_true=["mel", "mel", "mel", "nv", "nv", "nv"], y_pred=["mel", "nv", "nv", "nv", "nv", "nv"], positive="mel"
      - y_true=["mel", "nv", "nv", "bkl", "bkl"], y_pred=["mel", "mel", "bkl", "nv", "bkl"], positive="mel"
      - y_true=["mel", "nv", "nv", "nv"], y_pred=["nv", "nv", "nv", "nv"], positive="nv"
    random_case: |
      classes = rng.choice(["bcc", "bkl", "df", "mel", "nv"], rng.integers(2, 4), replace=False)
      y_true, y_pred = rng.choice(classes, (2, rng.integers(4, 10)))
      positive = y_true[0]
    mistakes:
      - name: fp-fn-swapped
        gives: np.take(my_outcomes(y_true, y_pred, positive), [0, 2, 1, 3])
        en: >-
          FP and FN are swapped. The second word is what the model said, so a false positive was
          called positive and really is not.
        zh: FP 和 FN 對調了。名稱的後半是「模型說了什麼」，所以偽陽性是模型說陽性、實際卻不是的案例。
      - name: wrong-positive-class
        gives: my_outcomes(y_true, y_pred, positive)[::-1]
        en: >-
          You have the wrong class as positive: TP has traded places with TN, and FP with FN.
          Positive is the class that we are looking for, the one in `positive`.
        zh: 陽性類別弄反了：TP 和 TN 對調，FP 和 FN 也對調。陽性是我們要找的類別，也就是 `positive` 指定的那一個。
      - name: tp-tn-swapped
        gives: np.take(my_outcomes(y_true, y_pred, positive), [3, 1, 2, 0])
        en: >-
          TP and TN are swapped. If you used `confusion_matrix`, remember that TN comes first, at
          the top left.
        zh: TP 和 TN 對調了。如果你用的是 `confusion_matrix`，別忘了左上角的第一格是 TN。
      - name: tn-only-diagonal
        gives: >-
          [*my_outcomes(y_true, y_pred, positive)[:3], np.sum((y_true == y_pred) & (y_true !=
          positive))]
        en: >-
          Your TN asks for the exact diagnosis. One against the rest asks less: an `nv` called `bkl`
          is still rightly "not mel", so it is a TN.
        zh: 你的 TN 要求診斷完全正確。「一對其餘」沒有這麼嚴格：`nv` 被判為 `bkl`，仍然是正確的「不是 mel」，所以算 TN。
      - name: tp-all-right-answers
        gives: >-
          [np.sum(y_true == y_pred), *my_outcomes(y_true, y_pred, positive)[1:]]
        en: >-
          Your TP counts every right answer. It should count only the right answers on the positive
          class.
        zh: 你的 TP 把所有答對的案例都算進去了。它只該算陽性類別裡答對的那些。
      - name: fixed-positive-class
        gives: my_outcomes(y_true, y_pred, "mel")
        en: >-
          Your function always takes `mel` as positive. Compare with the parameter `positive`, so
          that it works for any class.
        zh: 你的函式永遠以 `mel` 為陽性。請改成和參數 `positive` 比較，才能用在任何類別上。
      - name: len-for-sum
        gives: >-
          [len(y_true)] * 4
        en: >-
          Each of your counts is the number of all the cases. `len` counts `True` and `False` alike;
          `.sum()` counts only `True`.
        zh: >-
          你的每個計數都等於案例總數。`len` 不分 `True`、`False` 全部都算；`.sum()` 才只數 `True`。
      - name: compared-with-1-and-0
        gives: my_outcomes(y_true, y_pred, 1)
        right_on: y_true=1 * (y_true == positive), y_pred=1 * (y_pred == positive)
        en: >-
          Your function works on labels that are 1 and 0, but these are names, such as `"mel"`.
          Compare each with `positive` instead.
        zh: 你的函式只適用於 1 和 0 這種標籤，但這裡的標籤是 `"mel"` 之類的名稱。請改成和 `positive` 比較。
      - name: right-or-wrong-first
        gives: >-
          np.add(my_outcomes(y_true, y_pred, positive), np.multiply([0, 0, 1, -1], np.sum((y_true !=
          y_pred) & (y_true != positive) & (y_pred != positive))))
        right_on: >-
          y_true=np.where(y_true == positive, positive, "rest"), y_pred=np.where(y_pred == positive,
          positive, "rest")
        en: >-
          That works for two classes only, as when you first ask whether the prediction equals the
          truth. With `mel` as positive, an `nv` called `bkl` is a wrong diagnosis and still a TN.
          Compare each label with `positive`, never with the other.
        zh: >-
          這個寫法只適用於兩個類別，常見的原因是先問「預測是否等於實際」。以 `mel` 為陽性時，`nv` 被判為 `bkl` 雖然診斷錯了，仍然是 TN。請把兩個標籤各自和 `positive` 比較，不要互相比較。
    hints:
      - en: >-
          First turn each array into yes or no: `y_true == positive` and `y_pred == positive`.
        zh: 先把兩個陣列都變成「是或不是」：`y_true == positive` 和 `y_pred == positive`。
      - en: >-
          Each outcome is two conditions at once. On arrays write `&` and `~`, not `and` and `not`,
          and put each comparison in parentheses.
        zh: 每種結果都是兩個條件同時成立。陣列要用 `&` 和 `~`，不能用 `and` 和 `not`，而且每個比較都要加上括號。
      - en: >-
          FP is `((y_true != positive) & (y_pred == positive)).sum()`. The other three follow the
          same pattern.
        zh: FP 是 `((y_true != positive) & (y_pred == positive)).sum()`，另外三個依此類推。
    explanation:
      en: >-
        Two yes-or-no questions, "is it positive?" and "was it called positive?", put each case in
        exactly one outcome. So the four counts always add up to the number of cases, which is a
        quick check on your work.
      zh: 「實際是陽性嗎？」「被判為陽性嗎？」這兩個是非題，會把每個案例分到恰好一種結果。所以四個計數加起來一定等於案例總數，可以用來快速驗算。

  - name: fold-matrix
    title:
      en: Fold a matrix by hand
      zh: 動手把矩陣合併成四格
    task:
      en: |
        Here is an invented confusion matrix. Take **`bcc`** as positive, and give the four counts.

        | | Predicted `bcc` | Predicted `mel` | Predicted `nv` |
        |---|---|---|---|
        | **True `bcc`** | 12 | 3 | 5 |
        | **True `mel`** | 1 | 20 | 9 |
        | **True `nv`** | 2 | 6 | 42 |
      zh: |
        這是一個虛構的混淆矩陣。請以 **`bcc`** 為陽性，寫出四個計數。

        | | 預測 `bcc` | 預測 `mel` | 預測 `nv` |
        |---|---|---|---|
        | **實際 `bcc`** | 12 | 3 | 5 |
        | **實際 `mel`** | 1 | 20 | 9 |
        | **實際 `nv`** | 2 | 6 | 42 |
    answer: bcc_counts
    fields: [tp, fp, fn, tn]
    starter: |
      bcc_counts = {"tp": ..., "fp": ..., "fn": ..., "tn": ...}
    solution: |
      bcc_counts = {"tp": 12, "fp": 1 + 2, "fn": 3 + 5, "tn": 20 + 9 + 6 + 42}
    mistakes:
      - name: fp-fn-swapped
        gives: >-
          [12, 8, 3, 77]
        en: >-
          You read the matrix the wrong way round, which swaps FP and FN. Rows are the truth, so the
          rest of the `bcc` row is real `bcc` that was missed.
        zh: 矩陣的方向看反了，所以 FP 和 FN 對調。橫列是實際類別，`bcc` 那一列的其他格子，是被漏掉的 `bcc`。
      - name: tn-only-diagonal
        gives: >-
          [12, 3, 8, 62]
        en: >-
          Your TN holds only the diagonal. A `mel` called `nv` is a wrong diagnosis, but it is
          rightly "not bcc", so it counts too.
        zh: 你的 TN 只算了對角線。`mel` 被判為 `nv` 雖然診斷錯了，卻是正確的「不是 bcc」，也要算進去。
      - name: wrong-positive-class
        gives: >-
          [20, 9, 10, 61]
        en: Those are the counts for `mel`. This time the positive class is `bcc`.
        zh: 這是 `mel` 的計數。這一題的陽性類別是 `bcc`。
      - name: tp-counted-again
        gives: >-
          [12, 15, 20, 77]
        en: >-
          Your FP and FN are the whole column and the whole row. Both include the 12 right answers,
          so take those out.
        zh: 你的 FP 和 FN 是整個直欄和整個橫列的總和，裡面都包含了答對的 12 個，請扣掉。
    hints:
      - en: Mark the `bcc` row and the `bcc` column. They cross at TP.
        zh: 把 `bcc` 的橫列和直欄標出來，交會的那一格就是 TP。
      - en: >-
          The rest of the column was wrongly called `bcc`. The rest of the row was missed. Four
          cells are in neither.
        zh: 直欄的其他格子是被誤判為 `bcc` 的，橫列的其他格子是被漏掉的；還有四格兩邊都不屬於。
    explanation:
      en: >-
        Row and column cross at TP = 12. The rest of the column is FP = 3, the rest of the row is FN
        = 8, and the other four cells are TN = 77, mix-ups between `mel` and `nv` included. Together
        they make 100.
      zh: 橫列與直欄交會處是 TP = 12。直欄其餘是 FP = 3，橫列其餘是 FN = 8，剩下四格是 TN = 77，其中包含 `mel` 和 `nv` 互相認錯的案例。四個數加起來是 100。
