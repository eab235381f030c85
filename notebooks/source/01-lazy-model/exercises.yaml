exercises:
  - name: majority-baseline
    title:
      en: Work out any majority baseline
      zh: 算出任何資料的多數類別基準
    task:
      en: >-
        `y_true` is an array of labels, with any number of classes. Return the accuracy that the
        lazy model would get on it, as a fraction between 0 and 1. You don't need to make any
        predictions. The first line is written for you: `np.unique` lists each class once, in
        `classes`, and how often each occurs, in `counts`.
      zh: >-
        `y_true` 是標籤的陣列，類別數不限。請回傳偷懶的模型在這份資料上的正確率，以 0 到 1 之間的比例表示。你不必真的做任何預測。第一行已經寫好了：`np.unique` 會把每個類別各列出一次，放進 `classes`，再把各自出現的次數放進 `counts`。
    answer: my_baseline
    starter: |
      def my_baseline(y_true):
          classes, counts = np.unique(y_true, return_counts=True)
          return ...
    solution: |
      def my_baseline(y_true):
          classes, counts = np.unique(y_true, return_counts=True)
          return counts.max() / counts.sum()
    cases:
      - y_true=["A"] * 8 + ["B"] * 2
      - y_true=["A"] * 3 + ["B"] * 9
      - y_true=["mel"] * 3 + ["bkl"] * 2 + ["nv"] * 4 + ["df"]
      - y_true=["nv"] * 5
    random_case: |
      y_true = rng.choice(["bcc", "bkl", "df", "mel", "nv"][rng.integers(4) :], rng.integers(3, 13))
    mistakes:
      - name: rarest-class
        gives: np.unique(y_true, return_counts=True)[1].min() / len(y_true)
        en: That is the share of the rarest class. The lazy model answers the most common one.
        zh: 這是最少見那一類的占比。偷懶的模型回答的是最常見的類別。
      - name: count-for-share
        gives: np.unique(y_true, return_counts=True)[1].max()
        en: >-
          That is how many answers the lazy model gets right. Accuracy is a share, so divide by the
          number of labels.
        zh: 這是偷懶的模型答對的「個數」。正確率是比例，還要除以標籤的總數。
      - name: random-guessing
        gives: 1 / len(set(y_true))
        en: >-
          That is what random guessing scores. The lazy model does better by always picking the
          largest class.
        zh: 這是隨機亂猜的分數。偷懶的模型永遠挑最大的類別，所以分數更高。
      - name: first-class
        gives: np.unique(y_true, return_counts=True)[1][0] / len(y_true)
        en: >-
          `np.unique` lists the classes in alphabetical order, so the first count need not be the
          largest.
        zh: >-
          `np.unique` 是依字母順序排列類別的，第一個計數不一定最大。
      - name: fixed-class
        gives: np.mean(y_true == "A")
        en: You assumed that A is always the most common class. Let the counts decide.
        zh: 你假設最常見的類別一定是 A。請讓計數來決定。
    hints:
      - en: >-
          For three A and nine B, `counts` is `[3, 9]`. Which answer would the lazy model give, and
          how often would it be right?
        zh: 如果有 3 個 A、9 個 B，`counts` 就是 `[3, 9]`。偷懶的模型會回答哪一個？會答對幾次？
      - en: An array has the methods `.max()` and `.sum()`.
        zh: 陣列有 `.max()` 和 `.sum()` 兩個方法可以用。
    explanation:
      en: >-
        The lazy model is right exactly on the largest class, so it scores the largest count over
        the total. The baseline comes from the labels alone, so you can know it before you train
        anything.
      zh: 偷懶的模型只會答對最大的那個類別，所以分數是最大的計數除以總數。這個基準只由標籤決定，還沒訓練任何模型就能先算出來。

  - name: fewest-found
    title:
      en: What does 93% promise?
      zh: 93% 保證了什麼？
    task:
      en: >-
        Suppose a test set has 180 A and 20 B, and a model is 93% accurate on it. What is the
        smallest number of B that it could have found?
      zh: 假設測試集有 180 個 A、20 個 B，某個模型的正確率是 93%。它「最少」找到了幾個 B？
    answer: fewest_found
    starter: |
      fewest_found = ...
    solution: |
      wrong_answers = 200 * 7 / 100
      fewest_found = 20 - wrong_answers
    mistakes:
      - name: errors-spread-evenly
        gives: 0.93 * 20
        en: >-
          You took 93% of the 20 B. But mistakes need not be spread evenly: they could all fall on
          B.
        zh: 你算的是 20 個 B 的 93%。但錯誤不一定平均分布，也可能全部落在 B 上。
      - name: wrong-answers-for-found
        gives: 14
        en: >-
          That is the number of wrong answers. If all of them are B, how many B are left to be
          found?
        zh: 這是答錯的個數。如果答錯的全都是 B，還剩幾個 B 是被找到的？
      - name: finds-none
        gives: 0
        en: A model that finds no B scores at most 90% here. To reach 93% it must find some.
        zh: 一個 B 都找不到的模型，在這裡最多只有 90%。要達到 93%，一定得找到一些。
      - name: total-of-100
        gives: 13
        en: You allowed 7 wrong answers, but there are 200 images, not 100.
        zh: 你算成只答錯 7 個，但影像有 200 張，不是 100 張。
    hints:
      - en: How many of the 200 answers are wrong?
        zh: 200 個答案裡，有幾個是錯的？
      - en: In the worst case, every wrong answer is a B that was missed.
        zh: 最糟的情況下，每個錯誤都是一個被漏掉的 B。
    explanation:
      en: >-
        93% of 200 leaves 14 wrong answers. If all 14 are B, the model found just 6 of 20. If all
        are A, it found every B. The same 93% covers both models.
      zh: 200 張答對 93%，表示答錯 14 張。如果這 14 張都是 B，模型只找到 20 個裡的 6 個；如果都是 A，B 就全找到了。這兩個模型都是 93%。
