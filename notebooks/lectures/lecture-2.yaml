label: {en: Lecture 2, zh: 第二堂}
title: {en: Reading a real report, zh: 看懂真實的報告}
slides:
  06-f1:
    - guess: recap-metal-detector
    - text: F1
    - text: The plain mean is easy to fool
    - guess: hill-speed
    - text: A mean that listens to the weaker number
    - text: One low value drags it down
    - widget: One low value drags it down
    - guess: f1-for-the-majority
    - takeaway: 1
  07-classification-report:
    - text: The classification report
    - text: Every class gets its turn
    - output: The whole report on our CNN
    - text: Read a row as a sentence
    - text: Why you look at every class
    - guess: confident-misses
    - widget: Behind every cell
    - exercise: Turn a report back into people
    - takeaway: 3
  08-averages:
    - text: Averages
    - output: Seven scores to combine
    - guess: what-weighted-weighs
    - text: "Macro: every class counts the same"
    - text: "Weighted: big classes count for more"
    - text: See the weights
    - widget: See the weights
    - text: Which one to report
    - quiz: A model's weighted F1 is 0.91
    - takeaway: 3
  09-train-your-cnn:
    - text: Split by lesion
    - text: An exam with leaked questions
    - takeaway: 2
homework: [07-classification-report, 08-averages, 09-train-your-cnn]
