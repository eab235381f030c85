exercises:
  - name: resample-lesions
    title:
      en: Score one resample of lesions
      zh: 重抽一次病灶，算出分數
    task:
      en: >-
        For each test image, `right` is 1 if the model got it right, and `lesion_ids` names its
        lesion. `drawn` is one bootstrap resample of the lesions, so some appear twice and some not
        at all. Return the accuracy over the images of that resample.
      zh: 對每張測試影像，`right` 是 1 表示模型答對，`lesion_ids` 是它所屬的病灶。`drawn` 是對病灶用拔靴法重抽一次的結果，所以有的病灶出現兩次，有的沒出現。請回傳這次重抽裡，所有影像的正確率。
    answer: my_resampled_accuracy
    starter: |
      def my_resampled_accuracy(right, lesion_ids, drawn):
          return ...
    solution: |
      def my_resampled_accuracy(right, lesion_ids, drawn):
          return np.concatenate([right[lesion_ids == lesion] for lesion in drawn]).mean()
    cases:
      - right=[1, 1, 0, 0, 1], lesion_ids=[0, 0, 0, 1, 2], drawn=[0, 0, 1]
      - right=[0, 1, 0, 1, 1], lesion_ids=[0, 1, 0, 2, 3], drawn=[3, 0, 3, 3]
      - right=[1, 0, 0], lesion_ids=[0, 1, 1], drawn=[1, 0]
    random_case: |
      lesions = rng.choice(9, rng.integers(2, 5), replace=False)
      lesion_ids = rng.permutation(np.repeat(lesions, rng.integers(1, 4, len(lesions))))
      right, drawn = rng.integers(0, 2, len(lesion_ids)), rng.choice(lesions, len(lesions))
    mistakes:
      - name: without-replacement
        gives: right[np.isin(lesion_ids, drawn)].mean()
        en: >-
          You counted each drawn lesion once. The bootstrap draws with replacement: a lesion drawn
          twice brings its images twice.
        zh: 你把每個抽到的病灶都只算了一次。拔靴法是抽後放回：被抽到兩次的病灶，它的影像就要算兩次。
      - name: lesions-as-positions
        gives: right[drawn].mean()
        en: >-
          You used `drawn` as positions of images. Its entries are lesions, and each brings all of
          its images.
        zh: 你把 `drawn` 當成影像的位置了。它裡面是病灶，每個病灶要帶著自己所有的影像。
      - name: mean-of-lesions
        gives: np.mean([right[lesion_ids == lesion].mean() for lesion in drawn])
        en: >-
          You averaged the lesions' own accuracies, so one image can count as much as three. Pool
          the images, then divide once.
        zh: 你把各病灶自己的正確率拿來平均，這樣一張影像的份量可能等於三張。請先把影像合在一起，再除一次。
      - name: not-resampled
        gives: right.mean()
        en: That is the accuracy of the original test set. Use `drawn` to build the resample first.
        zh: 這是原本測試集的正確率。請先用 `drawn` 組出重抽的樣本。
      - name: original-size
        gives: sum(right[lesion_ids == lesion].sum() for lesion in drawn) / len(right)
        en: >-
          You divided by the original number of images. Lesions differ in size, so a resample can
          hold more images or fewer.
        zh: 你除以原本的影像張數。病灶的影像有多有少，重抽之後的總張數可能不同。
      - name: divided-by-lesions
        gives: sum(right[lesion_ids == lesion].sum() for lesion in drawn) / len(drawn)
        en: >-
          You divided by the number of lesions drawn. Accuracy is a share of the images that they
          bring.
        zh: >-
          你除以抽到的病灶個數。正確率的分母，是這些病灶帶進來的影像張數。
      - name: not-divided
        gives: sum(right[lesion_ids == lesion].sum() for lesion in drawn)
        en: >-
          That is how many images were right. Divide by the number of images in the resample.
        zh: >-
          這是答對的影像張數，請再除以這次重抽的影像總數。
    hints:
      - en: >-
          `right[lesion_ids == lesion]` gives the results for one lesion's images.
        zh: >-
          `right[lesion_ids == lesion]` 可以取出某一個病灶所有影像的結果。
      - en: >-
          Collect those for every entry of `drawn`, repeats included, and join them with
          `np.concatenate`.
        zh: 對 `drawn` 的每一項都這樣取，重複的也要，再用 `np.concatenate` 接起來。
    explanation:
      en: >-
        Each drawn lesion brings all its images, as often as it was drawn. Images of one lesion tend
        to be right or wrong together, so they must travel together. Repeat this 2,000 times and
        keep the middle 95%, and you have the interval.
      zh: 每個被抽到的病灶都帶著它全部的影像，抽到幾次就算幾次。同一個病灶的影像常常一起對、一起錯，所以必須一起抽。把這件事重複 2,000 次，取中間的 95%，就是信賴區間。

  - name: cases-needed
    title:
      en: How many cases would it take?
      zh: 需要多少案例？
    task:
      en: >-
        Suppose a test set has 25 melanomas, and recall comes out at 60%, give or take about 20
        points. The width of such an interval shrinks with the square root of the number of cases.
        By that rule, how many melanomas would you need in all for give or take 5 points?
      zh: 假設測試集有 25 個黑色素瘤，召回率是 60%，誤差大約正負 20 個百分點。這種區間的寬度，和案例數的平方根成反比。依照這個規則，想把誤差縮小到正負 5 個百分點，總共需要幾個黑色素瘤？
    answer: melanomas_needed
    starter: |
      melanomas_needed = ...
    solution: |
      melanomas_needed = 25 * (20 / 5) ** 2
    mistakes:
      - name: width-linear-in-cases
        gives: 100
        en: Four times the cases only halves the width, to 10 points. You need to halve it twice.
        zh: 案例變成四倍，寬度只會減半，剩 10 個百分點。你需要減半兩次。
      - name: root-for-square
        gives: 50
        en: >-
          You took the square root where you needed the square. It is the root of the number of
          cases that must grow fourfold.
        zh: 該平方的地方，你開了根號。要變成四倍的，是案例數的「平方根」。
      - name: factor-for-total
        gives: 16
        en: That is how many times more you need. Multiply it by the 25 that you have.
        zh: 這是需要的倍數，請再乘上現有的 25 個。
      - name: extra-for-total
        gives: 375
        en: That is how many more you need. The task asks for the total.
        zh: 這是還要「增加」的個數，題目問的是總數。
      - name: textbook-formula
        gives: 369
        en: >-
          The textbook formula does give 369, because the 20 points were rounded. Here, use the
          square root rule alone, starting from 20.
        zh: >-
          用統計課本的公式確實會得到 369，因為題目的 20 個百分點是概數。這裡請從 20 出發，只用平方根的規則來算。
    hints:
      - en: The interval must become four times narrower.
        zh: 區間要變成原來的四分之一寬。
      - en: If the square root of a number grows fourfold, how much has the number grown?
        zh: 一個數的平方根變成四倍，這個數本身變成幾倍？
    explanation:
      en: >-
        A quarter of the width takes 4² = 16 times the cases: 400 melanomas. Only melanomas count
        here. Adding harmless moles does nothing for recall's interval.
      zh: 寬度要縮成四分之一，案例就得是 4² = 16 倍，也就是 400 個黑色素瘤。這裡只有黑色素瘤才算數，加入再多良性的痣，對召回率的區間都沒有幫助。
