label: {en: In one lecture, zh: 一堂課講完}
title: {en: "Is 90% a good score?", zh: 正確率 90%，夠好嗎？}
slides:
  00-start-here:
    - text: A first taste
    - widget: A first taste
    - text: What the number left out
  01-lazy-model:
    - text: The lazy model
    - widget: Three models, one test set
    - text: The score belongs to the data
    - text: Real data is like this
    - text: A real network against the lazy model
    - output: A real network against the lazy model
    - guess: melanomas-found
    - takeaway: 1
  02-four-outcomes:
    - text: Choose what you are looking for
    - text: Two ways to be right, two to be wrong
    - widget: Sort them yourself
  03-accuracy:
    - text: Accuracy
  04-precision:
    - guess: worst-alarms
    - text: Start from the predictions
    - takeaway: 1
  05-recall:
    - text: Start from the truth
    - widget: One numerator, two denominators
    - quiz: At an airport, any bag that
    - takeaway: 1
  06-f1:
    - text: F1
    - text: The plain mean is easy to fool
    - text: A mean that listens to the weaker number
  07-classification-report:
    - text: The classification report
    - output: The whole report on our CNN
    - text: Read a row as a sentence
  08-averages:
    - text: "Macro: every class counts the same"
    - text: "Weighted: big classes count for more"
    - text: See the weights
    - widget: See the weights
    - text: Which one to report
    - takeaway: 3
homework: [07-classification-report, 08-averages, 09-train-your-cnn]
