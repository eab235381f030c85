exercises:
  - name: count-the-leaks
    title: {en: Count the leaks, zh: 數數看洩漏了幾張}
    task:
      en: >-
        You are given the lesion of each training image, and of each test image. Return how many
        **test images** show a lesion that is also in training.
      zh: 兩個輸入分別是每張訓練影像、每張測試影像所屬的病灶。請回傳有幾張**測試影像**的病灶也出現在訓練集裡。
    answer: leaked
    starter: |
      def leaked(train_lesions, test_lesions):
          return ...
    solution: |
      def leaked(train_lesions, test_lesions):
          return np.isin(test_lesions, train_lesions).sum()
    cases:
      - train_lesions=[1, 1, 1, 2, 2, 3], test_lesions=[1, 2, 2, 4, 5, 6, 7]
      - train_lesions=[1, 2, 3], test_lesions=[4, 4, 5]
    random_case: |
      train_lesions, test_lesions = rng.integers(1, 10, 6), rng.integers(1, 10, 7)
    mistakes:
      - name: lesions-for-images
        gives: len(np.intersect1d(train_lesions, test_lesions))
        en: You counted the shared lesions. One lesion can have several test images, and each leaks.
        zh: 你數的是重複的病灶。一個病灶可能有好幾張測試影像，每一張都算洩漏。
      - name: training-images-counted
        gives: np.isin(train_lesions, test_lesions).sum()
        en: You counted training images. Go through the test images, and look each up in training.
        zh: 你數的是訓練影像。請逐一檢查測試影像，看它的病灶在不在訓練集裡。
      - name: clean-images-counted
        gives: (~np.isin(test_lesions, train_lesions)).sum()
        en: Those are the test images that don't leak. Count the others.
        zh: 這是沒有洩漏的測試影像。要數的是另外那些。
    hints:
      - en: "`np.isin(a, b)` says, for each item of `a`, whether it is in `b`."
        zh: "`np.isin(a, b)` 會逐一判斷 `a` 的每一項在不在 `b` 裡。"
      - en: Put the test lesions first, and add up the `True` values with `.sum()`.
        zh: 把測試影像的病灶放在前面，再用 `.sum()` 數有幾個 `True`。
    explanation:
      en: Run this one line on any split before you trust its score. The answer should be 0.
      zh: 相信任何一種切分的分數之前，先跑這一行。答案應該是 0。

  - name: pick-the-winner
    title: {en: Pick the winner, zh: 挑出贏家}
    task:
      en: >-
        `scores` has a row for each candidate and a column for each fold. Return the number of the
        row that cross-validation chooses, counting from 0.
      zh: "`scores` 的每個橫列是一個候選模型，每個直欄是一折。交叉驗證會選哪一個橫列？請回傳它的編號，從 0 算起。"
    answer: winner_of
    starter: |
      def winner_of(scores):
          return ...
    solution: |
      def winner_of(scores):
          return scores.mean(axis=1).argmax()
    cases:
      - scores=[[0.3, 0.4, 0.8], [0.6, 0.6, 0.5], [0.5, 0.4, 0.4]]
      - scores=[[0.2, 0.3], [0.7, 0.1], [0.4, 0.3], [0.5, 0.6]]
    random_case: |
      gaps = rng.integers(-15, 16, (4, 2))
      scores = (rng.choice(np.arange(35, 65), (4, 1), replace=False) + np.c_[gaps, -gaps.sum(1)]) / 100
    also_right: ["return scores.sum(axis=1).argmax()"]
    mistakes:
      - name: best-single-fold
        gives: scores.max(axis=1).argmax()
        en: You picked the candidate with the best single fold, which is the luckiest. Compare their means.
        zh: 你挑的是單一折分數最高的候選，那只是運氣最好的。請比較平均。
      - name: mean-over-candidates
        gives: scores.mean(axis=0).argmax()
        en: That is the easiest fold. To average each row, use `axis=1`.
        zh: 這是最簡單的那一折。要對每個橫列取平均，請用 `axis=1`。
      - name: score-for-position
        gives: scores.mean(axis=1).max()
        en: That is the winning score. Return its position, with `argmax`.
        zh: 這是贏家的分數。請用 `argmax` 回傳它的位置。
    hints:
      - en: Each candidate gets one number, the mean of its row.
        zh: 每個候選只算一個數字，也就是它那一橫列的平均。
      - en: "`scores.mean(axis=1)` gives those means, and `.argmax()` the place of the highest."
        zh: "`scores.mean(axis=1)` 算出這些平均，`.argmax()` 再找出最高的位置。"
    explanation:
      en: This is all that `GridSearchCV` does to choose. The winning mean still includes some luck.
      zh: "`GridSearchCV` 就是這樣挑的。別忘了，贏家的平均仍然含有一些運氣。"
