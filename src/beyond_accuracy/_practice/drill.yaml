# The drill's words. Its blanks take their feedback from the exercises in exercises/.

# "Which metric" joins any task to any situation, so a task must not imply what its mistakes cost.
tasks:
  - en: In a factory, a model flags circuit boards that look faulty.
    zh: 工廠用模型挑出看起來有瑕疵的電路板。
  - en: At an online shop, a model flags orders that look fraudulent.
    zh: 網路商店用模型挑出疑似詐騙的訂單。
  - en: In an orchard, a model flags trees that look diseased.
    zh: 果園用模型挑出看起來生病的果樹。
  - en: At a waterworks, a model flags pumps that sound worn out.
    zh: 自來水廠用模型挑出聽起來已經磨損的幫浦。
  - en: At a port, a model flags crates of fruit that may have spoiled.
    zh: 港口用模型挑出可能已經腐壞的整箱水果。
  - en: At a bike rental, a model flags returned bicycles that look damaged.
    zh: 單車租借站用模型挑出歸還時看起來受損的單車。
  - en: At an insurer, a model flags claims that seem to contain an error.
    zh: 保險公司用模型挑出疑似有誤的理賠申請。
  - en: At a solar farm, a model flags panels that look cracked.
    zh: 太陽能電廠用模型挑出看起來有裂痕的面板。

situations:
  - right: recall
    share: [2, 12]
    en: >-
      About {share}% really are bad. Flagging a good one costs {cheap} coins, and letting a bad one
      through costs {dear:,}. Which metric best tracks the costly mistake?
    zh: 真正有問題的約占 {share}%。錯挑一個好的要損失 {cheap} 元，放過一個壞的要損失 {dear:,} 元。哪個指標最能反映代價高的那種錯誤？
    why:
      accuracy:
        en: >-
          Nearly all cases are good, so a model that flags nothing scores high while making every
          costly mistake.
        zh: 絕大多數都是好的，所以什麼都不挑的模型也能拿高分，代價高的錯誤卻一個也沒躲過。
      precision:
        en: >-
          Precision is lowered by false alarms, the cheap mistake here. It cannot see what gets
          through.
        zh: 拉低精確率的是誤報，而這裡誤報的代價很低。它看不到被放過的案例。
      recall:
        en: >-
          Misses are the costly mistake, and recall counts them. Report precision too, since
          flagging everything also gives perfect recall.
        zh: 代價高的是漏報，而召回率反映的正是它。精確率也要一併報告，因為全部都挑也能得到滿分的召回率。
      f1:
        en: F1 treats precision and recall alike. It can't know that a miss costs far more here.
        zh: F1 對精確率和召回率一視同仁，不會考慮這裡漏報的代價高得多。
  - right: precision
    share: [2, 12]
    en: >-
      About {share}% really are bad. Flagging a good one costs {dear:,} coins, and letting a bad one
      through costs {cheap}. Which metric best tracks the costly mistake?
    zh: 真正有問題的約占 {share}%。錯挑一個好的要損失 {dear:,} 元，放過一個壞的要損失 {cheap} 元。哪個指標最能反映代價高的那種錯誤？
    why:
      accuracy:
        en: Accuracy charges the same for both mistakes, and the many good cases drown out either.
        zh: 正確率把兩種錯誤看得一樣重，而且大量的好案例會把它們都淹沒。
      precision:
        en: >-
          False alarms are the costly mistake, and precision counts them. Report recall too, since
          one sure flag also gives perfect precision.
        zh: 代價高的是誤報，而精確率反映的正是它。召回率也要一併報告，因為只挑一個最有把握的，也能得到滿分的精確率。
      recall:
        en: Recall is lowered by misses, the cheap mistake here. It cannot see false alarms.
        zh: 拉低召回率的是漏報，而這裡漏報的代價很低。它看不到誤報。
      f1:
        en: F1 treats precision and recall alike. It can't know that a false alarm costs far more here.
        zh: F1 對精確率和召回率一視同仁，不會考慮這裡誤報的代價高得多。
  - right: f1
    share: [2, 12]
    en: >-
      About {share}% really are bad. Nobody has priced the mistakes yet. You want one number that stays
      low if the model misses a lot, and also if it cries wolf. Which metric suits?
    zh: 真正有問題的約占 {share}%。兩種錯誤的代價都還沒估算。你想用一個數字來評比：模型漏掉很多，或是經常誤報，它都要偏低。哪個指標合適？
    why:
      accuracy:
        en: With so few bad cases, a model can miss them all and keep a high accuracy.
        zh: 有問題的案例這麼少，就算全部漏掉，正確率依然很高。
      precision:
        en: >-
          It punishes crying wolf, but a model that flags one sure case and misses the rest scores
          100%.
        zh: 它會懲罰誤報；但只挑一個最有把握的、其餘全部漏掉，也能拿到 100%。
      recall:
        en: It punishes misses, but a model that flags everything scores 100%.
        zh: 它會懲罰漏報；但全部都挑的模型也能拿到 100%。
      f1:
        en: >-
          F1 is high only when precision and recall both are, and the many easy negatives cannot
          lift it.
        zh: 只有精確率和召回率都高，F1 才會高；再多容易判斷的陰性案例也抬不高它。
  - right: accuracy
    share: [46, 54]
    en: >-
      It sees only cases already under suspicion, and about {share}% really are bad. Either mistake
      costs {cheap} coins. Which metric best tracks the total cost per case?
    zh: 它只處理已經被懷疑的案例，其中真正有問題的約占 {share}%。不論哪一種錯誤，都要損失 {cheap} 元。哪個指標最能反映平均每個案例的損失？
    why:
      accuracy:
        en: >-
          Every mistake costs the same, so the cost follows the share of wrong answers. With classes
          of similar size, a lazy model cannot hide.
        zh: 每個錯誤的代價相同，所以損失就跟著答錯的比例走。兩個類別差不多大，偷懶的模型也無處可躲。
      precision:
        en: Precision leaves out the misses, which cost just as much here.
        zh: 精確率不計漏掉的案例，但這裡漏報的代價一樣高。
      recall:
        en: Recall leaves out the false alarms, which cost just as much here.
        zh: 召回率不計誤報，但這裡誤報的代價一樣高。
      f1:
        en: >-
          F1 gives no credit for clearing a good case, so two models with the same cost can get
          different F1 scores.
        zh: F1 不計正確排除的案例，所以損失相同的兩個模型，F1 可能不同。
