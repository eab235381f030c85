# Problems on part two, for worksheets and question banks. A stored seed depends on each `numbers`
# and on every `gives`, so add a new problem rather than change those.
#
# `numbers` is code that draws from `random`, and may set `table`. The texts are format strings
# over its names, and `right` and `gives` are expressions.

threshold:
  lesson: 10-thresholds
  numbers: |
    scores = sorted((n / 100 for n in random.sample(range(4, 98, 3), 12)), reverse=True)
    mel = sorted(random.sample(scores[:11], random.randint(5, 7)), reverse=True)
    threshold = random.choice(mel[1:-1])
    tp, flagged = mel.index(threshold) + 1, scores.index(threshold) + 1
    positives, target = len(mel), random.choice([0.45, 0.55, 0.65, 0.7, 0.75])
    needed = math.ceil(target * positives)
    highest = mel[needed - 1]
    table = [
        [localized("Score", "分數"), *(f"{score:.2f}" for score in scores)],
        [localized("Truth", "實際"), *("mel" if score in mel else "nv" for score in scores)],
    ]
  en: A model scores 12 lesions. A lesion is called mel if its score is at or above the threshold.
  zh: 模型為 12 個病灶打了分數。分數大於或等於門檻，就判為 mel。
  blanks:
    - topic: {en: Recall at a threshold, zh: 某個門檻下的召回率}
      en: Recall at a threshold of {threshold:.2f}
      zh: 門檻為 {threshold:.2f} 時的召回率
      right: tp / positives
      steps: TP / (TP + FN) = {tp} / {positives}
      mistakes:
        - &strict
          name: strict-threshold
          gives: (tp - 1) / positives
          en: You left out the lesion that is exactly on the threshold. It is called mel too.
          zh: 你漏算了分數剛好等於門檻的病灶，它也會被判為 mel。
        - name: precision-for-recall
          gives: tp / flagged
          en: You divided by the lesions called mel, which gives precision. Divide by the melanomas.
          zh: 你除以被判為 mel 的個數，算出來的是精確率。請除以黑色素瘤的個數。
        - name: recall-over-all-cases
          gives: tp / 12
          en: You divided by all 12 lesions. Recall is a share of the melanomas only.
          zh: 你除以全部 12 個病灶。召回率的分母只有黑色素瘤。
    - topic: {en: Precision at a threshold, zh: 某個門檻下的精確率}
      en: Precision at a threshold of {threshold:.2f}
      zh: 門檻為 {threshold:.2f} 時的精確率
      right: tp / flagged
      steps: TP / (TP + FP) = {tp} / {flagged}
      mistakes:
        - name: recall-for-precision
          gives: tp / positives
          en: You divided by the melanomas, which gives recall. Divide by the lesions called mel.
          zh: 你除以黑色素瘤的個數，算出來的是召回率。請除以被判為 mel 的個數。
        - <<: *strict
          gives: (tp - 1) / (flagged - 1)
    - topic: {en: A threshold for a target, zh: 達到要求的門檻}
      en: The highest threshold with a recall of at least {target:.0%}
      zh: 召回率至少 {target:.0%} 的最高門檻
      right: highest
      steps:
        en: the lowest score among the top {needed} of the {positives} melanomas
        zh: "{positives} 個黑色素瘤中第 {needed} 高的分數"
      mistakes:
        - name: rounded-down
          gives: mel[needed - 2]
          en: That finds one melanoma too few. Round the number to be found up, not down.
          zh: 這樣會少找到一個黑色素瘤。要找到的個數必須無條件進位。
        - name: finds-all
          gives: mel[-1]
          en: That finds every melanoma. A higher threshold still meets the target.
          zh: 這個門檻會找到所有的黑色素瘤，但更高的門檻也能達到要求。
        - name: target-as-threshold
          gives: target
          en: The target is a recall, not a threshold. Look at the melanomas' scores.
          zh: 題目要求的是召回率，不是門檻。請看黑色素瘤的分數。

