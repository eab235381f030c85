"""Where the recorded results come from. Notebooks and pages that show any say so at the foot."""

CREDIT = {
    "en": "The models learned from HAM10000, collected and labelled by Tschandl, Rosendahl and "
    "Kittler (Scientific Data 5, 180161, 2018) and licensed CC BY-NC 4.0: give credit, and "
    "no commercial use. Recorded results come from a third party's 200×150 reduction of its "
    "images, shrunk again for each network. Lesson 20's outside test set is ISIC 2018's "
    "(Codella et al., 2019), under the same licence, from a third party's unchecked copy.",
    "zh-TW": "模型以 HAM10000 訓練。這份資料集由 Tschandl、Rosendahl 與 Kittler 蒐集並標註"
    "（Scientific Data 5, 180161, 2018），採 CC BY-NC 4.0 授權：須標示出處，不得作商業用途。"
    "課程記錄的結果，用的是第三方縮小為 200×150、再依各個模型縮小的影像。"
    "第 20 課的外部測試集出自 ISIC 2018（Codella 等人，2019），授權相同，"
    "取自未經核對的第三方副本。",
}
