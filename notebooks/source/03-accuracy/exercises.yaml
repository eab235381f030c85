exercises:
  - name: accuracy
    title:
      en: Write accuracy
      zh: 寫出正確率
    task:
      en: Return the accuracy of the four counts, as a fraction between 0 and 1.
      zh: 由四個計數算出正確率，以 0 到 1 之間的比例回傳。
    answer: my_accuracy
    starter: |
      def my_accuracy(tp, fp, fn, tn):
          return ...
    solution: |
      def my_accuracy(tp, fp, fn, tn):
          right = tp + tn
          return right / (right + fp + fn)
    cases:
      - tp=15, fp=5, fn=15, tn=65
      - tp=24, fp=11, fn=3, tn=22
      - tp=0, fp=0, fn=10, tn=90
      - tp=10, fp=90, fn=0, tn=0
    random_case: |
      tp, fp, fn = rng.integers(0, 40, 3) * (rng.random(3) < 0.8)
      tn = rng.integers(1, 300)
    mistakes:
      - name: tn-not-counted-right
        gives: tp / (tp + fp + fn + tn)
        en: >-
          You left TN out of the right answers. Rightly saying "not mel" is a right answer too.
        zh: 你沒有把 TN 算進答對的案例。正確地說出「不是 mel」，同樣是答對。
      - name: tn-left-out
        gives: tp / (tp + fp + fn)
        en: >-
          You left TN out altogether. Accuracy counts every case, so TN belongs above the line and
          below it.
        zh: 你完全沒有用到 TN。正確率要算所有案例，分子和分母都該有 TN。
      - name: tn-not-in-total
        gives: (tp + tn) / (tp + fp + fn)
        en: You left TN out of the denominator. Divide by all the cases, all four counts.
        zh: 分母少了 TN。請除以全部的案例，也就是四個計數的總和。
      - name: error-rate
        gives: (fp + fn) / (tp + fp + fn + tn)
        en: That is the share of wrong answers. The right ones are the two counts that begin with T.
        zh: 這是答錯的比例。答對的是以 T 開頭的兩個計數。
      - name: share-called-positive
        gives: (tp + fp) / (tp + fp + fn + tn)
        en: >-
          That is the share called positive, rightly or not. The right answers are the two counts
          that begin with T.
        zh: 這是被判為陽性的比例，不論對錯。答對的是以 T 開頭的兩個計數。
      - name: numerator-parentheses
        gives: tp + tn / (tp + fp + fn + tn)
        code_only: true
        en: Python divides before it adds, so only TN was divided. Put `tp + tn` in parentheses.
        zh: Python 先除後加，所以只有 TN 被除到。請把 `tp + tn` 用括號括起來。
      - name: total-of-100
        gives: (tp + tn) / 100
        code_only: true
        en: You divided by 100, but there are not always 100 cases. Add up the four counts.
        zh: 你除以 100，但案例不一定剛好 100 個。請把四個計數加起來。
      - name: denominator-parentheses
        gives: (tp + tn) / tp + tn + fp + fn
        code_only: true
        en: >-
          Python divides before it adds, so you divided by TP alone and then added the rest. Put the
          whole denominator in parentheses.
        zh: >-
          Python 先除後加，所以你只除以 TP，再加上其餘三個。請把整個分母用括號括起來。
      - name: no-parentheses
        gives: tp + tn / tp + tn + fp + fn
        code_only: true
        en: >-
          Python divides before it adds, so the only division here is TN by TP. Put both sums in
          parentheses, the one above the line and the one below.
        zh: >-
          Python 先除後加，所以這裡只有 TN 除以 TP。請把分子和分母分別用括號括起來。
    hints:
      - en: Which two of the four outcomes are right answers?
        zh: 四種結果裡，哪兩種是答對的？
      - en: Divide their sum by the sum of all four, with parentheses around each sum.
        zh: 把這兩個的和除以四個的總和，分子和分母都要加括號。
    explanation:
      en: >-
        Accuracy is (TP + TN) over all four counts. FP and FN enter only through their sum, which is
        why accuracy cannot tell a false alarm from a miss.
      zh: 正確率是 TP + TN 除以四個計數的總和。FP 和 FN 只以總和的形式出現，所以正確率分不出誤報和漏報。

  - name: fool-accuracy
    title:
      en: Fool accuracy
      zh: 騙過正確率
    task:
      en: >-
        Invent four counts for which accuracy is **over 90%**, yet the model finds **under 10%** of
        the melanomas. The lazy model is too easy an answer, so yours must find at least one. Many
        answers are right.
      zh: 請編出四個計數，讓正確率**高於 90%**，找到的黑色素瘤卻**不到 10%**。偷懶的模型太容易了，所以你的模型至少要找到一個。正確答案不只一種。
    answer: fooling_counts
    fields: [tp, fp, fn, tn]
    starter: |
      fooling_counts = {"tp": ..., "fp": ..., "fn": ..., "tn": ...}
    solution: |
      fooling_counts = {"tp": 1, "fp": 0, "fn": 19, "tn": 380}
    measures: |
      tp, fp, fn, tn = counts = np.array(answer, dtype=float).reshape(4)
      accuracy, found = (tp + tn) / counts.sum(), tp / (tp + fn)
    mistakes:
      - name: not-counts
        when: not np.all((counts >= 0) & (counts % 1 == 0))
        gives: >-
          [0.5, 0, 9.5, 990]
        en: Counts are numbers of cases, so each must be a whole number, 0 or more.
        zh: 計數是案例的個數，所以每個都必須是 0 或正整數。
      - name: finds-none
        when: tp == 0
        gives: >-
          [0, 0, 5, 95]
        en: With TP at 0 the model finds nothing. Let it find at least one melanoma.
        zh: TP 是 0，表示模型什麼都沒找到。請讓它至少找到一個黑色素瘤。
      - name: fp-fn-swapped
        when: found >= 0.1 and tp / (tp + fp) < 0.1
        gives: >-
          [1, 19, 0, 380]
        en: >-
          You may have swapped FP and FN. Your model raises many false alarms, but it finds
          {found:.1%} of the melanomas. The missed ones are FN.
        zh: 你可能把 FP 和 FN 對調了。你的模型誤報很多，卻找到了 {found:.1%} 的黑色素瘤。被漏掉的是 FN。
      - name: finds-too-many
        when: found >= 0.1
        gives: >-
          [1, 0, 9, 190]
        en: >-
          Your model finds {found:.1%} of the melanomas, and it should find under 10%. The melanomas
          are TP + FN, so make it miss more.
        zh: 你的模型找到 {found:.1%} 的黑色素瘤，題目要求不到 10%。黑色素瘤共有 TP + FN 個，請讓它再多漏掉一些。
      - name: accuracy-too-low
        when: accuracy <= 0.9
        gives: >-
          [1, 0, 19, 80]
        en: >-
          It finds few enough, but its accuracy is only {accuracy:.1%}. Which count raises accuracy
          without finding a melanoma? You may use more than 100 cases.
        zh: 找到的夠少了，但正確率只有 {accuracy:.1%}。哪個計數能提高正確率，又不必多找到黑色素瘤？案例總數可以超過 100。
    hints:
      - en: Settle the melanomas first. With TP = 1, how large must FN be?
        zh: 先決定黑色素瘤的部分。如果 TP = 1，FN 至少要多大？
      - en: >-
          Now add ordinary moles, all rightly cleared, until the misses are under a tenth of all
          cases.
        zh: 接著加入被正確排除的痣，直到漏掉的個數不到全部案例的十分之一。
    explanation:
      en: >-
        Any number of misses can be buried under enough true negatives. For example, finding 1
        melanoma of 20 and clearing 380 moles scores over 95%. The share of melanomas found is
        called recall, and lesson 05 is about it.
      zh: 只要真陰性夠多，漏掉再多也能蓋過去。例如 20 個黑色素瘤只找到 1 個，再正確排除 380 顆痣，正確率就超過 95%。黑色素瘤被找到的比例叫做召回率，是第 05 課的主題。
