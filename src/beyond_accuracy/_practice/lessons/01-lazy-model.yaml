exercises:
  - name: majority-baseline
    title:
      en: Work out any majority baseline
      zh: 算出任何資料的多數類別基準
    task:
      en: >-
        `y_true` is an array of labels, with any number of classes. Return the accuracy that the
        lazy model would get on it, as a fraction between 0 and 1. You don't need to make any
        predictions. The first line is written for you: `np.unique` lists each class once, in
        `classes`, and how often each occurs, in `counts`.
      zh: >-
        `y_true` 是標籤的陣列，類別數不限。請回傳偷懶的模型在這份資料上的正確率，以 0 到 1 之間的比例表示。你不必真的做任何預測。第一行已經寫好了：`np.unique` 會把每個類別各列出一次，放進 `classes`，再把各自出現的次數放進 `counts`。
    answer: my_baseline
    starter: |
      def my_baseline(y_true):
          classes, counts = np.unique(y_true, return_counts=True)
          return ...
    solution: |
      def my_baseline(y_true):
          classes, counts = np.unique(y_true, return_counts=True)
          return counts.max() / counts.sum()
    cases:
      - y_true=["A"] * 8 + ["B"] * 2
      - y_true=["A"] * 3 + ["B"] * 9
      - y_true=["mel"] * 3 + ["bkl"] * 2 + ["nv"] * 4 + ["df"]
      - y_true=["nv"] * 5
    mistakes:
      - gives: np.unique(y_true, return_counts=True)[1].min() / len(y_true)
        en: That is the share of the rarest class. The lazy model answers the most common one.
        zh: 這是最少見那一類的占比。偷懶的模型回答的是最常見的類別。
      - gives: np.unique(y_true, return_counts=True)[1].max()
        en: >-
          That is how many answers the lazy model gets right. Accuracy is a share, so divide by the
          number of labels.
        zh: 這是偷懶的模型答對的「個數」。正確率是比例，還要除以標籤的總數。
      - gives: 1 / len(set(y_true))
        en: >-
          That is what random guessing scores. The lazy model does better by always picking the
          largest class.
        zh: 這是隨機亂猜的分數。偷懶的模型永遠挑最大的類別，所以分數更高。
      - gives: np.unique(y_true, return_counts=True)[1][0] / len(y_true)
        en: >-
          `np.unique` lists the classes in alphabetical order, so the first count need not be the
          largest.
        zh: >-
          `np.unique` 是依字母順序排列類別的，第一個計數不一定最大。
      - gives: np.mean(y_true == "A")
        en: You assumed that A is always the most common class. Let the counts decide.
        zh: 你假設最常見的類別一定是 A。請讓計數來決定。
    hints:
      - en: >-
          For three A and nine B, `counts` is `[3, 9]`. Which answer would the lazy model give, and
          how often would it be right?
        zh: 如果有 3 個 A、9 個 B，`counts` 就是 `[3, 9]`。偷懶的模型會回答哪一個？會答對幾次？
      - en: An array has the methods `.max()` and `.sum()`.
        zh: 陣列有 `.max()` 和 `.sum()` 兩個方法可以用。
    explanation:
      en: >-
        The lazy model is right exactly on the largest class, so it scores the largest count over
        the total. The baseline comes from the labels alone, so you can know it before you train
        anything.
      zh: 偷懶的模型只會答對最大的那個類別，所以分數是最大的計數除以總數。這個基準只由標籤決定，還沒訓練任何模型就能先算出來。

  - name: fewest-found
    title:
      en: What does 93% promise?
      zh: 93% 保證了什麼？
    task:
      en: >-
        Suppose a test set has 180 A and 20 B, and a model is 93% accurate on it. What is the
        smallest number of B that it could have found?
      zh: 假設測試集有 180 個 A、20 個 B，某個模型的正確率是 93%。它「最少」找到了幾個 B？
    answer: fewest_found
    starter: |
      fewest_found = ...
    solution: |
      wrong_answers = 200 * 7 / 100
      fewest_found = 20 - wrong_answers
    mistakes:
      - gives: 0.93 * 20
        en: >-
          You took 93% of the 20 B. But mistakes need not be spread evenly: they could all fall on
          B.
        zh: 你算的是 20 個 B 的 93%。但錯誤不一定平均分布，也可能全部落在 B 上。
      - gives: 14
        en: >-
          That is the number of wrong answers. If all of them are B, how many B are left to be
          found?
        zh: 這是答錯的個數。如果答錯的全都是 B，還剩幾個 B 是被找到的？
      - gives: 0
        en: A model that finds no B scores at most 90% here. To reach 93% it must find some.
        zh: 一個 B 都找不到的模型，在這裡最多只有 90%。要達到 93%，一定得找到一些。
      - gives: 13
        en: You allowed 7 wrong answers, but there are 200 images, not 100.
        zh: 你算成只答錯 7 個，但影像有 200 張，不是 100 張。
    hints:
      - en: How many of the 200 answers are wrong?
        zh: 200 個答案裡，有幾個是錯的？
      - en: In the worst case, every wrong answer is a B that was missed.
        zh: 最糟的情況下，每個錯誤都是一個被漏掉的 B。
    explanation:
      en: >-
        93% of 200 leaves 14 wrong answers. If all 14 are B, the model found just 6 of 20. If all
        are A, it found every B. The same 93% covers both models.
      zh: 200 張答對 93%，表示答錯 14 張。如果這 14 張都是 B，模型只找到 20 個裡的 6 個；如果都是 A，B 就全找到了。這兩個模型都是 93%。