prevalence:
  lesson: 11-prevalence
  numbers: |
    people, prevalence = 10_000 * random.randint(1, 4), random.randint(1, 6) / 100
    sensitivity, specificity = random.randint(70, 95) / 100, random.randint(80, 97) / 100
    sick = round(people * prevalence)
    healthy = people - sick
    tp, fp = round(sick * sensitivity), round(healthy * (1 - specificity))
    clinic = random.randint(15, 35) / 100
    found, false = clinic * sensitivity, (1 - clinic) * (1 - specificity)
  en: >-
    A test has a sensitivity of {sensitivity:.0%} and a specificity of {specificity:.0%}. It screens
    {people:,} people, of whom {prevalence:.0%} have the disease.
  zh: 某項檢查的敏感度是 {sensitivity:.0%}，特異度是 {specificity:.0%}。用它篩檢 {people:,} 人，其中 {prevalence:.0%} 有病。
  blanks:
    - topic: {en: False alarms in a screening, zh: 篩檢的誤報人數}
      en: The number of false alarms
      zh: 誤報的人數
      right: fp
      steps: "{healthy} × (1 − {specificity})"
      mistakes:
        - name: false-alarms-from-everyone
          gives: round(people * (1 - specificity))
          en: You took that share of everyone, but only the healthy can have a false alarm.
          zh: 你把比例乘在所有人身上，但只有健康的人才可能被誤報。
        - name: fn-for-fp
          gives: sick - tp
          en: Those are the sick who are missed, FN. False alarms come from the healthy.
          zh: 這是被漏掉的病人，也就是 FN。誤報來自健康的人。
        - name: tn-for-fp
          gives: healthy - fp
          en: Those are the healthy who are rightly cleared, TN. The rest of them are the false alarms.
          zh: 這是被正確排除的健康者，也就是 TN。其餘的健康者才是誤報。
        - name: sensitivity-specificity-swapped
          gives: round(healthy * (1 - sensitivity))
          en: Sensitivity applies to the sick. For the healthy, use specificity.
          zh: 敏感度是用在有病的人身上；健康的人要用特異度。
    - topic: {en: Precision in a screening, zh: 篩檢的精確率}
      en: Precision
      zh: 精確率
      right: tp / (tp + fp)
      steps: TP / (TP + FP) = {tp} / ({tp} + {fp})
      mistakes:
        - &sensitivity
          name: sensitivity-for-precision
          gives: sensitivity
          en: That is the sensitivity, a share of the sick. Precision is a share of the alarms.
          zh: 這是敏感度，分母是有病的人。精確率的分母是所有被判為陽性的人。
        - &ignored
          name: prevalence-ignored
          gives: sensitivity / (sensitivity + 1 - specificity)
          en: You left prevalence out, as if the sick and the healthy were equally many.
          zh: 你沒有用到盛行率，等於假設有病和沒病的人一樣多。
        - name: ratio-for-share
          gives: tp / fp
          en: You compared true alarms with false ones. Divide by all the alarms, TP + FP.
          zh: 你算的是 TP 與 FP 的比值。請除以全部的警報，也就是 TP + FP。
    - topic: {en: Precision at another prevalence, zh: 盛行率改變後的精確率}
      en: Precision in a clinic where {clinic:.0%} have the disease
      zh: 在 {clinic:.0%} 的人有病的診所裡，這項檢查的精確率
      right: found / (found + false)
      steps: "{clinic} × {sensitivity} / ({found:.4f} + (1 − {clinic}) × (1 − {specificity}))"
      mistakes:
        - name: precision-carried-over
          gives: tp / (tp + fp)
          en: That is the screening's precision. Precision moves with prevalence, so count again.
          zh: 這是篩檢時的精確率。精確率會隨盛行率改變，請重新計算。
        - *sensitivity
        - *ignored

interval:
  lesson: 12-how-sure
  numbers: |
    n = random.randint(20, 70)
    k, narrower = random.randint(n // 3, 3 * n // 4), random.randint(2, 5)
    # A resample finds j of the n with this chance, so these are the bootstrap's exact percentiles.
    chances = [math.comb(n, j) * k**j * (n - k) ** (n - j) / n**n for j in range(n + 1)]
    at = {
        share: round(next(j for j in range(n + 1) if sum(chances[: j + 1]) >= share / 100) / n, 3)
        for share in (0.5, 2.5, 5, 25, 50, 75, 95, 97.5, 99.5)
    }
    low, high = at[2.5], at[97.5]
    table = [
        [localized("Percentile", "百分位數"), *map(str, at)],
        [localized("Recall", "召回率"), *(f"{recall:.3f}" for recall in at.values())],
    ]
  en: >-
    A model finds {k} of {n} melanomas, each from a different patient. The table sums up its recall
    over many bootstrap resamples of them.
  zh: 模型在 {n} 個黑色素瘤中找到 {k} 個，它們各來自不同的病人。下表是用拔靴法重抽許多次之後，召回率的分布。
  blanks:
    - topic: {en: The lower end of an interval, zh: 信賴區間的下限}
      en: The lower end of the 95% interval
      zh: 95% 信賴區間的下限
      right: low
      steps: {en: the 2.5th percentile, zh: 第 2.5 百分位數}
      mistakes:
        - &tails
          name: five-percent-each-side
          gives: at[5]
          en: Leaving out 5% on each side gives a 90% interval. Share the 5% between the two sides.
          zh: 兩邊各去掉 5%，得到的是 90% 的區間。這 5% 要由兩邊平分。
        - &widest
          name: widest-range
          gives: at[0.5]
          en: That keeps the middle 99% of the resamples. Keep the middle 95%.
          zh: 這樣留下的是中間 99% 的結果，題目要的是中間的 95%。
    - topic: {en: The width of an interval, zh: 信賴區間的寬度}
      en: The width of the 95% interval, from end to end
      zh: 95% 信賴區間從下限到上限的寬度
      right: high - low
      steps: "{high:.3f} − {low:.3f}"
      mistakes:
        - <<: *tails
          gives: at[95] - at[5]
        - <<: *widest
          gives: at[99.5] - at[0.5]
        - name: half-width
          gives: (high - low) / 2
          en: That is the "give or take", which is half of the width.
          zh: 這是「正負多少」的那個數字，只有寬度的一半。
    - topic: {en: Cases for a narrower interval, zh: 縮小區間所需的案例數}
      en: Melanomas needed in all for 1/{narrower} of that interval's width, by the square root rule
      zh: 依平方根的規則，區間寬度要縮成 1/{narrower}，總共需要的黑色素瘤個數
      right: n * narrower**2
      steps: "{n} × {narrower}²"
      mistakes:
        - name: width-linear-in-cases
          gives: n * narrower
          en: The width shrinks only with the square root of the number of cases, so square the factor.
          zh: 寬度只和案例數的平方根成反比，所以倍數要平方。
        - name: extra-for-total
          gives: n * narrower**2 - n
          en: That is how many more are needed. The question asks for the total.
          zh: 這是還要增加的個數，題目問的是總數。
        - name: factor-for-total
          gives: narrower**2
          en: That is how many times as many are needed. Multiply it by the number that you have.
          zh: 這是需要的倍數，請再乘上現有的個數。
