guesses:
  - id: recap-smoke-alarm
    from: 02-four-outcomes
    en: A smoke alarm looks for fire. Burnt toast sets it off. Which outcome is that?
    zh: 煙霧警報器要偵測的是火災，結果吐司烤焦也讓它響了。這是哪一種結果？
    options:
      - en: A false negative
        zh: 偽陰性
        why:
          en: The second word is what the alarm said, and it said "fire", which is positive.
          zh: 名稱的後半是警報器說了什麼，而它說的是「有火災」，也就是陽性。
      - en: A false positive
        zh: 偽陽性
        right: true
        why:
          en: It said positive, and that was false. It is a false alarm.
          zh: 它說陽性，而且說錯了，也就是誤報。
      - en: A true positive
        zh: 真陽性
        why:
          en: There was smoke, but the positive class is fire, and there was none.
          zh: 確實有煙，但陽性類別是火災，而火災並沒有發生。
  - id: mel-or-not-accuracy
    en: Over seven classes the CNN is <<report.accuracy:.0%>> accurate, and it misses <<1 - mel.recall:.0%>> of the melanomas. Mark the very same answers only on "melanoma or not?". What is its accuracy now?
    zh: CNN 在七個類別上的正確率是 <<report.accuracy:.0%>>，而且漏掉了 <<1 - mel.recall:.0%>> 的黑色素瘤。同一批答案，如果只看「是不是黑色素瘤」有沒有答對，正確率會是多少？
    scale: {low: 0, high: 100, step: 1, unit: "%"}
    truth: <<100 * mel.accuracy:.0f>>
    why:
      en: It goes up. Its <<mel.tn:,>> true negatives swamp its <<mel.fn>> misses.
      zh: 不降反升，因為 <<mel.tn:,>> 個真陰性把 <<mel.fn>> 個漏報淹沒了。
    giveaways: ["<<mel.accuracy:.1%>>"]

quiz:
  - id: fair-headline
    en: For which of these tasks is accuracy a fair headline number?
    zh: 下列哪一項任務，適合用正確率當作主要的指標？
    options:
      - en: Spotting the rare cracked wheel on a passing train
        zh: 從駛過的列車上找出少見的龜裂車輪
        why:
          en: Cracks are rare and a miss is grave. "No crack" would score nearly 100%.
          zh: 裂痕很少見，漏掉的後果又很嚴重。永遠回答「沒有裂痕」就有將近 100%。
      - en: Telling left shoes from right shoes on a conveyor belt
        zh: 分辨輸送帶上的鞋子是左腳還是右腳
        right: true
        why:
          en: >-
            The classes are the same size, and either mistake costs the same. Both tests are passed.
          zh: 兩個類別一樣多，兩種錯誤的代價也相同，兩個條件都符合。
      - en: Sorting a half-poisonous basket of mushrooms for dinner
        zh: 一籃野菇有一半有毒，要挑出能吃的
        why:
          en: >-
            The classes are balanced, but the mistakes are not: one wastes a mushroom and the other
            poisons you.
          zh: 類別雖然平衡，錯誤的代價卻不同：一種只是浪費一朵菇，另一種會讓人中毒。
  - id: same-accuracy
    en: Two models are both 88% accurate on the same 500 lesions. What must they have in common?
    zh: 兩個模型在同樣的 500 個病灶上，正確率都是 88%。它們一定有什麼共同點？
    options:
      - en: The number of melanomas missed
        zh: 漏掉的黑色素瘤一樣多
        why:
          en: One could have 60 misses and the other 60 false alarms. Accuracy sees only the sum.
          zh: 可能一個漏掉 60 個，另一個誤報 60 次。正確率只看得到兩者的和。
      - en: The lesions that they get wrong
        zh: 答錯的是同一批病灶
        why:
          en: Each gets 60 wrong, but these could be 60 entirely different lesions.
          zh: 兩者都答錯 60 個，但可能是完全不同的 60 個。
      - en: The sum of their FP and FN
        zh: FP 與 FN 的和一樣大
        right: true
        why:
          en: Each has 60 wrong answers. How those divide into false alarms and misses is left open.
          zh: 兩者都答錯 60 個；至於其中幾個是誤報、幾個是漏報，正確率並沒有說。
  - id: five-flowers
    en: >-
      A model sorts five equally common flowers and gets 60% right. A colleague scores each flower
      against the rest, averages the five accuracies, and reports 84%. What happened?
    zh: 模型要分辨五種一樣常見的花，答對了 60%。同事把每種花各自「一對其餘」算出正確率，再把五個數字平均，得到 84%。這是怎麼回事？
    options:
      - en: Averaging corrected for class imbalance.
        zh: 平均的做法修正了類別不平衡。
        why:
          en: The five flowers are equally common, so there was nothing to correct.
          zh: 五種花一樣常見，沒有什麼需要修正的。
      - en: Wrong answers were credited as TN.
        zh: 答錯的案例也被算成了 TN。
        right: true
        why:
          en: >-
            Each wrong answer involves two flowers and is a TN for the other three. The model's
            accuracy is still 60%.
          zh: 每個錯誤只牽涉兩種花，對另外三種來說都是 TN。模型的正確率仍然是 60%。
      - en: There is a slip in the arithmetic.
        zh: 計算過程中有地方算錯了。
        why:
          en: >-
            The arithmetic is right: 1 − 0.4 × 2/5 = 84%. It just answers five easier questions.
          zh: 計算沒有錯：1 − 0.4 × 2/5 = 84%。只是它回答的是五個比較簡單的問題。