quiz:
  - en: >-
      One card payment in 200 is a fraud. A vendor offers you a fraud detector that is "99%
      accurate". What do you make of that?
    zh: 每 200 筆刷卡交易有 1 筆是盜刷。廠商推銷一套「正確率 99%」的盜刷偵測系統，你怎麼看？
    options:
      - en: It catches about 99 of every 100 frauds.
        zh: 每 100 筆盜刷，它大約能抓到 99 筆。
        why:
          en: >-
            Accuracy counts all payments, and nearly all are honest. It does not say how many frauds
            are caught.
          zh: 正確率算的是所有交易，而絕大多數交易都是正常的。它沒有告訴你抓到了幾筆盜刷。
      - en: It must be useless, as it loses to the baseline.
        zh: 它一定沒有用，因為連基準都贏不了。
        why:
          en: >-
            It does lose to the 99.5% baseline, yet it might catch every fraud and query a few
            honest payments. You can't tell.
          zh: 它確實輸給 99.5% 的基準，但它也可能抓到了每一筆盜刷，只是多攔下幾筆正常交易。光看這個數字無法判斷。
      - en: It could be catching every fraud, or none.
        zh: 它可能每筆盜刷都抓到，也可能全沒抓到。
        right: true
        why:
          en: Always answering "honest" already scores 99.5%. Ask how many of the frauds it found.
          zh: 永遠回答「正常」就有 99.5% 了。該問的是：盜刷被找到了幾筆？
  - en: >-
      Team X's model scores 80% on ten classes of equal size. Team Y's scores 92% on data in which
      91% is one class. Which has stronger evidence that the model learned something?
    zh: 甲的模型在十個一樣大的類別上得到 80%；乙的模型得到 92%，但乙的資料有 91% 是同一類。誰比較能證明模型學到了東西？
    options:
      - en: X, which is far above its baseline
        zh: 甲，因為遠高於自己的基準
        right: true
        why:
          en: X's baseline is 10%, and it is 70 points above that. Y is one point above its own.
          zh: 甲的基準是 10%，高出了 70 個百分點；乙只比自己的基準高 1 個百分點。
      - en: Y, which makes far fewer mistakes
        zh: 乙，因為答錯的比例低得多
        why:
          en: >-
            Y's data gives away 91% for free. Scores on different data can't be compared as they
            stand.
          zh: 乙的資料本身就送了 91%。不同資料上的分數，不能直接拿來比。
      - en: Neither, as both are well above 50%
        zh: 差不多，因為兩人都遠高於 50%
        why:
          en: >-
            50% is the mark only for two classes of equal size. Here the baselines are 10% and 91%.
          zh: 只有兩個類別一樣大時，基準才是 50%。這裡的基準分別是 10% 和 91%。
  - en: >-
      A factory's model has not been changed, yet its accuracy rose from 90% in May to 97% in June.
      Faulty parts fell from 10% to 3% of output. What should you suspect?
    zh: 工廠的模型完全沒改過，正確率卻從五月的 90% 升到六月的 97%。同一期間，瑕疵品從 10% 降到 3%。你應該懷疑什麼？
    options:
      - en: The model learned from May's mistakes.
        zh: 模型從五月的錯誤中學到了東西。
        why:
          en: A model does not learn while it is being used. Only the data changed.
          zh: 模型在使用期間不會自己學習，改變的只有資料。
      - en: The model passes every part as good.
        zh: 模型把每個零件都判為良品。
        right: true
        why:
          en: >-
            In both months its accuracy equals the share of good parts, which is the mark of a lazy
            model. Count the faults it found.
          zh: 兩個月的正確率都剛好等於良品的占比，這正是偷懶模型的特徵。請數數看它找到幾個瑕疵品。
      - en: June's faults were easier to see.
        zh: 六月的瑕疵比較容易看出來。
        why:
          en: >-
            Possible, but the scores give no sign of it. A model that sees no fault at all gets
            exactly these two numbers.
          zh: 有可能，但從分數看不出來。完全看不到瑕疵的模型，也會得到一模一樣的兩個數字。
