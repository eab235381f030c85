guesses:
  - id: random-in-proportion
    en: Another model never looks either. It answers at random, A nine times in ten and B once, to match the 90 A and 10 B. What is its accuracy, on average?
    zh: 另一個模型同樣不看影像。它配合 90 張 A、10 張 B 的比例隨機作答：十次有九次說 A，一次說 B。平均來說，它的正確率是多少？
    scale: {low: 0, high: 100, step: 1, unit: "%"}
    truth: 82
    why:
      en: It gets nine in ten of the 90 A, and one in ten of the 10 B, which makes 81 + 1. Without looking, nothing beats always answering the most common class.
      zh: 90 張 A 答對九成，10 張 B 答對一成，合計 81 + 1 張。只要不看影像，就沒有比「永遠回答最常見的類別」更高分的做法。
  - id: melanomas-found
    en: The CNN is <<report.accuracy:.0%>> accurate. The test set has <<mel.tp + mel.fn>> images of melanoma. How many of them does it find?
    zh: CNN 的正確率是 <<report.accuracy:.0%>>。測試集裡有 <<mel.tp + mel.fn>> 張黑色素瘤的影像，它找得到幾張？
    scale: {low: 0, high: <<mel.tp + mel.fn>>}
    truth: <<mel.tp>>
    why:
      en: That is <<mel.recall:.0%>> of them. Of all its right answers, <<nv.tp / report.matrix.trace():.0%>> are ordinary moles.
      zh: 只找到 <<mel.recall:.0%>>。它答對的影像裡，有 <<nv.tp / report.matrix.trace():.0%>> 都是一般的痣。

quiz:
  - id: fraud-detector
    en: >-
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
  - id: two-teams
    en: >-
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
  - id: factory-accuracy-rose
    en: >-
      A factory's model has not been changed, yet its accuracy rose from 90% in May to 97% in June.
      Faulty parts fell from 10% to 3% of output. What should you suspect?
    zh: 工廠的模型完全沒改過，正確率卻從五月的 90% 升到六月的 97%。同一期間，瑕疵品從 10% 降到 3%。你應該懷疑什麼？
    options:
      - en: The model learned from May's mistakes.
        zh: 模型從五月的錯誤中學到了東西。
        why:
          en: The model was not changed, so it learned nothing. Only the data changed.
          zh: 模型沒有改過，也就沒有學到東西，改變的只有資料。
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
