"""What people call the course's terms elsewhere, so that search leads them to the right lesson."""

from beyond_accuracy._core import LANGUAGES

# The lesson that explains a term and the term in each language, then its other names.
_NAMES = {
    ("03", "accuracy", "正確率"): "準確率, 準確度, 正確度",
    ("04", "precision", "精確率"): (
        "ppv, positive predictive value, 精準率, 精準度, 精確度, 精密度, 查準率, 陽性預測值"
    ),
    ("05", "recall", "召回率"): (
        "sensitivity, true positive rate, tpr, hit rate, detection rate, "
        "查全率, 敏感度, 敏感性, 靈敏度, 真陽性率, 命中率"
    ),
    ("11", "specificity", "特異度"): (
        "true negative rate, tnr, selectivity, 特異性, 專一性, 真陰性率"
    ),
    ("10", "false positive rate", "偽陽性率"): "fpr, fall out, false alarm rate, 假陽性率, 誤報率",
    ("11", "negative predictive value", "陰性預測值"): "npv",
    ("02", "false positive", "偽陽性"): "type i error, type 1 error, 假陽性, 型一錯誤, 第一型錯誤",
    ("02", "false negative", "偽陰性"): (
        "type ii error, type 2 error, 假陰性, 型二錯誤, 第二型錯誤"
    ),
    ("06", "F1", "F1"): "f score, f measure, f1 score, dice, f1 分數, f1 值, f 值",
    ("02", "confusion matrix", "混淆矩陣"): "error matrix, contingency table, 誤差矩陣, 列聯表",
    ("10", "AUC", "AUC"): "auroc, roc auc, auc roc, c statistic, area under the curve, 曲線下面積",
    ("10", "ROC", "ROC"): "receiver operating characteristic, 接收者操作特徵",
    ("10", "average precision", "平均精確率"): (
        "ap, auprc, aupr, pr auc, auc pr, 平均精度, 平均精準率"
    ),
    ("10", "threshold", "門檻"): "cutoff, cut off, operating point, 閾值, 閥值, 臨界值, 切點",
    ("08", "macro", "Macro"): "unweighted average, 宏平均, 巨觀平均",
    ("08", "micro", "Micro"): "微平均, 微觀平均",
    ("08", "balanced accuracy", "平衡正確率"): "unweighted average recall, uar, 平衡準確率",
    ("11", "prevalence", "盛行率"): "base rate, class prior, bayes, 貝氏, 貝葉斯, 患病率, 流行率",
    ("01", "imbalance", "不平衡"): (
        "class imbalance, unbalanced, skewed classes, 類別不平衡, 不均衡, 失衡"
    ),
    ("13", "oversampling", "過取樣"): "upsampling, 過採樣, 過抽樣, 上採樣",
    ("12", "confidence interval", "信賴區間"): (
        "ci, error bars, margin of error, standard error, 標準誤, 置信區間, 信心區間"
    ),
    ("12", "bootstrap", "拔靴法"): "自助法, 自助抽樣",
    ("18", "cross-validation", "交叉驗證"): "cv, k fold, kfold, 交互驗證, 交叉檢驗",
    ("09", "leakage", "洩漏"): "leak, data leak, data leakage, 資料洩漏, 數據洩漏, 洩露",
    ("17", "calibration", "校準"): "機率校正, 定標",
    ("17", "reliability diagram", "可靠度圖"): "calibration curve, calibration plot, 校準曲線",
    ("17", "log loss", "對數損失"): "cross entropy, logloss, 交叉熵",
    ("16", "subgroup", "子群體"): "fairness, 子群組, 次族群, 亞組, 公平性",
    ("15", "MCC", "MCC"): "matthews, phi coefficient, 馬修斯",
    ("01", "label", "標籤"): "ground truth, gold standard, true label, 真實標籤, 真值, 黃金標準",
    ("01", "baseline", "基準"): "dummy classifier, dummyclassifier, null accuracy, 基線",
    ("07", "classification report", "分類報告"): "分類報表",
    ("09", "overfit", "過度擬合"): "overtraining, 過擬合, 過度配適, 過適",
    ("09", "early stopping", "提早停止"): "earlystopping, 早停, 提前停止",
    ("09", "generalise", "泛化"): "類化",
    ("09", "CNN", "CNN"): "convolutional neural network, convnet, 卷積神經網路, 卷積神經網絡",
    ("09", "split", "切分"): "train test split, holdout, 劃分, 分割, 拆分",
    ("09", "training set", "訓練集"): "training data",
    ("09", "validation set", "驗證集"): "dev set, val set, 開發集",
    ("09", "test set", "測試集"): "testing set, test data",
    ("09", "loss", "損失"): "loss function, cost function, 損失函數, 損失函式",
    ("02", "one against the rest", "一對其餘"): "one vs all, ovr, multiclass, 多分類, 多類別",
    (
        "18",
        "winner's luck",
        "贏家的運氣",
    ): "winner's curse, hyperparameter, grid search, 超參數, 調參",
    ("09", "epoch", "epoch"): "訓練週期, 輪次",
    ("12", "paired comparison", "成對比較"): "significance test, 顯著性檢定, 顯著性檢驗, 配對比較",
    ("19", "pretrained", "預訓練"): "transfer learning, 遷移學習, 轉移學習",
    ("19", "fine-tuning", "微調"): "finetuning",
    (
        "19",
        "augmentation",
        "資料擴增",
    ): "數據增強, 資料增強, 數據擴增, 數據增廣, 影像增強, 圖像增強",
    # No one lesson explains these.
    ("", "average", "平均"): "avg",
    ("", "data", "資料"): "dataset, data set, 資料集, 數據, 數據集",
    ("", "probability", "機率"): "proba, 概率",
    ("", "function", "函式"): "函數",
    ("", "network", "神經網路"): "neural network, neural net, 神經網絡",
    ("", "image", "影像"): "圖像, 圖片",
    ("", "code", "程式碼"): "代碼",
    ("", "array", "陣列"): "數組",
    ("", "scikit-learn", "scikit-learn"): "sklearn",
}


def other_names(language: str) -> dict[str, dict[str, str]]:
    """Each name in either language, with its lesson and this edition's term for it."""
    return {
        name: {"lesson": lesson, "term": terms[LANGUAGES.index(language)]}
        for (lesson, *terms), others in _NAMES.items()
        for name in [*terms, *others.split(", ")]
    }
