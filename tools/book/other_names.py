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
    ("06", "F1", "F1"): "f score, f measure, f1 score, dice, f1 分數, f1分數, f1 值, f1值, f值",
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
    ("11", "prevalence", "盛行率"): "base rate, class prior, 患病率, 流行率",
    ("01", "imbalance", "不平衡"): "imbalanced, unbalanced, skewed classes, 不均衡, 失衡",
    ("13", "oversampling", "過取樣"): "over sampling, upsampling, 過採樣, 過抽樣, 上採樣",
    ("12", "confidence interval", "信賴區間"): (
        "ci, error bars, margin of error, 置信區間, 信心區間"
    ),
    ("12", "bootstrap", "拔靴法"): "bootstrapping, 自助法, 自助抽樣",
    ("18", "cross-validation", "交叉驗證"): "cross validation, k fold, kfold, 交互驗證, 交叉檢驗",
    ("09", "leakage", "洩漏"): "data leak, 泄漏, 洩露, 泄露",
    ("17", "calibration", "校準"): "機率校正, 定標",
    ("17", "reliability diagram", "可靠度圖"): "calibration curve, calibration plot, 校準曲線",
    ("17", "log loss", "對數損失"): "cross entropy, logloss, 交叉熵",
    ("16", "subgroup", "子群體"): "fairness, 子群組, 次族群, 亞組, 公平性",
    ("15", "MCC", "MCC"): "matthews, phi coefficient, 馬修斯",
}


def other_names(language: str) -> dict[str, dict[str, str]]:
    """Each name as search.js spells a query, with its lesson and this edition's term for it.

    Chinese names are left to the Chinese edition, which answers when the English one can't.
    """
    return {
        name.lower().replace("-", " "): {"lesson": lesson, "term": terms[LANGUAGES.index(language)]}
        for (lesson, *terms), others in _NAMES.items()
        for name in [*terms, *others.split(", ")]
        if name.isascii() or language != "en"
    }
