exercises:
  - name: split-by-lesion
    title:
      en: Split without leaking
      zh: 切分資料，不留洩漏
    task:
      en: >-
        `lesion_ids` gives the lesion that each image shows. Return an array with `True` for each
        test image and `False` for the rest. About a quarter of the images should go to the test
        set, and no lesion may be on both sides. Many answers are right.
      zh: >-
        `lesion_ids` 是每張影像所屬的病灶。請回傳一個陣列：測試影像是 `True`，其餘是 `False`。大約四分之一的影像要進入測試集，而且同一個病灶不能同時出現在兩邊。正確答案不只一種。
    answer: my_split
    starter: |
      def my_split(lesion_ids):
          return ...
    solution: |
      def my_split(lesion_ids):
          lesions = np.random.default_rng(0).permutation(np.unique(lesion_ids))
          return np.isin(lesion_ids, lesions[: len(lesions) // 4])
    cases:
      - lesion_ids=np.repeat(np.arange(500), 3)
      - lesion_ids=np.arange(900) % 601
    also_right:
      - "lesions = np.random.default_rng(1).permutation(np.unique(lesion_ids))"
      - "return np.isin(lesion_ids, lesions[:len(lesions) // 5])"
    random_case: |
      lesions = rng.choice(9000, 600, replace=False)
      lesion_ids = rng.permutation(np.repeat(lesions, rng.integers(1, 4, 600)))
    measures: |
      is_test = np.array(answer, dtype=float)
      is_mask = is_test.shape == lesion_ids.shape and set(is_test) <= {0, 1}
      if is_mask:
          shared = len(np.intersect1d(lesion_ids[is_test == 1], lesion_ids[is_test == 0]))
          share = is_test.mean()
    mistakes:
      - name: not-a-mask
        when: not is_mask
        gives: np.unique(lesion_ids)[::4]
        en: >-
          Return one `True` or `False` for each image. If you have a list of test lesions, `np.isin`
          turns it into that.
        zh: 每張影像都要有一個 `True` 或 `False`。如果你已經有測試病灶的清單，可以用 `np.isin` 來轉換。
      - name: split-by-image
        when: shared > 0
        gives: np.arange(len(lesion_ids)) % 4 == 0
        en: >-
          You split the images, not the lesions. In the first case marked ✗, {shared} lesions have
          images on both sides. Choose lesions first, then take all their images.
        zh: 你切分的是影像，不是病灶。在第一組標著 ✗ 的輸入裡，有 {shared} 個病灶的影像同時出現在兩邊。請先挑病灶，再取出它們全部的影像。
      - name: mask-reversed
        when: share > 0.65
        gives: ~my_split(lesion_ids)
        en: >-
          Nothing leaks, but {share:.0%} of the images are `True`. `True` marks the test set, which
          is the smaller part.
        zh: 沒有洩漏，但有 {share:.0%} 的影像是 `True`。`True` 代表測試集，應該是比較小的那一份。
      - name: wrong-share
        when: not 0.15 <= share <= 0.35
        gives: lesion_ids % 2 == 0
        en: >-
          Nothing leaks, but the test set has {share:.0%} of the images. Aim for about 25%, by
          taking a quarter of the lesions.
        zh: 沒有洩漏，但測試集占了 {share:.0%} 的影像。請取四分之一的病灶，讓比例接近 25%。
    hints:
      - en: Make the choice among lesions, not images. `np.unique` lists each lesion once.
        zh: 要挑的是病灶，不是影像。`np.unique` 會把每個病灶各列出一次。
      - en: >-
          Shuffle that list and keep its first quarter. Then ask of each image whether its lesion
          was kept.
        zh: 把這份清單打亂，留下前四分之一；再逐一檢查每張影像的病灶有沒有被留下。
    explanation:
      en: >-
        Draw lesions, and let each image follow its lesion. The test set's size is then only roughly
        a quarter, which is a small price for an honest score. scikit-learn's `GroupShuffleSplit`
        does the same job.
      zh: 抽的是病灶，影像則跟著自己的病灶走。測試集的大小因此只會「接近」四分之一，但分數不會因為洩漏而虛高。scikit-learn 的 `GroupShuffleSplit` 做的就是這件事。

  - name: best-epoch
    title:
      en: When should training have stopped?
      zh: 訓練該在什麼時候停下來？
    task:
      en: >-
        `loss` and `val_loss` hold one value for each epoch. Return the epoch after which the
        network looked best on images that it was not trained on. Count from 1, as Keras does when
        it prints.
      zh: >-
        `loss` 和 `val_loss` 記錄了每個 epoch 的損失。請回傳在哪一個 epoch 結束時，模型在「沒拿來訓練的影像」上表現最好。和 Keras 印出來的一樣，從 1 開始數。
    answer: my_best_epoch
    starter: |
      def my_best_epoch(loss, val_loss):
          return ...
    solution: |
      def my_best_epoch(loss, val_loss):
          return np.argmin(val_loss) + 1
    cases:
      - loss=[1.1, 0.9, 0.7, 0.5, 0.3], val_loss=[1.0, 0.9, 0.8, 0.9, 1.2]
      - loss=[1.2, 0.9, 0.8, 0.6], val_loss=[1.1, 0.9, 1.0, 0.7]
      - loss=[0.8, 0.5, 0.2], val_loss=[0.9, 1.3, 1.1]
    random_case: |
      n = rng.integers(3, 10)
      loss = np.sort(rng.choice(np.arange(10, 150), n, replace=False))[::-1] / 100
      val_loss = rng.choice(np.arange(60, 150), n, replace=False) / 100
    mistakes:
      - name: training-loss
        gives: np.argmin(loss) + 1
        en: >-
          You chose by training loss, which keeps falling even while the network is only memorising.
          Use the validation loss.
        zh: 你是依訓練損失來選的；就算模型只是在死背，它也會繼續下降。請改看驗證損失。
      - name: counted-from-0
        gives: np.argmin(val_loss)
        en: You found the right place, but positions count from 0 and epochs from 1.
        zh: 位置找對了，但陣列的位置從 0 開始數，epoch 從 1 開始數。
      - name: worst-epoch
        gives: np.argmax(val_loss) + 1
        en: That is the worst epoch. Loss is a penalty, so lower is better.
        zh: 這是最差的 epoch。損失是一種懲罰，越低越好。
      - name: min-for-argmin
        gives: np.min(val_loss)
        en: That is the lowest loss itself. The task asks in which epoch it came.
        zh: 這是最低的損失值本身；題目問的是它出現在第幾個 epoch。
      - name: first-rise
        gives: np.argmax(np.diff(val_loss) > 0) + 1
        en: >-
          You stopped at the first rise. Validation curves are bumpy and can fall again, so look at
          all the epochs.
        zh: 你在第一次上升時就停了。驗證曲線常有起伏，之後還可能再下降，請看完所有的 epoch。
    hints:
      - en: Only one of the two arrays comes from images that never changed a weight.
        zh: 兩個陣列中，只有一個來自從未用來調整權重的影像。
      - en: >-
          `np.argmin` gives the position of the smallest value, counting from 0.
        zh: >-
          `np.argmin` 會給出最小值的位置，從 0 開始數。
    explanation:
      en: >-
        The best epoch has the lowest validation loss. After it, a falling training loss is
        overfitting. Keras can stop for you, with `keras.callbacks.EarlyStopping`. Note that this
        choice is made on the validation set, never the test set.
      zh: 最好的 epoch 是驗證損失最低的那一個；在那之後訓練損失繼續下降，就是過度擬合。Keras 的 `keras.callbacks.EarlyStopping` 可以自動幫你停下來。注意，這個選擇要在驗證集上做，絕不能用測試集。
