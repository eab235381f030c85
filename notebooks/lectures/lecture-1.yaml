label: {en: Lecture 1, zh: 第一堂}
title: {en: What accuracy hides, zh: 正確率藏了什麼}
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
    - figure: Real data is like this
    - text: A real network against the lazy model
    - output: A real network against the lazy model
    - guess: melanomas-found
    - takeaway: 3
  02-four-outcomes:
    - text: Choose what you are looking for
    - text: Two ways to be right, two to be wrong
    - widget: Sort them yourself
    - guess: cancer-called-mole
    - text: The confusion matrix
    - takeaway: 2
  03-accuracy:
    - text: Accuracy
    - text: Right answers over all answers
    - widget: Always bring a baseline
    - text: When it serves, and when it misleads
  04-precision:
    - guess: worst-alarms
    - text: Start from the predictions
    - widget: What precision reads
    - takeaway: 1
  05-recall:
    - text: Start from the truth
    - text: One numerator, two denominators
    - widget: One numerator, two denominators
    - quiz: At an airport, any bag that
    - text: Which matters more?
    - takeaway: 1
homework: [02-four-outcomes, 03-accuracy, 04-precision, 05-recall]
