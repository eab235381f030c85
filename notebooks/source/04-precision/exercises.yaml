exercises:
  - name: precision
    title:
      en: Write precision
      zh: 寫出精確率
    task:
      en: >-
        Return the precision of the four counts, as a fraction between 0 and 1. If the model never
        said mel, return `0` or `np.nan`; your function must not crash.
      zh: 由四個計數算出精確率，以 0 到 1 之間的比例回傳。如果模型從未預測 mel，請回傳 `0` 或 `np.nan`，不要讓函式出錯。
    answer: my_precision
    starter: |
      def my_precision(tp, fp, fn, tn):
          return ...
    solution: |
      def my_precision(tp, fp, fn, tn):
          called_mel = tp + fp
          if called_mel == 0:
              return np.nan
          return tp / called_mel
    cases:
      - tp=15, fp=5, fn=15, tn=65
      - tp=8, fp=13, fn=2, tn=77
      - tp=3, fp=0, fn=27, tn=70
      - tp=0, fp=4, fn=10, tn=86
    undefined_cases:
      - tp=0, fp=0, fn=10, tn=90
      - tp=0, fp=0, fn=0, tn=100
    random_case: |
      tp, fp, fn = rng.integers(0, 40, 3) * (rng.random(3) < 0.8)
      tn = rng.integers(1, 300)
    mistakes:
      - name: recall-for-precision
        gives: tp / (tp + fn)
        en: >-
          You divided by TP + FN. That is recall; precision starts from what the model predicted.
          Which two counts make up everything it called positive?
        zh: 你除以 TP + FN，算出來的是召回率；精確率要從模型的預測出發。被模型判為陽性的，是哪兩個計數？
      - name: precision-of-negatives
        gives: tn / (tn + fn)
        en: >-
          That is the precision of the negative class: how often a "no" is right. Start from the
          cases that the model called positive.
        zh: 你把陽性類別弄反了，算的是模型說「不是」的時候有幾成答對。請從被判為陽性的案例出發。
      - name: accuracy-for-precision
        gives: (tp + tn) / (tp + fp + fn + tn)
        en: >-
          That is accuracy, which counts every case. Precision looks only at the cases that the
          model called positive.
        zh: 這是正確率，它把所有案例都算進去。精確率只看被模型判為陽性的案例。
      - name: precision-over-all-cases
        gives: tp / (tp + fp + fn + tn)
        en: >-
          You divided by all the cases. Precision divides only by those that the model called
          positive: one column of the matrix.
        zh: 你除以全部的案例。精確率的分母只有被模型判為陽性的那些，也就是矩陣的一個直欄。
      - name: false-alarm-share
        gives: fp / (tp + fp)
        en: >-
          Your denominator is right, but you counted the false alarms. Precision is the share of
          alarms that were true.
        zh: 分母對了，但分子數的是誤報。精確率是所有警報裡，答對的比例。
      - name: ratio-for-share
        gives: tp / fp
        en: >-
          You compared true alarms with false ones. A share divides the part by the whole, and the
          whole includes TP too.
        zh: 你算的是 TP 與 FP 的比值。比例是「部分除以全體」，而全體也包含 TP。
      - name: denominator-parentheses
        gives: tp / tp + fp
        code_only: true
        en: >-
          Python divides before it adds, so `tp / tp + fp` is 1 + FP. Put the denominator in
          parentheses.
        zh: Python 先除後加，所以 `tp / tp + fp` 等於 1 + FP。請把分母用括號括起來。
      - name: perfect-for-undefined
        gives: tp / (tp + fp) if tp + fp else 1
        code_only: true
        en: >-
          Your formula is right, but a model that never says mel has not earned a perfect score. For
          0/0, return `0` or `np.nan`.
        zh: 公式對了，但從未預測 mel 的模型不該拿到滿分。遇到 0/0，請回傳 `0` 或 `np.nan`。
      - name: guards-the-other-denominator
        gives: nan if tp + fn == 0 else tp / (tp + fp)
        also:
          - 0 if tp + fn == 0 else tp / (tp + fp)
        code_only: true
        en: >-
          You test whether TP + FN is 0, but that is recall's denominator. Test the sum that
          you divide by.
        zh: 你檢查的是 TP + FN 是否為 0，但那是召回率的分母。該檢查的是你實際拿來除的那個和。
      - name: guards-the-numerator
        gives: tp / (tp + fp) if tp else nan
        code_only: true
        en: >-
          Test the denominator, not TP: if only the numerator is 0, the score is simply 0.
        zh: 該檢查的是分母，不是 TP：如果只有分子是 0，分數就是 0。
      - name: guards-the-errors
        gives: tp / (tp + fp) if fp else nan
        also:
          - tp / (tp + fp) if fp else 0
          - tp / (tp + fp) if tp and fp else nan
        code_only: true
        en: You treat FP = 0 as 0/0, but it may mean a perfect score. Test the whole denominator.
        zh: 你把 FP = 0 當成 0/0，但這時分數可能是滿分。請檢查整個分母。
    hints:
      - en: Precision asks, "When the model says mel, how often is it right?"
        zh: 精確率問的是：「模型說是 mel 的時候，有幾成說對？」
      - en: The cases called mel are the two counts that end in P. Only one of the two was right.
        zh: 被判為 mel 的，是名稱以 P 結尾的兩個計數；其中只有一個是答對的。
      - en: Work out the denominator first. If it is 0, return early.
        zh: 先算分母；如果是 0，就提早回傳。
    explanation:
      en: >-
        The model called TP + FP cases mel and was right about TP of them, so precision is TP / (TP
        + FP). FN and TN play no part. With no alarms at all there is nothing to judge, and 0/0 is
        undefined.
      zh: 模型把 TP + FP 個案例判為 mel，其中 TP 個是對的，所以精確率是 TP / (TP + FP)，與 FN、TN 無關。完全沒有警報時就無從評斷，0/0 未定義。

  - name: false-alarms
    title:
      en: Count the false alarms
      zh: 算出誤報的數量
    task:
      en: >-
        Suppose a model's precision for mel is 40%, and last month it correctly flagged 24
        melanomas. How many false alarms did it raise?
      zh: 假設某個模型對 mel 的精確率是 40%，上個月它正確找出 24 個黑色素瘤。它同時發出了幾次誤報？
    answer: false_alarms
    starter: |
      false_alarms = ...
    solution: |
      all_alarms = 24 / 0.4
      false_alarms = all_alarms - 24
    mistakes:
      - name: all-alarms
        gives: 60
        en: That is all the alarms, TP + FP. Take away the ones that were right.
        zh: 這是全部的警報，也就是 TP + FP。請再扣掉答對的那些。
      - name: tp-as-all-alarms
        gives: 24 * 0.6
        en: >-
          You took 60% of 24, as if 24 were all the alarms. The 24 are only the true ones, which are
          40% of the whole.
        zh: 你算的是 24 的 60%，等於把 24 當成全部的警報。24 只是答對的部分，占全部的 40%。
      - name: multiplied-for-divided
        gives: 24 * 0.4
        en: >-
          You took 40% of 24. It is the other way round: 24 is 40% of all the alarms.
        zh: 你算的是 24 的 40%。方向反了：24 是全部警報的 40%。
      - name: precision-reversed
        gives: 16
        en: >-
          With 16 false alarms, 24 of 40 would be right: a precision of 60%. Here 40% is the share
          that is right.
        zh: 如果誤報是 16 次，40 次警報裡有 24 次答對，精確率就是 60%。題目的 40% 指的是答對的比例。
    hints:
      - en: The 24 are TP. They are 40% of what?
        zh: 這 24 個是 TP。它們是「什麼」的 40%？
      - en: Solve 24 / (24 + FP) = 0.4.
        zh: 解 24 / (24 + FP) = 0.4。
    explanation:
      en: >-
        24 true alarms are 40% of 60 alarms, so 36 were false. Whenever precision is under 50%, most
        alarms are false.
      zh: 24 次正確的警報是 60 次的 40%，所以誤報有 36 次。只要精確率低於 50%，多數警報就是誤報。
