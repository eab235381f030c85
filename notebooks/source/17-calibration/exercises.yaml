exercises:
  - name: brier-score
    title: {en: Write the Brier score, zh: 寫出 Brier 分數}
    task:
      en: >-
        `y_true` holds 1 for a melanoma and 0 otherwise, and `scores` holds the model's chance of
        melanoma. Return the Brier score.
      zh: "`y_true` 以 1 代表黑色素瘤、0 代表不是，`scores` 是模型給的黑色素瘤機率。請回傳 Brier 分數。"
    answer: my_brier
    starter: |
      def my_brier(y_true, scores):
          return ...
    solution: |
      def my_brier(y_true, scores):
          return np.mean((scores - y_true) ** 2)
    cases:
      - y_true=[1, 0, 0, 0], scores=[0.9, 0.7, 0.2, 0.1]
      - y_true=[1, 1, 0], scores=[0.2, 0.6, 0.3]
    random_case: |
      n = rng.integers(3, 8)
      y_true = rng.permutation(np.r_[0, 1, rng.integers(0, 2, n - 2)])
      scores = rng.integers(1, 100, n) / 100
    mistakes:
      - name: not-squared
        gives: np.mean(np.abs(scores - y_true))
        en: You averaged the gaps themselves. Square each first, so that one big miss counts for more.
        zh: 你直接平均了差距。請先把每個差距平方，錯得離譜的才會扣得比較多。
      - name: squared-after-the-mean
        gives: np.mean(scores - y_true) ** 2
        en: You squared the mean, so gaps in opposite directions cancelled. Square first, then average.
        zh: 你是先平均再平方，方向相反的差距就互相抵消了。請先平方，再平均。
      - name: sum-for-mean
        gives: np.sum((scores - y_true) ** 2)
        en: That is the sum, which grows with the test set. Take the mean.
        zh: 這是總和，測試集越大就越大。請改取平均。
      - name: answers-for-scores
        gives: np.mean(((scores >= 0.5) - y_true) ** 2)
        en: You turned the scores into answers, which gives the error rate. Use the scores as they are.
        zh: 你先把分數變成了答案，這樣算出來的是錯誤率。請直接使用分數。
    hints:
      - en: "`scores - y_true` gives every case's gap at once."
        zh: "`scores - y_true` 可以一次算出每個案例的差距。"
      - en: Square with `** 2`, and then take `np.mean`.
        zh: 用 `** 2` 平方，再用 `np.mean` 取平均。
    explanation:
      en: A score of 0 is perfect, and always saying 0.5 gives 0.25. Being sure and wrong costs nearly 1.
      zh: 0 分是完美，永遠回答 0.5 會得到 0.25。很有把握卻答錯，會扣將近 1 分。

  - name: undo-the-weights
    title: {en: Undo the class weights, zh: 抵消類別權重}
    task:
      en: >-
        Balanced class weights train a network as if all classes were equally common. Put the real
        world back: multiply each of one image's `probabilities` by that class's share of the
        training set, and rescale the result to add up to 1.
      zh: 平衡的類別權重，等於假設每個類別一樣常見。請把真實的比例放回去：將一張影像的 `probabilities` 逐項乘上該類別在訓練集裡的占比，再等比例調整，讓總和等於 1。
    answer: unweighted
    starter: |
      def unweighted(probabilities, shares):
          return ...
    solution: |
      def unweighted(probabilities, shares):
          product = probabilities * shares
          return product / product.sum()
    cases:
      - probabilities=[0.7, 0.3], shares=[0.1, 0.9]
      - probabilities=[0.2, 0.5, 0.3], shares=[0.1, 0.2, 0.7]
    random_case: |
      probabilities, shares = (rng.multinomial(17, [1 / 3] * 3, size=2) + 1) / 20
    mistakes:
      - name: not-rescaled
        gives: probabilities * shares
        en: These no longer add up to 1. Divide them by their sum.
        zh: 這些數字加起來不是 1 了。請再除以它們的總和。
      - name: divided-by-shares
        gives: probabilities / shares / (probabilities / shares).sum()
        en: Dividing by the shares favours the rare classes a second time. Multiply to undo it.
        zh: 除以占比，等於又偏袒了少數類別一次。要抵消，應該用乘的。
      - name: divided-by-count
        gives: probabilities * shares / (probabilities * shares).mean()
        en: You divided by the mean. Divide by the sum, so that they add up to 1.
        zh: 你除以的是平均。要除以總和，加起來才會是 1。
    hints:
      - en: "`probabilities * shares` multiplies class by class."
        zh: "`probabilities * shares` 會逐一相乘每個類別。"
      - en: Give that product a name, and divide it by its `.sum()`.
        zh: 替這個乘積取個名字，再除以它的 `.sum()`。
    explanation:
      en: >-
        A score of 0.7 for a class that makes up a tenth of the cases becomes 0.21. Unlike a
        temperature, this can change the answer. It is lesson 13's moved rule, run backwards.
      zh: 某個類別只占一成，0.7 的分數就變成 0.21。和溫度不同，這個做法可能改變答案；它正是第 13 課調整決策規則的反向操作。
