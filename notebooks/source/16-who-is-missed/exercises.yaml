exercises:
  - name: subgroup-recall
    title:
      en: Recall within a subgroup
      zh: 子群體裡的召回率
    task:
      en: >-
        In `y_true` and `y_pred`, 1 is melanoma and 0 is not. `ages` gives each patient's age.
        Return the recall among patients under 40. There is always at least one melanoma among them.
      zh: >-
        `y_true` 和 `y_pred` 裡，1 是黑色素瘤，0 不是；`ages` 是每位病人的年齡。請回傳未滿 40 歲病人的召回率。這群人裡至少會有一個黑色素瘤。
    answer: my_young_recall
    starter: |
      def my_young_recall(y_true, y_pred, ages):
          return ...
    solution: |
      def my_young_recall(y_true, y_pred, ages):
          young_mel = (ages < 40) & (y_true == 1)
          return np.mean(y_pred[young_mel] == 1)
    cases:
      - y_true=[1, 1, 1, 0, 0, 1, 1, 0], y_pred=[1, 0, 0, 1, 0, 1, 1, 0], ages=[25, 39, 30, 20, 35, 40, 70, 65]
      - y_true=[1, 0, 0, 1, 1, 0], y_pred=[1, 0, 1, 0, 1, 0], ages=[30, 35, 20, 60, 40, 25]
    random_case: |
      n = rng.integers(5, 11)
      y_true = np.r_[1, rng.integers(0, 2, n - 1)]
      y_pred = rng.integers(0, 2, n)
      ages = np.r_[rng.choice([25, 39]), rng.choice([20, 30, 39, 40, 41, 70], n - 1)]
    mistakes:
      - name: everyones-recall
        gives: np.mean(y_pred[y_true == 1] == 1)
        en: That is the recall over all ages. Keep only the patients under 40 first.
        zh: 這是不分年齡的召回率。請先挑出未滿 40 歲的病人。
      - name: subgroup-accuracy
        gives: np.mean((y_true == y_pred)[ages < 40])
        en: That is the subgroup's accuracy, which its moles prop up. Recall starts from its melanomas.
        zh: 這是子群體的正確率，會被裡面的痣撐高。召回率要從這群人的黑色素瘤出發。
      - name: over-all-melanomas
        gives: np.sum((ages < 40) & (y_true == 1) & (y_pred == 1)) / np.sum(y_true == 1)
        en: You divided by the melanomas of all ages. Both parts of the fraction belong to the subgroup.
        zh: 你除以的是所有年齡的黑色素瘤。分子和分母都只能算這個子群體。
      - name: over-the-whole-subgroup
        gives: np.sum((ages < 40) & (y_true == 1) & (y_pred == 1)) / np.sum(ages < 40)
        en: You divided by everyone under 40. Divide by those of them who have a melanoma.
        zh: 你除以的是所有未滿 40 歲的人。請除以其中真的有黑色素瘤的人。
      - name: subgroup-precision
        gives: np.sum((ages < 40) & (y_true == 1) & (y_pred == 1)) / max(1, np.sum((ages < 40) & (y_pred == 1)))
        en: You started from the predictions, which gives precision. Start from the true melanomas.
        zh: 你是從預測出發的，算出來的是精確率。請從實際的黑色素瘤出發。
      - name: forty-included
        gives: np.mean(y_pred[(ages <= 40) & (y_true == 1)] == 1)
        en: A patient of exactly 40 is not under 40. Use `<`.
        zh: 剛好 40 歲不算「未滿 40 歲」，請用 `<`。
    hints:
      - en: Make one mask of the cases that are both under 40 and truly melanoma. `&` joins two masks.
        zh: 先做一個遮罩，標出「未滿 40 歲，而且實際是黑色素瘤」的案例。兩個遮罩可以用 `&` 合併。
      - en: Among those cases, what share was predicted 1? Put brackets round each comparison.
        zh: 這些案例裡，被預測為 1 的占多少？每個比較式都要加上括號。
    explanation:
      en: >-
        A subgroup's metric is the ordinary one, on fewer rows. Report how many melanomas stand
        behind it, since there may be very few.
      zh: 子群體的指標就是原本的指標，只是用的案例比較少。報告時要附上背後有幾個黑色素瘤，因為可能少得可憐。

  - name: another-mix
    title:
      en: The same model, in another clinic
      zh: 同一個模型，換一家診所
    task:
      en: >-
        `accuracies` holds a model's accuracy in each subgroup. `patients` says how many of each
        subgroup another clinic sees. If each subgroup's accuracy stays the same, what overall
        accuracy should that clinic expect? Return a fraction between 0 and 1.
      zh: >-
        `accuracies` 是模型在各子群體的正確率，`patients` 是另一家診所各子群體的病人數。假設每個子群體的正確率不變，這家診所的整體正確率會是多少？請以 0 到 1 之間的比例回傳。
    answer: my_expected_accuracy
    starter: |
      def my_expected_accuracy(accuracies, patients):
          return ...
    solution: |
      def my_expected_accuracy(accuracies, patients):
          return np.sum(accuracies * patients) / np.sum(patients)
    cases:
      - accuracies=[1.0, 0.6], patients=[10, 90]
      - accuracies=[1.0, 0.6], patients=[450, 50]
      - accuracies=[0.9, 0.8, 0.5], patients=[20, 30, 150]
    random_case: |
      n = rng.integers(2, 5)
      accuracies = rng.integers(30, 101, n) / 100
      patients = rng.integers(1, 200, n)
    mistakes:
      - name: plain-mean-of-subgroups
        gives: np.mean(accuracies)
        en: You gave every subgroup the same say. A subgroup with more patients counts for more.
        zh: 你讓每個子群體一樣重。病人越多的子群體，份量應該越大。
      - name: right-answers-not-share
        gives: np.sum(accuracies * patients)
        en: That is the number of right answers. Divide it by the number of patients.
        zh: 這是答對的人數，還要除以病人總數。
      - name: divided-by-subgroups
        gives: np.mean(accuracies * patients)
        en: You divided the right answers by the number of subgroups, not of patients.
        zh: 你把答對的人數除以子群體的個數了，應該除以病人總數。
    hints:
      - en: How many patients of each subgroup would the model get right?
        zh: 每個子群體裡，模型會答對幾個人？
      - en: Add those up, and divide by all the patients. It is a weighted average, as in lesson 08.
        zh: 把它們加起來，再除以病人總數。這就是第 08 課的加權平均。
    explanation:
      en: >-
        In the first two cases the model is the same, and its accuracy is 64% in one clinic and 96%
        in the other. A published accuracy describes a model and a mix of patients together.
      zh: 前兩組輸入是同一個模型，正確率在一家診所是 64%，在另一家卻是 96%。論文上的正確率，描述的是「模型加上那一批病人」。
