exercises:
  - name: fair-recall
    title: {en: "Choose here, measure there", zh: 在這邊選，到那邊量}
    task:
      en: >-
        `validation` and `outside` hold the scores of two sets' melanomas. Choose the highest
        threshold that misses no more than `misses` of the validation melanomas. Return the recall
        that you would report to the clinic. A score equal to the threshold counts as found.
      zh: >-
        `validation` 和 `outside` 分別是驗證集與外部測試集裡，各個黑色素瘤的分數。請選出在驗證集上最多漏掉 `misses` 個的最高門檻，再回傳該向診所報告的召回率。分數剛好等於門檻，也算找到。
    answer: fair_recall
    starter: |
      def fair_recall(validation, outside, misses):
          return ...
    solution: |
      def fair_recall(validation, outside, misses):
          threshold = np.sort(validation)[misses]
          return np.mean(outside >= threshold)
    cases:
      - validation=[0.9, 0.2, 0.6, 0.4, 0.8], outside=[0.7, 0.1, 0.4, 0.3, 0.9, 0.25, 0.5, 0.35], misses=1
      - validation=[0.5, 0.3, 0.7, 0.9], outside=[0.2, 0.8, 0.4, 0.1, 0.6], misses=0
    random_case: |
      validation = rng.permutation(np.arange(1, 20))[:6] / 20
      outside = rng.integers(1, 20, 8) / 20
      misses = rng.integers(0, 3)
    mistakes:
      - name: reported-validation
        gives: np.mean(validation >= np.sort(validation)[misses])
        en: That is the recall on the melanomas that chose the threshold. Measure it on `outside`.
        zh: 這是在用來挑門檻的那批黑色素瘤上算的召回率。請改用 `outside` 來量。
      - name: chose-on-outside
        gives: np.mean(outside >= np.sort(outside)[misses])
        en: You chose the threshold on `outside`, so it could not fail there. Choose on `validation`.
        zh: 你用 `outside` 挑門檻，結果當然一定達標。門檻要用 `validation` 來挑。
      - name: unsorted-scores
        gives: np.mean(outside >= validation[misses])
        en: The scores are in no order. Sort them first, so that the ones you miss are the lowest.
        zh: 這些分數還沒排序。請先由小到大排好，漏掉的才會是分數最低的那幾個。
      - name: equal-score-missed
        gives: np.mean(outside > np.sort(validation)[misses])
        en: A score equal to the threshold counts as found. Use `>=`.
        zh: 分數剛好等於門檻也算找到，請用 `>=`。
    hints:
      - en: "`np.sort(validation)` puts the lowest score at position 0. To miss one, the threshold is the score at position 1."
        zh: "`np.sort(validation)` 會把最低分排在位置 0。想剛好漏掉一個，門檻就是位置 1 的分數。"
      - en: Compare `outside` with that threshold, and take the mean.
        zh: 拿 `outside` 和這個門檻比較，再取平均。
    explanation:
      en: One set makes the choice and the other gives the number. Every fair test has this shape.
      zh: 一份資料負責做選擇，另一份負責給分數。公平的測試，都是這個樣子。

  - name: pass-mark
    title: {en: Set the pass mark, zh: 訂出及格標準}
    task:
      en: >-
        The clinic plans a trial with `n` melanomas. The model passes if the lower end of its
        recall's interval reaches `target`. Return the fewest melanomas that it must find.
        `lower_end` is lesson 12's Wilson formula. Every trial here is large enough to be passed.
      zh: >-
        診所打算用 `n` 個黑色素瘤做一次試驗，召回率信賴區間的下限達到 `target` 才算及格。請回傳模型至少要找到幾個。`lower_end` 就是第 12 課的 Wilson 公式；題目裡的試驗都夠大，一定有辦法及格。
    answer: pass_mark
    given: |
      def lower_end(found, n, z=1.96):
          margin = z * np.sqrt(found * (n - found) / n + z**2 / 4)
          return (found + z**2 / 2 - margin) / (n + z**2)
    starter: |
      def pass_mark(n, target):
          return ...
    solution: |
      def pass_mark(n, target):
          return min(found for found in range(n + 1) if lower_end(found, n) >= target)
    also_right:
      - return min((found for found in range(n + 1) if lower_end(found, n) > target))
      - return min((found for found in range(n + 2) if lower_end(found, n) >= target))
    cases:
      - n=100, target=0.9
      - n=1000, target=0.9
      - n=40, target=0.9
    random_case: |
      n = rng.integers(40, 300)
      target = rng.integers(60, 91) / 100
    mistakes:
      - name: score-for-lower-end
        gives: np.ceil(n * target)
        also: [n * target]
        en: That puts the recall itself on the target, with half of its interval below. The lower end must reach it.
        zh: 這樣只是召回率本身剛好達標，區間還有一半落在目標以下。要達標的是區間的下限。
      - name: last-to-fail
        gives: max(found for found in range(n + 1) if lower_end(found, n) < target)
        en: That is the last count that fails. The pass mark is one more.
        zh: 這是最後一個不及格的數量，及格標準還要再多一個。
      - name: misses-for-found
        gives: n - min(found for found in range(n + 1) if lower_end(found, n) >= target)
        en: That is how many it may miss. The task asks how many it must find.
        zh: 這是最多可以漏掉幾個，題目問的是至少要找到幾個。
    hints:
      - en: Try every count from 0 to `n`, with `for found in range(n + 1)`.
        zh: 用 `for found in range(n + 1)`，從 0 到 `n` 逐一試試看。
      - en: Return the first `found` for which `lower_end(found, n) >= target`.
        zh: 回傳第一個符合 `lower_end(found, n) >= target` 的 `found`。
    explanation:
      en: >-
        To show 90%, a model must find 96 of 100, or 919 of 1,000. A small trial needs a model that
        is far better than the target.
      zh: 要證明召回率有 90%，100 個得找到 96 個，1,000 個則要找到 919 個。試驗越小，模型就得比目標好上越多。
