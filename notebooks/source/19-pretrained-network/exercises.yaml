exercises:
  - name: average-the-views
    title: {en: Average the views, zh: 把各個方向平均}
    task:
      en: >-
        A network looked at one image from several sides. `views` has a row of probabilities for
        each look. Average them, and return the number of the class that wins.
      zh: 模型從好幾個方向看了同一張影像，`views` 的每個橫列是看一次得到的機率。請把它們平均，再回傳勝出的類別編號。
    answer: answer_from
    starter: |
      def answer_from(views):
          return ...
    solution: |
      def answer_from(views):
          return views.mean(axis=0).argmax()
    cases:
      - views=[[0.4, 0.3, 0.3], [0.4, 0.3, 0.3], [0.0, 0.2, 0.8]]
      - views=[[0.8, 0.1, 0.1], [0.1, 0.7, 0.2], [0.1, 0.7, 0.2]]
    random_case: |
      shifts = rng.integers(-6, 7, (3, 2))
      shifts = np.c_[shifts, -shifts.sum(1)]
      views = (rng.permutation([31, 33, 36]) + np.r_[shifts, -shifts.sum(0)[None]]).clip(0) / 100
    also_right: ["return views.sum(axis=0).argmax()"]
    mistakes:
      - name: votes-for-probabilities
        gives: np.bincount(views.argmax(axis=1)).argmax()
        en: You let each view vote, which forgets how sure it was. Average the probabilities first.
        zh: 你讓每個方向各投一票，這樣就丟掉了它有多少把握。請先平均機率。
      - name: surest-view
        gives: views.max(axis=0).argmax()
        en: You followed the surest view alone. Average all of them.
        zh: 你只聽最有把握的那一個方向。請把全部平均。
      - name: probability-for-class
        gives: views.mean(axis=0).max()
        en: That is the winning probability. Return its position, with `argmax`.
        zh: 這是勝出類別的機率。請用 `argmax` 回傳它的位置。
    hints:
      - en: You want one mean for each class, so average down the columns.
        zh: 每個類別要有一個平均，所以沿著直欄取平均。
      - en: That is `views.mean(axis=0)`, and then `.argmax()`.
        zh: 也就是 `views.mean(axis=0)`，再接 `.argmax()`。
    explanation:
      en: One view that is sure can outweigh two that hesitate. Averaging several models works the same way.
      zh: 一個很有把握的方向，可以勝過兩個猶豫不決的。把好幾個模型平均，也是同樣的道理。

  - name: gentle-rebalancing
    title: {en: Rebalance gently, zh: 溫和的重新平衡}
    task:
      en: >-
        `batches` draws each image with a chance in proportion to 1 / √(the size of its class).
        Given the class sizes, return the share of a batch that each **class** can expect.
      zh: "`batches` 抽到每張影像的機率，和「1 / √該類別的影像數」成正比。已知各類別的影像數，請回傳每個**類別**在一批影像裡預期的占比。"
    answer: batch_shares
    starter: |
      def batch_shares(sizes):
          return ...
    solution: |
      def batch_shares(sizes):
          weights = np.sqrt(sizes)
          return weights / weights.sum()
    cases:
      - sizes=[900, 100]
      - sizes=[400, 100, 25]
    random_case: |
      sizes = rng.integers(5, 1000, 3)
    mistakes:
      - name: image-for-class
        gives: sizes**-0.5 / (sizes**-0.5).sum()
        en: That compares one image of each class. Multiply by how many images the class has.
        zh: 這是各類別「一張」影像的比較。還要乘上該類別有幾張影像。
      - name: not-rebalanced
        gives: sizes / sizes.sum()
        en: Those are the shares with no rebalancing. Each image's chance is divided by √size.
        zh: 這是沒有重新平衡時的占比。每張影像的機率還要除以 √影像數。
      - name: not-rescaled
        gives: np.sqrt(sizes)
        en: Those are in the right proportion, but shares add up to 1. Divide by their sum.
        zh: 比例對了，但占比加起來要等於 1。請再除以總和。
    hints:
      - en: A class of n images, each weighing 1 / √n, weighs n / √n in all.
        zh: 一個類別有 n 張影像，每張的權重是 1 / √n，合起來就是 n / √n。
      - en: That is `np.sqrt(sizes)`. Divide it by its sum.
        zh: 也就是 `np.sqrt(sizes)`，再除以它的總和。
    explanation:
      en: A class with a tenth of the images gets a quarter of the batch, not half. Its few images are repeated less.
      zh: 只占一成的類別，會占一批影像的四分之一，而不是一半，所以那幾張影像不會重複太多次。
