// Saves what the reader does in a lesson's widgets, and puts it back: later, or in another tab.
(() => {
  const { bookStore } = window;
  const isPlaceIn = (list) => (place) => Number.isInteger(place) && place in list;
  const listOf = (isItem) => (list) => Array.isArray(list) && list.every(isItem);
  const unlessEmpty = (list) => (list?.length ? list : null);

  // A slot ties one stored key to one part of a widget's use, {state, local}. `take` gives the
  // value to store: null forgets it, and undefined leaves it. `put` gets undefined if none is kept.
  const trait = (key, name, fresh, isValid) => ({
    key,
    isValid,
    take: ({ state }) => (isSame(state[name] ?? fresh, fresh) ? null : state[name]),
    put: ({ state }, value) => Object.assign(state, { [name]: value ?? fresh }),
  });

  const SLOTS = {
    guess({ name, question: { options, scale } }, asked) {
      const isOnScale = (at) => Number.isFinite(at) && scale.low <= at && at <= scale.high;
      const isAnswer = options ? isPlaceIn(options) : isOnScale;
      return [trait(`guess/${name}/${asked}`, "answer", null, isAnswer)];
    },
    quiz: ({ questions }, _, host) => [
      ...questions.map(picksSlot),
      ...(isLessonsQuiz(host) ? [finishSlot(questions)] : []),
    ],
    two_models: (_, asked) => [
      trait(`choice/${asked}`, "picked", null, (model) => [1, 2].includes(model)),
    ],
    outcome_sorter: (_, asked) => [
      trait(`sorted/${asked}`, "placed", 0, (count) => Number.isInteger(count) && count > 0),
    ],
    you_be_the_model({ _truth: truth }, asked) {
      const areCalls = (calls) =>
        calls.length <= truth.length && listOf((call) => typeof call === "boolean")(calls);
      return [
        trait(`calls/${asked}`, "calls", [], areCalls),
        { key: "dozen", take: ({ state }) => countsOf(state.calls, truth) },
      ];
    },
    your_score: () => [
      {
        key: "dozen",
        isValid: ({ tp, fp, fn, tn }) => [tp, fp, fn, tn].every(Number.isInteger),
        take: ({ local }) => local.typed,
        put: ({ local }, typed) => Object.assign(local, { typed }),
      },
    ],
    sealed_envelope({ _key: data }) {
      const isAttempt = ({ model, threshold }) =>
        Number.isInteger(model) && Number.isFinite(threshold);
      const isVerdict = (parts) =>
        parts.constructor === Object && Object.values(parts).every((p) => typeof p === "string");
      return [
        trait(`envelope/${data}`, "attempts", [], listOf(isAttempt)),
        trait(`verdict/${data}`, "verdict", {}, isVerdict),
      ];
    },
  };

  const picksSlot = ({ id, options }, index) => ({
    key: `quiz/${id}`,
    isValid: listOf(isPlaceIn(options)),
    take: ({ state }) => unlessEmpty(state.picks?.[index]),
    put({ state }, picks) {
      state.picks ??= [];
      state.picks[index] = picks ?? [];
    },
  });

  // A mixed test comes after the lesson's own quiz.
  const isLessonsQuiz = (host) => host === hosts().find(({ widget }) => widget?.kind === "quiz");

  // Starting again, to revise, does not make a lesson undone.
  const finishSlot = (questions) => ({
    key: `lesson/${document.querySelector("article").dataset.lesson}`,
    take({ state }) {
      const isSolved = ({ options }, i) => state.picks?.[i]?.some((pick) => options[pick].right);
      return questions.every(isSolved) ? "done" : undefined;
    },
  });

  // What a goal showed is told in one language, with that moment's numbers, so it isn't kept.
  const goalsSlot = (key) => ({
    key,
    isValid: listOf(Number.isInteger),
    take: ({ local }) => unlessEmpty([...local.findings.keys()].sort()),
    put({ local }, reached = []) {
      local.findings = new Map(reached.map((goal) => [goal, local.findings.get(goal)]));
    },
  });

  function countsOf(calls, truth) {
    if (calls?.length !== truth.length) return undefined;
    const count = (call, is) => calls.filter((each, i) => each === call && truth[i] === is).length;
    const [tp, fp] = [count(true, true), count(true, false)];
    return { tp, fp, fn: count(false, true), tn: count(false, false) };
  }

  const hosts = () => [...document.querySelectorAll(".ba-embed")];
  const isSame = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
  const kept = ({ key, isValid }) => bookStore.read(key, isValid);

  function slotsOf(host) {
    const { kind, start, read } = host.widget;
    const asked = host.closest("[data-asked]")?.dataset.asked;
    const goals = read().local.findings ? [goalsSlot(`goals/${kind}/${asked}`)] : [];
    return [...(SLOTS[kind]?.(start, asked, host) ?? []), ...goals];
  }

  function save(widget, slots) {
    const use = widget.read();
    for (const slot of slots) {
      const value = slot.take(use);
      if (value !== undefined && !isSame(value, kept(slot))) bookStore.write(slot.key, value);
    }
  }

  function putBack(widget, slots, { isOpening = false } = {}) {
    const [before, use] = [widget.read(), widget.read()];
    const shown = slots.filter((slot) => slot.put);
    if (shown.every((slot) => isSame(slot.take(use), kept(slot)))) return;
    // Its first drawing, with no answers, chose a question or a step. Let it choose again.
    if (isOpening) use.local = { findings: use.local.findings };
    for (const slot of shown) slot.put(use, kept(slot));
    try {
      widget.restore(use);
    } catch {
      widget.restore(before); // Damage that had the right shape, and only drawing could show.
    }
  }

  addEventListener("ba-ready", ({ target: host }) => {
    const [widget, slots] = [host.widget, slotsOf(host)];
    if (!slots.length) return;
    putBack(widget, slots, { isOpening: true });
    host.addEventListener("ba-change", () => save(widget, slots));
    bookStore.watch(({ key, isFromElsewhere }) => {
      if (isFromElsewhere && slots.some((slot) => slot.key === key)) putBack(widget, slots);
    });
  });
})();
