exercises:
  - name: join-by-id
    title:
      en: Line up two files
      zh: 把兩個檔案對齊
    task:
      en: >-
        Your labels and your predictions were saved separately, in different orders. `true_ids` is
        the order of the labels; `y_pred` goes with `pred_ids`. Both hold the same ids, once each.
        Return the predictions in the labels' order.
      zh: 你的標籤和預測分別存檔，順序不一樣。`true_ids` 是標籤的順序，`y_pred` 則對應 `pred_ids`；兩邊的 id 相同，而且各出現一次。請把預測排成標籤的順序後回傳。
    answer: my_lined_up
    starter: |
      def my_lined_up(true_ids, pred_ids, y_pred):
          return ...
    solution: |
      def my_lined_up(true_ids, pred_ids, y_pred):
          prediction_for = dict(zip(pred_ids, y_pred, strict=True))
          return [prediction_for[name] for name in true_ids]
    cases:
      - true_ids=["a", "b", "c"], pred_ids=["c", "a", "b"], y_pred=["mel", "nv", "bcc"]
      - true_ids=["img2", "img10", "img1"], pred_ids=["img1", "img10", "img2"], y_pred=["nv", "df", "mel"]
      - true_ids=["y", "x"], pred_ids=["y", "x"], y_pred=["nv", "mel"]
    also_right:
      - "prediction_for = dict(zip(pred_ids, y_pred, strict=False))"
    random_case: |
      true_ids = [f"img{number}" for number in rng.choice(30, rng.integers(3, 7), replace=False)]
      pred_ids, y_pred = rng.permutation(true_ids), rng.choice(["bcc", "df", "mel", "nv"], len(true_ids))
    mistakes:
      - name: not-lined-up
        gives: y_pred
        en: >-
          The predictions are still in their own file's order. Scored like this they would raise no
          error, and a good model would look like chance.
        zh: 預測仍然是它原本檔案的順序。這樣拿去評分不會出現任何錯誤訊息，好模型卻會看起來像亂猜。
      - name: sorted-by-id
        gives: y_pred[np.argsort(pred_ids)]
        en: >-
          You sorted the predictions by id, which works only if the labels are sorted too. Follow
          `true_ids`, whatever its order.
        zh: 你把預測依 id 排序了，這只有在標籤也排好序時才行得通。不論 `true_ids` 是什麼順序，都要跟著它。
      - name: lookup-backwards
        gives: my_lined_up(pred_ids, true_ids, y_pred)
        en: >-
          Your look-up runs backwards. `y_pred` belongs with `pred_ids`; go through `true_ids` and
          find each id there.
        zh: 對照的方向反了。`y_pred` 是和 `pred_ids` 成對的；請逐一取出 `true_ids` 的 id，再到那裡去找。
    hints:
      - en: Build a dictionary from each id to its prediction.
        zh: 建立一個字典，由 id 查到它的預測。
      - en: Then look up every entry of `true_ids`, in order.
        zh: 再依序查出 `true_ids` 的每一項。
    explanation:
      en: >-
        Join by id, never by position. A dictionary also stops with a `KeyError` when an id is
        missing, which is far better than a plausible wrong score. `ba.read_predictions(path,
        truth=...)` joins two files in this way.
      zh: 永遠依 id 對齊，不要依位置。用字典還有一個好處：少了某個 id 時會引發 `KeyError`，這比一個看似合理的錯誤分數好得多。`ba.read_predictions(path, truth=...)` 就是這樣合併兩個檔案的。

  - name: chance-agreement
    title:
      en: What would shuffled rows score?
      zh: 順序被打亂會得幾分？
    task:
      en: >-
        In an invented test set, 80% of the cases are A and 20% are B. A model answers A for 70% of
        them and B for 30%. By accident its answers are shuffled before scoring. What accuracy do
        you expect, as a fraction?
      zh: 某個虛構的測試集有 80% 是 A、20% 是 B；模型的答案有 70% 是 A、30% 是 B。評分之前，這些答案的順序不小心被打亂了。你預期正確率是多少（以比例表示）？
    answer: chance_accuracy
    starter: |
      chance_accuracy = ...
    solution: |
      chance_accuracy = 0.8 * 0.7 + 0.2 * 0.3
    mistakes:
      - name: fair-coin
        gives: 0.5
        en: >-
          That is a fair coin. These answers still say A most of the time, and A is usually right,
          so they do better.
        zh: 這是擲公正硬幣的分數。這些答案大多仍然是 A，而 A 又通常是對的，所以分數會更高。
      - name: majority-baseline
        gives: 0.8
        en: >-
          That is the majority baseline, for always answering A. These answers say B three times in
          ten.
        zh: 這是永遠回答 A 的多數類別基準。這些答案每十次有三次是 B。
      - name: one-class-only
        gives: 0.56
        en: That counts the A that happen to be called A. Some B will happen to be called B too.
        zh: 你只算了 A 碰巧被判為 A 的情況，也會有一些 B 碰巧被判為 B。
      - name: label-shares-twice
        gives: 0.68
        en: That would be right if the answers were 80% A, like the labels. They are 70% A.
        zh: 如果答案和標籤一樣有 80% 是 A，這就對了；但答案只有 70% 是 A。
    hints:
      - en: >-
          After shuffling, a case's answer has nothing to do with its label. What share of all cases
          are A and also get the answer A?
        zh: 打亂之後，答案和標籤毫無關係。全部案例中，有多少比例「是 A，而且答案也是 A」？
      - en: Do the same for B, and add the two.
        zh: 對 B 也這樣算，再把兩者相加。
    explanation:
      en: >-
        0.8 × 0.7 + 0.2 × 0.3 = 0.62. That looks like a weak model, not like a bug. When your
        accuracy lands near this figure, check the order of the rows before you blame the network.
      zh: 0.8 × 0.7 + 0.2 × 0.3 = 0.62。這看起來像是模型不夠好，而不像程式有 bug。當你的正確率很接近這個數字時，先檢查資料的順序，再去怪模型。
