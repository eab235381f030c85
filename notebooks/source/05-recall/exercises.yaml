exercises:
  - name: recall
    title:
      en: Write recall
      zh: 寫出召回率
    task:
      en: >-
        Return the recall of the four counts, as a fraction between 0 and 1. Recall has a 0/0 of its
        own: work out when, and return `0` or `np.nan` for it.
      zh: 由四個計數算出召回率，以 0 到 1 之間的比例回傳。召回率也會遇到 0/0：想想看是什麼時候，並在那時回傳 `0` 或 `np.nan`。
    answer: my_recall
    starter: |
      def my_recall(tp, fp, fn, tn):
          return ...
    solution: |
      def my_recall(tp, fp, fn, tn):
          truly_mel = tp + fn
          if truly_mel == 0:
              return np.nan
          return tp / truly_mel
    cases:
      - tp=15, fp=5, fn=15, tn=65
      - tp=8, fp=13, fn=2, tn=77
      - tp=10, fp=90, fn=0, tn=0
      - tp=0, fp=0, fn=10, tn=90
    undefined_cases:
      - tp=0, fp=4, fn=0, tn=96
      - tp=0, fp=0, fn=0, tn=100
    random_case: |
      tp, fp, fn = rng.integers(0, 40, 3) * (rng.random(3) < 0.8)
      tn = rng.integers(1, 300)
    mistakes:
      - name: precision-for-recall
        gives: tp / (tp + fp)
        en: >-
          You divided by TP + FP. That is precision; recall starts from what is really positive. If
          you meant the misses, those are FN, not FP.
        zh: 你除以 TP + FP，算出來的是精確率；召回率要從實際的陽性出發。如果你想加的是漏掉的案例，那是 FN，不是 FP。
      - name: specificity-for-recall
        gives: tn / (tn + fp)
        en: >-
          That is the recall of the negative class: the share of negatives rightly cleared. Start
          from the cases that really are positive.
        zh: 你把陽性類別弄反了，算的是陰性案例被正確排除的比例。請從實際為陽性的案例出發。
      - name: miss-share
        gives: fn / (tp + fn)
        en: >-
          Your denominator is right, but you counted the misses. Recall is the share that was found.
        zh: 分母對了，但分子數的是漏掉的案例。召回率是「被找到」的比例。
      - name: recall-over-all-cases
        gives: tp / (tp + fp + fn + tn)
        en: >-
          You divided by all the cases. Recall divides only by those that really are positive: one
          row of the matrix.
        zh: 你除以全部的案例。召回率的分母只有實際為陽性的那些，也就是矩陣的一個橫列。
      - name: accuracy-for-recall
        gives: (tp + tn) / (tp + fp + fn + tn)
        en: >-
          That is accuracy. Recall gives no credit for the negatives; it asks only how many
          positives were found.
        zh: 這是正確率。召回率不計陰性案例，只問陽性案例被找到了多少。
      - name: denominator-parentheses
        gives: tp / tp + fn
        code_only: true
        en: >-
          Python divides before it adds, so `tp / tp + fn` is 1 + FN. Put the denominator in
          parentheses.
        zh: Python 先除後加，所以 `tp / tp + fn` 等於 1 + FN。請把分母用括號括起來。
      - name: perfect-for-undefined
        gives: tp / (tp + fn) if tp + fn else 1
        code_only: true
        en: >-
          Your formula is right, but with no melanomas to find, the model has not earned a perfect
          score. For 0/0, return `0` or `np.nan`.
        zh: 公式對了，但沒有黑色素瘤可找的時候，模型不該拿到滿分。遇到 0/0，請回傳 `0` 或 `np.nan`。
      - name: guards-the-other-denominator
        gives: nan if tp + fp == 0 else tp / (tp + fn)
        also:
          - 0 if tp + fp == 0 else tp / (tp + fn)
        code_only: true
        en: >-
          You test whether TP + FP is 0, but that is precision's denominator. Test the sum that
          you divide by.
        zh: 你檢查的是 TP + FP 是否為 0，但那是精確率的分母。該檢查的是你實際拿來除的那個和。
      - name: guards-the-numerator
        gives: tp / (tp + fn) if tp else nan
        code_only: true
        en: >-
          Test the denominator, not TP: if only the numerator is 0, the score is simply 0.
        zh: 該檢查的是分母，不是 TP：如果只有分子是 0，分數就是 0。
      - name: guards-the-errors
        gives: tp / (tp + fn) if fn else nan
        also:
          - tp / (tp + fn) if fn else 0
          - tp / (tp + fn) if tp and fn else nan
        code_only: true
        en: You treat FN = 0 as 0/0, but it may mean a perfect score. Test the whole denominator.
        zh: 你把 FN = 0 當成 0/0，但這時分數可能是滿分。請檢查整個分母。
    hints:
      - en: Every real melanoma is either found or missed. Which two counts are those?
        zh: 每個真正的黑色素瘤，不是被找到就是被漏掉。這是哪兩個計數？
      - en: Their sum is the denominator. It is 0 when the test set holds no melanoma.
        zh: 這兩個的和就是分母。測試集裡沒有黑色素瘤時，它會是 0。
    explanation:
      en: >-
        There are TP + FN real melanomas, and TP of them were found. Precision is undefined when the
        model never says mel; recall is undefined when the data holds no mel. The lazy model's
        recall is a plain 0.
      zh: 真正的黑色素瘤有 TP + FN 個，其中 TP 個被找到。模型從不預測 mel 時，精確率未定義；資料裡沒有 mel 時，召回率未定義。偷懶模型的召回率則是不折不扣的 0。

  - name: two-denominators
    title:
      en: Find the two denominators
      zh: 找出兩個分母
    task:
      en: >-
        In an invented factory, 40 of 1,000 parts are faulty. A camera rejects 80 parts, and 50 of
        those turn out to be fine. With "faulty" as positive, give its precision and recall as
        fractions.
      zh: 在一間虛構的工廠裡，1,000 個零件中有 40 個是瑕疵品。攝影機剔除了 80 個零件，其中 50 個後來發現是良品。請以「瑕疵品」為陽性，用比例寫出它的精確率和召回率。
    answer: camera
    fields: [precision, recall]
    starter: |
      camera = {"precision": ..., "recall": ...}
    solution: |
      found = 80 - 50
      camera = {"precision": found / 80, "recall": found / 40}
    mistakes:
      - name: precision-recall-swapped
        gives: >-
          [30 / 40, 30 / 80]
        en: >-
          Precision and recall are swapped. Precision starts from the predictions, the 80 rejected
          parts; recall starts from what is real, the 40 faulty ones.
        zh: 精確率和召回率對調了。精確率從預測出發，也就是被剔除的 80 個；召回率從實際出發，也就是 40 個瑕疵品。
      - name: fp-as-tp
        gives: >-
          [50 / 80, 50 / 40]
        en: >-
          You took the 50 as TP, but those parts were fine: they are false alarms. A recall over 1
          is a sure sign of a slip.
        zh: 你把 50 當成 TP，但那些是良品，屬於誤報。召回率超過 1，就表示一定有地方算錯了。
      - name: false-alarm-share
        gives: >-
          [50 / 80, 30 / 40]
        en: >-
          Recall is right. For precision you gave the share of rejections that were wrong; it wants
          the share that were right.
        zh: 召回率對了。精確率你算成「剔除錯了」的比例，應該是「剔除對了」的比例。
      - name: all-found
        gives: >-
          [40 / 80, 1]
        en: >-
          You assumed that all 40 faulty parts were caught. Of the 80 rejected, 50 were fine, so how
          many were faulty?
        zh: 你假設 40 個瑕疵品全都被抓到。被剔除的 80 個裡有 50 個是良品，那麼瑕疵品有幾個？
      - name: wrong-positive-class
        gives: >-
          [910 / 920, 910 / 960]
        en: You took the good parts as positive. The camera is looking for faults.
        zh: 你把良品當成陽性了。攝影機要找的是瑕疵品。
    hints:
      - en: >-
          Find TP first: how many of the rejected parts really were faulty?
        zh: 先找出 TP：被剔除的零件裡，有幾個真的是瑕疵品？
      - en: Both denominators are in the story already. The 1,000 is not needed.
        zh: 兩個分母都已經寫在題目裡，1,000 這個數字用不到。
    explanation:
      en: >-
        TP is 80 − 50 = 30. Over the 80 rejected, that is a precision of 37.5%. Over the 40 faulty,
        it is a recall of 75%. The camera catches most faults, though most of its rejections are
        false alarms.
      zh: TP 是 80 − 50 = 30。除以被剔除的 80 個，精確率是 37.5%；除以 40 個瑕疵品，召回率是 75%。攝影機抓到了大部分的瑕疵品，但它剔除的多數是誤報。
