exercises:
  - name: gains-and-losses
    title:
      en: What did the remedy give up?
      zh: 這個方法犧牲了什麼？
    task:
      en: >-
        `before` and `after` are confusion matrices from the same test set, without and with a
        remedy. Return the change in each class's recall, so that a gain is positive and a loss is
        negative.
      zh: >-
        `before` 和 `after` 是同一個測試集的兩個混淆矩陣，分別來自套用某個方法之前和之後。請回傳每個類別召回率的變化，進步為正，退步為負。
    answer: my_recall_changes
    starter: |
      def my_recall_changes(before, after):
          return ...
    solution: |
      def my_recall_changes(before, after):
          return (np.diag(after) - np.diag(before)) / before.sum(axis=1)
    cases:
      - before=[[88, 2], [7, 3]], after=[[70, 20], [2, 8]]
      - before=[[50, 0, 0], [6, 4, 0], [3, 1, 1]], after=[[40, 6, 4], [2, 7, 1], [1, 3, 1]]
    also_right:
      - "return (np.diag(after) - np.diag(before)) / after.sum(axis=1)"
    random_case: |
      k = rng.integers(2, 5)
      supports = rng.integers(5, 60, k)
      before, after = ([rng.multinomial(n, np.ones(k) / k) for n in supports] for _ in range(2))
    mistakes:
      - name: precision-for-recall
        gives: np.diag(after) / after.sum(axis=0) - np.diag(before) / before.sum(axis=0)
        en: >-
          You divided by the column sums, which gives the change in precision. Recall divides by the
          rows: `axis=1`.
        zh: 你除以直欄的總和，得到的是精確率的變化。召回率要除以橫列的總和：`axis=1`。
      - name: signs-reversed
        gives: -my_recall_changes(before, after)
        en: The signs are reversed. A change is after minus before.
        zh: 正負號反了。變化是「之後」減「之前」。
      - name: count-for-share
        gives: np.diag(after) - np.diag(before)
        en: >-
          That is the change in the number found. Five more out of ten is not five more out of a
          thousand, so divide by each class's support.
        zh: 這是找到個數的變化。十個裡多找到五個，和一千個裡多找到五個並不一樣，請除以各類別的樣本數。
      - name: recall-over-all-cases
        gives: (np.diag(after) - np.diag(before)) / before.sum()
        en: >-
          You divided by all the cases, which gives each class's part in the change in accuracy.
          Divide by the class's own row.
        zh: 你除以全部的案例，得到的是各類別對正確率變化的貢獻。請除以類別自己那一列的總和。
      - name: averaged
        gives: my_recall_changes(before, after).mean()
        en: >-
          That is the change in macro recall, which hides who paid for it. Return one number for
          each class.
        zh: 這是 Macro 召回率的變化，看不出哪個類別退步了。請為每個類別各回傳一個數字。
      - name: relative-change
        gives: np.diag(after) / np.diag(before) - 1
        en: >-
          That is the change relative to the old recall. Just subtract: from 0.3 to 0.8 is 0.5.
        zh: >-
          這是相對於原本召回率的成長率。直接相減就好：從 0.3 到 0.8 是 0.5。
      - name: not-subtracted
        gives: np.diag(after) / after.sum(axis=1)
        en: >-
          Those are the recalls with the remedy. Subtract the recalls without it.
        zh: >-
          這是套用方法之後的召回率，請再減去套用之前的。
    hints:
      - en: Every class's recall at once is the diagonal over the row sums.
        zh: 對角線除以各橫列的總和，就能一次得到所有類別的召回率。
      - en: >-
          `np.diag(after) / after.sum(axis=1)` is one half of the answer.
        zh: >-
          `np.diag(after) / after.sum(axis=1)` 是答案的一半。
    explanation:
      en: >-
        Say a rare class of 10 gains 50 points and a common class of 90 loses 20. That is 5
        more found for 18 more false alarms, so macro recall rises while accuracy falls. Whether that
        is worth it depends on the costs, and on whether moving a threshold would do better.
      zh: 假設只有 10 個案例的少數類別進步 50 個百分點，有 90 個案例的常見類別退步 20 個百分點。也就是多找到 5 個、多誤報 18 次，所以 Macro 召回率上升，正確率卻下降。划不划算，要看兩種錯誤的代價，也要看只調整門檻能不能做得更好。

  - name: balance-by-hand
    title:
      en: Balance a training set by hand
      zh: 動手平衡訓練集
    task:
      en: >-
        An invented training set has 900 `nv`, 240 `mel` and 60 `df`. Find the class weight for `df`
        that gives each class a third of the total weight, while that total stays at 1,200. Then
        suppose that you oversample instead, until every class is as large as `nv`. How many images
        does one epoch hold?
      zh: 某個虛構的訓練集有 900 張 `nv`、240 張 `mel`、60 張 `df`。要讓每個類別各占總權重的三分之一，而總權重維持 1,200，`df` 的類別權重是多少？如果改用過取樣，把每個類別都補到和 `nv` 一樣多，一個 epoch 會有幾張影像？
    answer: balanced
    fields: [df_weight, images]
    starter: |
      balanced = {"df_weight": ..., "images": ...}
    solution: |
      balanced = {"df_weight": 1200 / 3 / 60, "images": 3 * 900}
    mistakes:
      - name: share-for-weight
        gives: >-
          [60 / 1200, 2700]
        en: >-
          That is the share of `df`, which would make a rare class count even less. Rare classes
          need large weights.
        zh: 這是 `df` 的占比，用它當權重，少數類別會更沒有份量。少數類別需要大的權重。
      - name: weight-not-shared
        gives: >-
          [20, 2700]
        en: That gives `df` alone a total weight of 1,200. It should have a third of that.
        zh: 這樣光是 `df` 的權重就有 1,200，它應該只占三分之一。
      - name: weight-not-scaled
        gives: >-
          [15, 2700]
        en: >-
          That is how many times a `df` outweighs an `nv`, so the ratio is right. But the total
          would be 2,700; scale it to 1,200.
        zh: 這是一張 `df` 相當於幾張 `nv`，比例是對的；但總權重會變成 2,700，請縮放到 1,200。
      - name: set-does-not-grow
        gives: >-
          [400 / 60, 1200]
        en: The weight is right. But oversampling adds copies, so the set grows.
        zh: 權重對了。但過取樣會加入複本，訓練集會變大。
      - name: copies-only
        gives: >-
          [400 / 60, 1500]
        en: >-
          The weight is right. 1,500 is the number of copies added; the originals are still there
          too.
        zh: 權重對了。1,500 是新增的複本數，原本的影像也還在。
      - name: undersampled
        gives: >-
          [400 / 60, 180]
        en: >-
          The weight is right. But you cut every class down to the size of `df`; oversampling brings
          each up to `nv`.
        zh: >-
          權重對了。但你把每個類別都刪減到和 `df` 一樣少；過取樣是補到和 `nv` 一樣多。
      - name: class-total-for-weight
        gives: >-
          [400, 2700]
        en: >-
          400 is the weight of the whole class. Share it among the 60 `df` images.
        zh: >-
          400 是整個類別的總權重，請再分給 60 張 `df` 影像。
    hints:
      - en: A third of 1,200 is to be shared among the 60 `df` images.
        zh: 1,200 的三分之一，要分給 60 張 `df` 影像。
      - en: After oversampling there are three classes of 900.
        zh: 過取樣之後，三個類別各有 900 張。
    explanation:
      en: >-
        Each class gets a weight of 400, so each `df` weighs 400 / 60, about 6.67. Oversampling
        makes 2,700 images, with each `df` seen 15 times an epoch. Either way there are still only
        60 different `df`: the remedies change the emphasis and add no information.
      zh: 每個類別分到 400 的權重，所以每張 `df` 是 400 / 60，大約 6.67。過取樣會得到 2,700 張影像，每張 `df` 在一個 epoch 裡出現 15 次。不論哪一種做法，不同的 `df` 仍然只有 60 張：方法改變的是輕重，並沒有增加資訊。
