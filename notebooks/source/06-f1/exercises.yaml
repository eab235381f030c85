exercises:
  - name: f1
    title:
      en: Write F1
      zh: 寫出 F1
    task:
      en: >-
        Return the F1 of a precision and a recall, each a fraction between 0 and 1. If one is 0, so
        is F1. If both are, the formula gives 0/0: return `0`, as scikit-learn does, or `np.nan`.
      zh: 由精確率和召回率算出 F1，三者都是 0 到 1 之間的比例。其中一個是 0，F1 就是 0；如果兩者都是 0，公式會變成 0/0：請和 scikit-learn 一樣回傳 `0`，或回傳 `np.nan`。
    answer: my_f1
    starter: |
      def my_f1(precision, recall):
          return ...
    solution: |
      def my_f1(precision, recall):
          if precision + recall == 0:
              return 0
          return 2 * precision * recall / (precision + recall)
    cases:
      - precision=0.75, recall=0.5
      - precision=0.2, recall=0.9
      - precision=0.4, recall=0.4
      - precision=1.0, recall=0.05
      - precision=0.0, recall=0.4
    undefined_cases:
      - precision=0.0, recall=0.0
    also_right:
      - "if precision + precision == 0:"
      - "if recall + recall == 0:"
    random_case: |
      precision, recall = rng.permutation([rng.integers(1, 21), rng.integers(21) * (rng.random() < 0.8)]) / 20
    mistakes:
      - name: plain-mean
        gives: (precision + recall) / 2
        en: >-
          That is the plain mean, which lets a high number pay for a low one. F1 is the harmonic
          mean, and stays nearer the lower.
        zh: 這是算術平均，高的數字可以彌補低的。F1 是調和平均，會比較靠近低的那一個。
      - name: f1-parentheses
        gives: 2 * precision * recall / precision + recall
        en: >-
          The denominator has lost its parentheses, so you divided by precision alone and then added
          recall. Divide by `(precision + recall)`.
        zh: 分母少了括號，變成只除以精確率，再加上召回率。請除以 `(precision + recall)`。
      - name: f1-without-2
        gives: precision * recall / (precision + recall)
        en: >-
          You left out the 2, so this is half of F1. A quick check: when precision equals recall, F1
          equals them too.
        zh: 你漏了乘以 2，所以只有 F1 的一半。快速驗算：精確率等於召回率時，F1 也會等於它們。
      - name: geometric-mean
        gives: (precision * recall) ** 0.5
        en: >-
          That is the geometric mean. F1 is the harmonic mean, which is harder still on the lower
          number.
        zh: 這是幾何平均。F1 是調和平均，對偏低的數字更嚴格。
      - name: product-only
        gives: precision * recall
        en: That is only the product. Double it, and divide by the sum of the two.
        zh: 這只是兩者的乘積。還要乘以 2，再除以兩者的和。
      - name: f1-upside-down
        gives: (precision + recall) / (2 * precision * recall)
        en: The fraction is upside down. The product goes on top and the sum below.
        zh: 分子和分母顛倒了。乘積在上，總和在下。
      - name: undefined-for-one-zero
        gives: my_f1(precision, recall) if precision and recall else nan
        also:
          - my_f1(precision, recall) if precision else nan
          - my_f1(precision, recall) if recall else nan
        code_only: true
        en: >-
          You return `nan` when only one of the two is 0. Their sum is not 0 then, so F1 is defined:
          it is 0. Test the sum.
        zh: 只有其中一個是 0 時，你也回傳了 `nan`。這時兩者的和不是 0，F1 有定義，就是 0。請改成檢查兩者的和。
    hints:
      - en: F1 is twice the product, over the sum.
        zh: F1 是乘積的兩倍，除以兩者的和。
      - en: Put the sum in parentheses, and return early if it is 0.
        zh: 總和要加上括號；如果它是 0，就提早回傳。
    explanation:
      en: >-
        F1 is 2PR / (P + R). The product on top is what lets either number pull the score down to 0.
        When both are 0 the model has found nothing, and the formula from the counts gives 0 too.
      zh: F1 是 2PR / (P + R)。因為分子是乘積，任何一個數字都能把分數拉到 0。兩者都是 0 表示模型什麼也沒找到，這時用計數的公式算出來也是 0。

  - name: recall-needed
    title:
      en: Reach a target F1
      zh: 達到目標的 F1
    task:
      en: >-
        Suppose your model's precision is 0.9, and you can hold it there. What recall do you need
        for an F1 of 0.6? Use algebra, or try values in your own `my_f1`.
      zh: 假設模型的精確率是 0.9，而且能維持不變。召回率要多少，F1 才會達到 0.6？你可以解方程式，也可以用自己寫的 `my_f1` 試試不同的值。
    answer: recall_needed
    starter: |
      recall_needed = ...
    solution: |
      recall_needed = 0.6 * 0.9 / (2 * 0.9 - 0.6)
    measures: |
      recall = np.float64(answer + 0.0)
      f1 = 2 * 0.9 * recall / (0.9 + recall)
    mistakes:
      - name: f1-without-2
        when: abs(recall - 1.8) < 0.005
        gives: 1.8
        en: >-
          No recall can exceed 1. You solved the formula without its 2.
        zh: >-
          召回率不可能超過 1。你解的公式少了 2。
      - name: percentage
        when: not 0 <= recall <= 1
        gives: 45
        en: >-
          A recall is a fraction between 0 and 1, not a percentage: write 0.25 for 25%.
        zh: >-
          召回率是 0 到 1 之間的比例，不是百分比：25% 請寫成 0.25。
      - name: plain-mean
        when: abs(recall - 0.3) < 0.001
        gives: 0.3
        en: >-
          That makes the plain mean 0.6, but F1 only {f1:.2f}. F1 stays nearer the lower number, so
          recall must be higher.
        zh: >-
          這樣算術平均是 0.6，F1 卻只有 {f1:.2f}。F1 比較靠近低的那個數字，所以召回率還得更高。
      - name: recall-equals-f1
        when: abs(recall - 0.6) < 0.001
        gives: 0.6
        en: >-
          That gives an F1 of {f1:.2f}, more than you need. F1 lies between the two numbers, so
          recall can be lower than 0.6.
        zh: >-
          不需要這麼高，這樣 F1 會是 {f1:.2f}。F1 介於兩個數字之間，所以召回率可以低於 0.6。
      - name: product-only
        when: abs(recall - 0.6 / 0.9) < 0.005
        gives: 0.6 / 0.9
        en: >-
          That makes the product 0.6, but F1 {f1:.2f}, so go lower. F1 doubles the product and
          divides it by the sum.
        zh: >-
          這樣是乘積等於 0.6，F1 卻是 {f1:.2f}，所以召回率要再低一些。F1 還要把乘積乘以 2，再除以兩者的和。
      - name: too-low
        when: recall < recall_needed - 0.001
        gives: 0.4
        en: >-
          A recall of {recall:g} gives an F1 of {f1:.3f}, short of 0.6. Try a higher one.
        zh: >-
          召回率是 {recall:g} 時，F1 是 {f1:.3f}，還不到 0.6。請試試更高的值。
      - name: too-high
        when: recall > recall_needed + 0.001
        gives: 0.5
        en: >-
          A recall of {recall:g} gives an F1 of {f1:.3f}, more than you need. Try a lower one.
        zh: >-
          召回率是 {recall:g} 時，F1 是 {f1:.3f}，超過了 0.6。請試試更低的值。
    hints:
      - en: >-
          F1 lies between precision and recall, nearer the lower. So the answer is between 0.3 and
          0.6.
        zh: F1 介於精確率和召回率之間，而且靠近低的一邊，所以答案在 0.3 到 0.6 之間。
      - en: Multiply out 2 × 0.9 × R = 0.6 × (0.9 + R).
        zh: 把 2 × 0.9 × R = 0.6 × (0.9 + R) 展開。
    explanation:
      en: >-
        1.8R = 0.54 + 0.6R, so R = 0.45. Precision is 0.30 above the target, yet that buys only 0.15
        of slack in recall.
      zh: 1.8R = 0.54 + 0.6R，所以 R = 0.45。精確率比目標高出 0.30，卻只能讓召回率比目標低 0.15。
