guesses:
  - id: recap-parcels
    from: 03-accuracy
    en: Of 1,000 parcels, 40 arrive damaged. A model that looks for damage is 95% accurate. How does it compare with the majority baseline?
    zh: 1,000 件包裹裡有 40 件破損。某個偵測破損的模型，正確率是 95%。它和多數類別基準比起來如何？
    options:
      - en: It is below the baseline.
        zh: 比基準低。
        right: true
        why:
          en: Always answering "undamaged" is right 960 times, which is 96%.
          zh: 永遠回答「沒破損」就能答對 960 件，也就是 96%。
      - en: It is a little above it.
        zh: 比基準高一點。
        why:
          en: The baseline is the share of the largest class, and 960 of 1,000 are undamaged.
          zh: 基準是最大類別的占比，而 1,000 件裡有 960 件沒破損。
      - en: It is far above it.
        zh: 比基準高很多。
        why:
          en: The baseline is 50% only when two classes are the same size.
          zh: 只有兩個類別一樣大時，基準才是 50%。
  - id: worst-alarms
    en: A model is 95% accurate, and it does sometimes say "melanoma". At the very worst, what share of those alarms are real?
    zh: 某個模型的正確率是 95%，而且它有時候會說「黑色素瘤」。在最糟的情況下，這些警報有多少是真的？
    scale: {low: 0, high: 100, step: 1, unit: "%"}
    truth: 0
    why:
      en: Take 100 lesions with 2 melanomas. Miss both, raise 3 false alarms, and you are 95% accurate without one real alarm.
      zh: 假設 100 個病灶裡有 2 個黑色素瘤。兩個都漏掉，再誤報 3 次，正確率就是 95%，卻沒有一次警報是真的。
    giveaways: []
  - id: precision-of-silence
    en: The lazy model never says "melanoma", so it has never raised a false alarm. What is its precision?
    zh: 偷懶的模型從來不說「黑色素瘤」，所以一次也沒有誤報過。它的精確率是多少？
    options:
      - en: 100%
        zh: 100%
        why:
          en: None of its alarms was wrong, but none was right either.
          zh: 它的警報沒有一次是錯的，但也沒有一次是對的。
      - en: 0%
        zh: 0%
        why:
          en: Programs often print 0 here. But 0% would mean that it raised alarms, and all were false.
          zh: 程式在這裡常會印出 0。但 0% 的意思是「有發出警報，而且全是誤報」。
      - en: Neither
        zh: 都不是
        right: true
        why:
          en: TP and FP are both 0, and 0 ÷ 0 has no value. We will come back to what a program does about that.
          zh: TP 和 FP 都是 0，而 0 ÷ 0 沒有答案。程式會怎麼處理，等一下就會看到。
    giveaways: [{en: undefined, zh: 未定義}]

quiz:
  - id: what-precision-tells
    en: >-
      A model has 80% precision for mel, and it has just flagged a lesion. What does the 80% tell
      you?
    zh: 某個模型對 mel 的精確率是 80%，它剛把一個病灶判為 mel。這個 80% 告訴你什麼？
    options:
      - en: It flags about 8 in 10 of all melanomas.
        zh: 每 10 個黑色素瘤，它大約能找出 8 個。
        why:
          en: >-
            That starts from the true melanomas. Precision starts from the flags, and says nothing
            about the melanomas left unflagged.
          zh: 這是從真正的黑色素瘤出發。精確率是從警報出發，看不出有多少黑色素瘤沒被找到。
      - en: About 8 in 10 of its flags are melanomas.
        zh: 它每 10 次警報，大約 8 次是黑色素瘤。
        right: true
        why:
          en: >-
            Precision is TP / (TP + FP): of the lesions called mel, the share that truly are.
          zh: 精確率是 TP / (TP + FP)：被判為 mel 的病灶裡，真的是 mel 的比例。
      - en: It labels about 8 in 10 of all lesions correctly.
        zh: 每 10 個病灶，它大約能正確判斷其中 8 個。
        why:
          en: That is accuracy, which also counts the lesions that were not flagged.
          zh: 這是正確率，連沒被判為 mel 的病灶也算在內。
  - id: two-alarms
    en: >-
      A test set holds 50 melanomas. A model flags just two lesions, and both are melanomas. What is
      its precision?
    zh: 測試集裡有 50 個黑色素瘤。模型只把兩個病灶判為黑色素瘤，兩個都真的是黑色素瘤。它的精確率是多少？
    options:
      - en: 100%, although it missed 48
        zh: 100%，儘管漏掉了 48 個
        right: true
        why:
          en: >-
            Both alarms were true: 2 / 2. Precision cannot see misses, so a very timid model can max
            it out.
          zh: 兩次警報都是對的：2 / 2。精確率看不到漏掉的案例，所以非常保守的模型也能拿滿分。
      - en: 4%, since it found 2 of the 50
        zh: 4%，因為 50 個只找到 2 個
        why:
          en: >-
            2 / 50 is the share of melanomas found. Precision divides by the alarms, and there were
            only two.
          zh: 2 / 50 是黑色素瘤被找到的比例。精確率的分母是警報次數，而警報只有兩次。
      - en: Undefined, since FP is zero
        zh: 未定義，因為 FP 是 0
        why:
          en: >-
            The denominator is TP + FP = 2. Precision is undefined only when there are no alarms at
            all.
          zh: 分母是 TP + FP = 2。只有完全沒有警報時，精確率才未定義。
  - id: more-harmless-moles
    en: >-
      You add 1,000 harmless moles to the test set, and the model rightly calls them all "not mel".
      What happens to its precision for mel?
    zh: 你在測試集加入 1,000 顆良性的痣，模型全都正確判為「不是 mel」。它對 mel 的精確率會怎麼變？
    options:
      - en: It rises, with more right answers.
        zh: 上升，因為答對的變多了。
        why:
          en: Accuracy rises. But the new right answers are all TN, which precision never reads.
          zh: 上升的是正確率。新增的答對案例都是 TN，而精確率不看 TN。
      - en: It falls, as mel is now rarer.
        zh: 下降，因為 mel 變得更少見。
        why:
          en: It would fall if some of the new moles were flagged. None was, so FP has not changed.
          zh: 如果新加入的痣有些被誤報，它確實會下降；但這次一個也沒有，FP 沒變。
      - en: It stays, as no alarm was added.
        zh: 不變，因為警報沒有增加。
        right: true
        why:
          en: Only TN grew. TP and FP are as they were, and so is TP / (TP + FP).
          zh: 增加的只有 TN。TP 和 FP 都沒變，TP / (TP + FP) 自然也不變。
