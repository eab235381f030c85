guesses:
  - id: recap-metal-detector
    from: 05-recall
    en: A metal detector beeps at 45 of the 50 coins buried on a beach, and also at 105 bottle caps. What is its recall for coins?
    zh: 沙灘裡埋了 50 枚硬幣。金屬探測器找到其中 45 枚，另外也對 105 個瓶蓋發出警報。它對硬幣的召回率是多少？
    options:
      - en: 90%
        zh: 90%
        right: true
        why:
          en: Recall starts from the 50 real coins. The bottle caps play no part.
          zh: 召回率從真正的 50 枚硬幣出發，和瓶蓋無關。
      - en: 30%
        zh: 30%
        why:
          en: 45 of its 150 beeps were coins. That is its precision.
          zh: 150 次警報裡有 45 次是硬幣，這是精確率。
      - en: 10%
        zh: 10%
        why:
          en: That is the share that it missed. Recall is the share found.
          zh: 這是漏掉的比例；召回率是找到的比例。
    giveaways: []
  - id: hill-speed
    en: You cycle up a hill at 10 km/h, and back down the same road at 90 km/h. What is your average speed, in km/h?
    zh: 騎車上山時速 10 公里，原路下山時速 90 公里。全程的平均時速是幾公里？
    scale: {low: 10, high: 90}
    truth: 18
    why:
      en: Say the road is 9 km long. Up takes 54 minutes and down takes 6, so you ride 18 km in an hour.
      zh: 假設山路長 9 公里：上山花 54 分鐘，下山花 6 分鐘，一小時總共騎了 18 公里。
    giveaways: [18%]
  - id: f1-for-the-majority
    en: The lazy model answers A for 90 A and 10 B. Its F1 for B is 0. What is its F1 if A is taken as positive?
    zh: 90 張 A、10 張 B，偷懶的模型全部回答 A，它對 B 的 F1 是 0。如果改把 A 當成陽性，F1 是多少？
    scale: {low: 0, high: 100, step: 1, unit: "%"}
    truth: 95
    why:
      en: That is even higher than its accuracy. It finds every A, and 90% of its answers are right.
      zh: 比它的正確率還高。每張 A 它都找到了，而且說 A 的時候有九成是對的。

quiz:
  - id: impossible-f1
    en: >-
      A paper reports, for one class, precision 0.90, recall 0.40 and F1 0.65. What do you conclude?
    zh: 某篇論文報告某個類別的精確率 0.90、召回率 0.40、F1 0.65。你的結論是什麼？
    options:
      - en: It is fine, as F1 lies between the two.
        zh: 沒問題，F1 介於兩者之間。
        why:
          en: F1 must lie between them, but also nearer the lower. This is exactly halfway.
          zh: F1 不只要介於兩者之間，還要比較靠近低的那個。這個數字卻剛好在正中間。
      - en: The authors took the plain mean.
        zh: 作者算成了算術平均。
        right: true
        why:
          en: (0.90 + 0.40) / 2 is 0.65. The real F1 is 0.72 / 1.30, about 0.55.
          zh: (0.90 + 0.40) / 2 正是 0.65。真正的 F1 是 0.72 / 1.30，大約 0.55。
      - en: Many true negatives raised the F1.
        zh: 大量的真陰性抬高了 F1。
        why:
          en: F1 never sees TN. Precision and recall fix it completely.
          zh: F1 完全不看 TN，只要精確率和召回率確定，它就確定了。
  - id: costly-misses
    en: >-
      Model X has precision 0.9 and recall 0.5. Model Y has precision 0.5 and recall 0.9. Misses
      cost far more than false alarms. Which score ranks them as you want?
    zh: 模型 X 的精確率 0.9、召回率 0.5；模型 Y 的精確率 0.5、召回率 0.9。漏報的代價遠高於誤報。哪個分數能排出你要的順序？
    options:
      - en: F-beta with beta = 2
        zh: beta = 2 的 F-beta
        right: true
        why:
          en: A beta above 1 leans towards recall. Y scores 0.78 and X 0.55.
          zh: beta 大於 1 會偏重召回率。Y 得到 0.78，X 得到 0.55。
      - en: F-beta with beta = 1
        zh: beta = 1 的 F-beta
        why:
          en: That is F1, which treats precision and recall alike. Both models score 0.64.
          zh: 這就是 F1，它對精確率和召回率一視同仁，兩個模型都是 0.64。
      - en: F-beta with beta = 0.5
        zh: beta = 0.5 的 F-beta
        why:
          en: A beta below 1 leans towards precision, so it prefers X, which misses half the cases.
          zh: beta 小於 1 會偏重精確率，所以它會選漏掉一半案例的 X。
  - id: crack-detector
    en: >-
      95% of a plant's welds are sound. A report says "our crack detector has an F1 of 0.97". What
      should you ask first?
    zh: 某工廠 95% 的焊點是完好的。報告寫著「我們的裂痕偵測器 F1 達到 0.97」。你該先問什麼？
    options:
      - en: Which class was taken as positive?
        zh: 是以哪個類別為陽性？
        right: true
        why:
          en: >-
            With "sound" as positive, a detector that never finds a crack scores 0.97. For "cracked"
            it would score 0.
          zh: 如果以「完好」為陽性，從來找不到裂痕的偵測器也有 0.97；改以「裂痕」為陽性，它就是 0。
      - en: Is its precision far below its recall?
        zh: 精確率是不是遠低於召回率？
        why:
          en: It can't be. An F1 of 0.97 needs both to be above 0.94.
          zh: 不可能。F1 要達到 0.97，兩者都必須高於 0.94。
      - en: How many true negatives were there?
        zh: 真陰性總共有多少個？
        why:
          en: TN is not in F1's formula, so the answer would not change the score.
          zh: F1 的公式裡沒有 TN，不管答案是多少，分數都一樣。
