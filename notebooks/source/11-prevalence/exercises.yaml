exercises:
  - name: predictive-value
    title:
      en: What is an all-clear worth?
      zh: 「沒事」有多可信？
    task:
      en: >-
        Precision says how far to trust an alarm. Now do the same for an all-clear. Return the
        **negative** predictive value: of the people who test negative, the share who really are
        free of the disease. All three inputs are fractions.
      zh: 精確率說的是警報有多可信，現在換成「沒事」這個結果。請回傳**陰性**預測值：檢查結果為陰性的人當中，真的沒有病的比例。三個輸入都是 0 到 1 之間的比例。
    answer: my_npv
    starter: |
      def my_npv(sensitivity, specificity, prevalence):
          return ...
    solution: |
      def my_npv(sensitivity, specificity, prevalence):
          tn = (1 - prevalence) * specificity
          fn = prevalence * (1 - sensitivity)
          return tn / (tn + fn)
    cases:
      - sensitivity=0.8, specificity=0.9, prevalence=0.3
      - sensitivity=0.5, specificity=0.6, prevalence=0.1
      - sensitivity=0.0, specificity=1.0, prevalence=0.02
      - sensitivity=1.0, specificity=0.4, prevalence=0.5
    random_case: |
      sensitivity, specificity = rng.integers(6, 20, 2) / 20
      prevalence = rng.integers(1, 15) / 20
    mistakes:
      - name: ppv-for-npv
        gives: >-
          sensitivity * prevalence / (sensitivity * prevalence + (1 - specificity) * (1 -
          prevalence))
        en: >-
          That is the positive predictive value, precision. This time start from the people who test
          negative: TN and FN.
        zh: 這是陽性預測值，也就是精確率。這一題要從檢查結果為陰性的人出發：TN 和 FN。
      - name: specificity-for-npv
        gives: specificity
        en: >-
          That is specificity, TN / (TN + FP), which starts from the healthy. Start from the
          negative results: TN and FN.
        zh: 這是特異度 TN / (TN + FP)，它是從健康的人出發。請從陰性的結果出發：TN 和 FN。
      - name: prevalence-ignored
        gives: specificity / (specificity + 1 - sensitivity)
        en: >-
          You left prevalence out, as if the sick and the healthy were equally many. Scale each rate
          by the size of its group.
        zh: 你沒有用到盛行率，等於假設有病和沒病的人一樣多。每個比率都要乘上它那一群人的占比。
      - name: sensitivity-specificity-swapped
        gives: my_npv(specificity, sensitivity, prevalence)
        en: >-
          Sensitivity and specificity are swapped. Sensitivity applies to the sick, and specificity
          to the healthy.
        zh: 敏感度和特異度對調了。敏感度用在有病的人，特異度用在健康的人。
      - name: groups-swapped
        gives: my_npv(sensitivity, specificity, 1 - prevalence)
        en: >-
          The two groups are swapped. Prevalence is the share who are sick, so the healthy are `1 -
          prevalence`.
        zh: 兩群人弄反了。盛行率是有病的比例，健康的人是 `1 - prevalence`。
      - name: found-for-missed
        gives: my_npv(1 - sensitivity, specificity, prevalence)
        en: >-
          Your FN counts the sick who are found. The missed ones are the rest: `1 - sensitivity` of
          them.
        zh: 你的 FN 算的是被找到的病人。被漏掉的是其餘那些，占 `1 - sensitivity`。
      - name: not-divided
        gives: specificity * (1 - prevalence)
        en: >-
          That is TN as a share of everyone. Divide it by all who test negative: TN + FN.
        zh: >-
          這是 TN 占所有人的比例。請再除以所有檢查結果為陰性的人：TN + FN。
      - name: wrong-share-of-negatives
        gives: 1 - my_npv(sensitivity, specificity, prevalence)
        en: >-
          That is the share of all-clears that are wrong. Put TN on top, not FN.
        zh: >-
          這是「沒事」的結果當中，說錯的比例。分子要放 TN，不是 FN。
    hints:
      - en: >-
          Picture 1,000 people. How many are healthy and test negative? How many are sick and test
          negative?
        zh: 想像有 1,000 個人。健康而且結果是陰性的有幾人？有病卻得到陰性的又有幾人？
      - en: Those are TN and FN, and you want TN / (TN + FN). The 1,000 cancels out.
        zh: 這兩個數就是 TN 和 FN，你要的是 TN / (TN + FN)。1,000 會被約掉。
    explanation:
      en: >-
        Negative results come from the healthy who are cleared and the sick who are missed. At a prevalence of 2%, a test that finds nobody has a negative predictive value of 98%. For a rare
        disease, compare this figure with 1 − prevalence before you admire it.
      zh: 陰性的結果來自兩種人：被正確排除的健康者，和被漏掉的病人。盛行率是 2% 時，一個誰也找不到的檢查，陰性預測值仍有 98%。疾病很少見時，先把這個數字和「1 − 盛行率」比一比，再決定要不要佩服它。

  - name: screening-day
    title:
      en: A day of screening
      zh: 篩檢的一天
    task:
      en: >-
        An invented test has a sensitivity of 80% and a specificity of 95%. It screens 10,000
        people, of whom 1% have the disease. How many true alarms and false alarms does it raise,
        and what is its precision, as a fraction?
      zh: 某個虛構的檢查，敏感度是 80%，特異度是 95%。用它篩檢 10,000 人，其中 1% 有病。正確的警報和誤報各有幾次？精確率是多少（以比例表示）？
    answer: screening
    fields: [tp, fp, precision]
    starter: |
      screening = {"tp": ..., "fp": ..., "precision": ...}
    solution: |
      tp, fp = 100 * 0.80, 9900 * 0.05
      screening = {"tp": tp, "fp": fp, "precision": tp / (tp + fp)}
    mistakes:
      - name: false-alarms-from-everyone
        gives: >-
          [80, 500, 80 / 580]
        en: >-
          Very close. You took 5% of everyone, but only the 9,900 healthy people can have a false
          alarm.
        zh: 非常接近。你算的是所有人的 5%，但只有 9,900 個健康的人才可能被誤報。
      - name: fn-for-fp
        gives: >-
          [80, 20, 0.8]
        en: Those 20 are the sick who are missed, FN. False alarms come from the healthy.
        zh: 這 20 人是被漏掉的病人，也就是 FN。誤報來自健康的人。
      - name: false-alarms-from-sick
        gives: >-
          [80, 5, 80 / 85]
        en: >-
          You took 5% of the 100 sick. Specificity applies to the healthy, and there are far more of
          them.
        zh: 你算的是 100 個病人的 5%。特異度要用在健康的人身上，而他們的人數多得多。
      - name: sensitivity-specificity-swapped
        gives: >-
          [95, 1980, 95 / 2075]
        en: >-
          Sensitivity and specificity are swapped. The 80% applies to the sick, and the 95% to the
          healthy.
        zh: 敏感度和特異度對調了。80% 用在有病的人，95% 用在健康的人。
      - name: sensitivity-for-precision
        gives: >-
          [80, 495, 0.8]
        en: >-
          Both counts are right, but 0.8 is the sensitivity. Precision divides TP by all the alarms.
        zh: 兩個計數都對了，但 0.8 是敏感度。精確率是 TP 除以全部的警報。
      - name: tn-for-fp
        gives: >-
          [80, 9405, 80 / 9485]
        en: >-
          Those 9,405 are the healthy who are rightly cleared, TN. The false alarms are the other
          5%.
        zh: >-
          這 9,405 人是被正確排除的健康者，也就是 TN。誤報是其餘的 5%。
    hints:
      - en: First divide the 10,000 into the sick and the healthy.
        zh: 先把 10,000 人分成有病和健康兩群。
      - en: The test flags 80% of the first group, and 100% − 95% of the second.
        zh: 第一群有 80% 會被判為陽性，第二群則有 100% − 95%。
    explanation:
      en: >-
        Of 100 sick people, 80 are found. Of 9,900 healthy people, 495 are flagged. So 80 of 575
        alarms are real, about 14%. A small share of a large group outnumbers a large share of a
        small one.
      zh: 100 個病人中有 80 個被找到，9,900 個健康的人中有 495 個被誤報。所以 575 次警報裡只有 80 次是真的，大約 14%。一大群人的一小部分，比一小群人的大部分還多。
