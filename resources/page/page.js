// Walks the table that Itomaki has worked out, and rolls the dice for tests and fights.
// Whatever an author or a reader has written is only ever set as text.
"use strict";

/**
 * @typedef {Record<string, number>} Gains By the index of a figure.
 * @typedef {{to: number, gains?: Gains, won?: string[], lost?: string[]}} Move
 * @typedef {{hits: number, percent: number, attacks: number, blow: Gains}} Fight
 * @typedef {{pass: Move, fail?: Move, figure?: number, price?: number, fight?: Fight}} Choice
 * @typedef {{view: number, choices: Record<string, Choice>, ending?: number}} Moment
 * @typedef {{pictures: number[], milliseconds: number}} Frames
 * @typedef {{id: string, quote: string, of: string, place?: string}} Anchor
 * @typedef {{number: number, label: string, box: number[]}} Button
 * @typedef {{name: string, picture: number, about: Anchor, words: string[], buttons: Button[], motion?: Frames,
 *     effect?: Frames, music?: number, sound?: number}} View
 * @typedef {{title: string, moment: number, sheet: number[], cards: string[], endings: number}} Start
 * @typedef {{code: string, label: string, isStat: boolean, fatalBelow?: number, fatalAbove?: number}} Figure
 * @typedef {{title: string, stem: string, starts: Start[], moments: Moment[], views: View[], figures: Figure[],
 *     dieSides: number, words: Record<string, string>, limits: Record<string, number>}} Table
 * @typedef {{moment: number, sheet: number[], cards: string[], rolls: number, swings: number, news: string[]}} State
 * @typedef {{reader: string, comments: Record<string, Anchor & {text: string}>,
 *     endings: Record<string, number[]>}} Kept
 */

(function () {
    const width = 512;
    const height = 288;
    /** @type {Table} */
    const table = JSON.parse(document.getElementById("table")?.textContent ?? "");
    const main = document.getElementsByTagName("main")[0];

    /** @type {(name: string, ...values: (string | number)[]) => string} */
    const say = (name, ...values) => table.words[name].replace(/%(\d)/g, (_, index) => String(values[index - 1]));

    /**
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Element} parent
     * @param {Tag} tag
     * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
     */
    function add(parent, tag, properties = {}) {
        return parent.appendChild(Object.assign(document.createElement(tag), properties));
    }

    /**
     * The numbers of the Mersenne Twister by their index, so that a seed rolls as in the editor's playtest.
     * @param {number} seed
     */
    function dice(seed) {
        const words = [seed >>> 0];
        for (let at = 1; at < 624; ++at)
            words.push((Math.imul(1812433253, words[at - 1] ^ (words[at - 1] >>> 30)) + at) >>> 0);
        return (/** @type {number} */ index) => {
            for (let at = words.length - 624; at <= index; ++at) {
                const joined = (words[at] & 0x80000000) | (words[at + 1] & 0x7fffffff);
                words.push(words[at + 397] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0));
            }
            let number = words[index + 624];
            number ^= number >>> 11;
            number ^= (number << 7) & 0x9d2c5680;
            number ^= (number << 15) & 0xefc60000;
            return (number ^ (number >>> 18)) >>> 0;
        };
    }

    // What the browser keeps. Some keep nothing for a file, and another tab may have the page open too.

    const storageKey = `itomaki/${table.stem}`;
    /** @type {Kept} */
    let kept = {reader: "", comments: {}, endings: {}};
    let isKept = true;

    /** @param {() => void} change */
    function keep(change = () => {}) {
        try {
            kept = isKept ? {...kept, ...JSON.parse(localStorage.getItem(storageKey) ?? "{}")} : kept;
        } catch (error) {
            isKept = false;
        }
        change();
        try {
            localStorage.setItem(storageKey, JSON.stringify(kept));
        } catch (error) {
            isKept = false;
        }
    }

    // The page around the screen.

    const panel = Object.assign(document.createElement("div"), {className: "panel"});
    main.after(panel);
    const playing = add(panel, "div", {hidden: table.starts.length === 0});
    const status = add(playing, "p", {className: "status"});
    status.setAttribute("role", "status");
    const figures = add(playing, "div");
    figures.setAttribute("role", "group");
    figures.setAttribute("aria-label", say("figures"));
    const controls = add(playing, "div", {className: "row"});
    const stories = add(controls, "select", {hidden: table.starts.length < 2, onchange: begin});
    stories.setAttribute("aria-label", say("story"));
    table.starts.forEach((start) => add(stories, "option", {textContent: start.title}));
    const back = add(controls, "button", {id: "back", textContent: say("back"), onclick: stepBack});
    add(controls, "button", {id: "again", textContent: say("again"), onclick: begin});
    const hasSound = addSwitch("sound", true, document.querySelector("audio") !== null);
    const moves = addSwitch("motion", !matchMedia("(prefers-reduced-motion: reduce)").matches, true);
    const endings = add(controls, "span", {id: "endings"});

    /** @type {(name: string, isOn: boolean, isOffered: boolean) => () => boolean} */
    function addSwitch(name, isOn, isOffered) {
        const button = add(controls, "button", {id: name, textContent: say(name), hidden: !isOffered});
        button.setAttribute("aria-pressed", String(isOn));
        button.onclick = () => {
            isOn = !isOn;
            button.setAttribute("aria-pressed", String(isOn));
            playSounds(false);
            draw();
        };
        return () => isOn;
    }

    // Comments.

    /** @type {(() => void)[]} */
    const refreshers = [];
    const comments = () => Object.values(kept.comments);
    const refreshComments = () => refreshers.forEach((refresh) => refresh());
    // With its text, so that a comment on an earlier version of the page does not stick to another screen.
    const keyOf = (/** @type {Anchor} */ anchor) => `${anchor.id} ${anchor.quote}`;

    /** @type {(parent: Element, anchor: () => Anchor, title?: string) => void} */
    function addCommentBox(parent, anchor, title = say("comment")) {
        const box = add(parent, "details");
        const summary = add(box, "summary");
        const input = add(box, "textarea", {rows: 3, maxLength: table.limits.characters});
        input.setAttribute("aria-label", say("comment"));
        input.oninput = () => {
            keep(() => {
                if (input.value.trim() === "")
                    delete kept.comments[keyOf(anchor())];
                else
                    kept.comments[keyOf(anchor())] = {...anchor(), text: input.value};
            });
            refreshComments();
        };
        refreshers.push(() => {
            const text = kept.comments[keyOf(anchor())]?.text ?? "";
            const isFull = text === "" && comments().length >= table.limits.comments;
            if (input.value.trim() !== text.trim())
                input.value = text;
            Object.assign(input, {disabled: isFull, placeholder: isFull ? say("full") : ""});
            summary.textContent = title + (text === "" ? "" : " ✎");
        });
    }

    function commentsAsText() {
        const head = JSON.stringify({"itomaki-comments": 1, "title": table.title, "reader": kept.reader});
        const lines = comments().map((comment) => JSON.stringify(comment));
        // A backtick would end a chat's block of code.
        return `${head.slice(0, -1)},"comments":[\n${lines.join(",\n")}\n]}`.replace(/`/g, "\\u0060");
    }

    function addSending() {
        const sending = add(panel, "div");
        const row = add(sending, "div", {className: "row"});
        const reader = add(row, "input", {id: "reader", placeholder: say("reader"), maxLength: table.limits.name});
        reader.setAttribute("aria-label", say("reader"));
        reader.oninput = () => keep(() => { kept.reader = reader.value; });
        add(row, "button", {id: "save", textContent: say("save")}).onclick = () => {
            const href = URL.createObjectURL(new Blob([commentsAsText()], {type: "application/json"}));
            Object.assign(document.createElement("a"), {href, download: `${table.stem}-comments.json`}).click();
        };
        const copy = add(row, "button", {id: "copy", textContent: say("copy")});
        const count = add(row, "span");
        const hint = add(sending, "p", {className: "hint"});
        const copied = add(sending, "textarea", {id: "copied", rows: 4, readOnly: true});
        copied.setAttribute("aria-label", say("copied"));
        copy.onclick = () => {
            Object.assign(copied, {hidden: false, value: "```\n" + commentsAsText() + "\n```"}).select();
            hint.textContent = say("copied");
            // Where the browser refuses, the text is there to copy by hand.
            navigator.clipboard?.writeText(copied.value).catch(() => {});
        };
        refreshers.push(() => {
            sending.hidden = comments().length === 0;
            copied.hidden = true;
            reader.value = kept.reader;
            count.textContent = say("count", comments().length);
            hint.textContent = say(isKept ? "advice" : "unkept");
        });
    }

    // The run.

    /** @type {State[]} */
    let states = [];
    let testDice = dice(1);
    let fightDice = dice(1);
    const now = () => states[states.length - 1];
    const view = () => table.views[table.moments[now().moment].view];

    function begin() {
        const seed = Number(/^#seed=(\d+)$/.exec(location.hash)?.[1] ?? Math.random() * 2 ** 32);
        testDice = dice(seed);
        fightDice = dice(~seed);
        const {moment, sheet, cards} = table.starts[stories.selectedIndex];
        states = [{moment, sheet, cards, rolls: 0, swings: 0, news: []}];
        show(false);
    }

    function stepBack() {
        if (states.length > 1) {
            states.pop();
            show(false);
        }
    }

    /** @type {(state: State, gains: Gains | undefined, times: number) => void} */
    function gain(state, gains, times) {
        state.sheet = state.sheet.map((value, index) => value + (gains?.[index] ?? 0) * times);
    }

    /** @type {(state: State, choice: Choice) => boolean} */
    function passes(state, {figure, price}) {
        if (figure === undefined)
            return true;
        const roll = testDice(state.rolls++) % table.dieSides + 1;
        const hasPassed = (price ?? roll) <= state.sheet[figure];
        const {label} = table.figures[figure];
        if (price === undefined)
            state.news.push(say(hasPassed ? "passed" : "failed", roll, label, state.sheet[figure]));
        else if (!hasPassed)
            state.news.push(say("poor"));
        return hasPassed;
    }

    /** @type {(state: State, fight: Fight) => void} */
    function rollOut(state, {hits, percent, attacks, blow}) {
        for (let round = 1; round <= 1000; ++round) {
            for (let attack = 0; attack < attacks; ++attack)
                hits -= Number(fightDice(state.swings++) % 100 < percent);
            if (hits <= 0) {
                gain(state, blow, round - 1);
                state.news.push(say("won", round));
                return;
            }
        }
    }

    /** @param {number} number */
    function press(number) {
        const before = now();
        const choice = table.moments[before.moment].choices[number];
        if (!choice)
            return;
        /** @type {State} */
        const state = {...before, cards: [...before.cards], news: []};
        const move = passes(state, choice) ? choice.pass : choice.fail ?? choice.pass;
        if (choice.fight)
            rollOut(state, choice.fight);
        gain(state, move.gains, 1);
        state.cards = state.cards.filter((card) => !move.lost?.includes(card)).concat(move.won ?? []);
        state.moment = move.to;
        table.figures.forEach(({label}, index) => {
            const change = state.sheet[index] - before.sheet[index];
            if (change !== 0)
                state.news.push(`${label} ${change > 0 ? "+" : ""}${change}`);
        });
        states.push(state);
        show(true);
    }

    // The screen.

    const canvas = add(main, "canvas", {hidden: table.starts.length === 0});
    canvas.setAttribute("aria-hidden", "true");
    const words = add(main, "div", {className: "words", tabIndex: -1});
    const buttons = add(main, "div");
    let effectStart = -Infinity;
    let hasEffect = false;
    let nextFrame = 0;
    /** @type {HTMLAudioElement | undefined} */
    let music;

    /** @param {number | undefined} number */
    const media = (number) => document.getElementById(`m${number}`);

    function draw() {
        clearTimeout(nextFrame);
        // Enlarged by a whole number and then reduced, its pixels are both sharp and even.
        const scale = Math.min(8, Math.max(1, Math.ceil(canvas.clientWidth * devicePixelRatio / width)));
        const context = Object.assign(canvas, {width: width * scale, height: height * scale}).getContext("2d");
        if (!context)
            return;
        context.imageSmoothingEnabled = false;
        const {picture, motion, effect} = view();
        const time = performance.now();
        const moving = moves() && motion?.pictures[Math.floor(time / motion.milliseconds) % motion.pictures.length];
        const age = time - effectStart;
        const flashing = moves() && hasEffect && effect?.pictures[Math.floor(age / effect.milliseconds)];
        const layers = [picture, moving, flashing].filter((layer) => typeof layer === "number");
        for (const image of layers.map((layer) => media(Number(layer)))) {
            if (image instanceof HTMLImageElement)
                context.drawImage(image, 0, 0, canvas.width, canvas.height);
        }
        if (layers.length > 1)
            nextFrame = setTimeout(draw, 50);
    }

    /** @param {boolean} hasArrived */
    function playSounds(hasArrived) {
        const [wanted, sound] = [view().music, view().sound].map((number) => {
            const audio = media(number);
            return hasSound() && audio instanceof HTMLAudioElement ? audio : undefined;
        });
        if (wanted !== music)
            music?.pause();
        music = wanted;
        // A browser refuses to play until the reader has pressed something.
        if (music)
            Object.assign(music, {loop: true}).play().catch(() => {});
        if (sound && hasArrived)
            Object.assign(sound, {currentTime: 0}).play().catch(() => {});
    }

    function showFigures() {
        figures.replaceChildren();
        for (const isStat of [false, true]) {
            const list = add(figures, "ul", {className: isStat ? "figures stats" : "figures"});
            table.figures.forEach((figure, index) => {
                if (figure.isStat === isStat) {
                    const item = add(list, "li", {textContent: `${figure.label} `});
                    add(item, "b", {id: figure.code, textContent: String(now().sheet[index])});
                }
            });
            if (!isStat && now().cards.length > 0) {
                const item = add(list, "li", {textContent: `${say("cards")} `});
                add(item, "b", {id: "cards", textContent: now().cards.join(", ")});
            }
        }
    }

    function showEndings() {
        const {title, endings: count} = table.starts[stories.selectedIndex];
        const {ending} = table.moments[now().moment];
        const key = `of ${title}`;
        if (ending !== undefined)
            keep(() => { kept.endings[key] = [...new Set([...kept.endings[key] ?? [], ending])]; });
        endings.textContent = count === 0 ? "" : say("endings", Math.min(count, kept.endings[key]?.length ?? 0), count);
    }

    /** @param {boolean} hasArrived */
    function show(hasArrived) {
        const {choices} = table.moments[now().moment];
        main.dataset.screen = view().name;
        words.replaceChildren();
        view().words.forEach((textContent) => add(words, "p", {textContent}));
        buttons.replaceChildren();
        for (const {number, label, box} of view().buttons) {
            const button = add(buttons, "button", {textContent: label, disabled: !choices[number]});
            button.onclick = () => press(number);
            ["left", "top", "width", "height"].forEach((side, index) => {
                button.style.setProperty(`--${side}`, `${100 * box[index] / (index % 2 === 0 ? width : height)}%`);
            });
        }
        const hasFallen = table.figures.some(({fatalBelow = -Infinity, fatalAbove = Infinity}, index) =>
            now().sheet[index] < fatalBelow || now().sheet[index] > fatalAbove);
        const isOver = Object.keys(choices).length === 0;
        const news = [...now().news, hasFallen && say("fallen"), isOver && say("over")];
        status.textContent = news.filter(Boolean).join("\u2003");
        back.disabled = states.length === 1;
        // Someone who steps back and forth must not be flashed at faster than by one effect.
        hasEffect = hasArrived && view().effect !== undefined && performance.now() > effectStart + 700;
        effectStart = hasEffect ? performance.now() : effectStart;
        showFigures();
        showEndings();
        refreshComments();
        playSounds(hasArrived);
        draw();
        if (hasArrived) {
            words.focus({preventScroll: true});
            main.scrollIntoView({block: "nearest"});
        }
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        const {target, key} = event;
        const isTyping = target instanceof Element && target.matches("input, textarea, select");
        if (event.ctrlKey || event.altKey || event.metaKey || isTyping)
            return;
        const open = view().buttons.filter(({number}) => table.moments[now().moment].choices[number]);
        const goesOn = (key === "Enter" || key === " ") && (target === words || target === document.body);
        if (/^[1-3]$/.test(key))
            press(Number(key) - 1);
        else if (goesOn && open.length > 0)
            press(open[0].number);
        else if (key === "Backspace")
            stepBack();
        else
            return;
        event.preventDefault();
    }

    keep();
    if (table.starts.length > 0)
        addCommentBox(panel, () => view().about);
    addSending();
    const anchors = new Set(table.views.map(({about}) => keyOf(about)));
    for (const earlier of comments().filter((comment) => !anchors.has(keyOf(comment))))
        addCommentBox(panel, () => earlier, say("earlier", earlier.quote));
    document.querySelectorAll("section").forEach((section) => {
        addCommentBox(section, () => table.views[Number(section.dataset.view)].about);
    });
    if (table.starts.length === 0) {
        refreshComments();
        return;
    }
    begin();
    addEventListener("keydown", takeKey);
    addEventListener("resize", draw);
    addEventListener("load", draw);
    canvas.onclick = ({offsetX, offsetY}) => {
        const [x, y] = [offsetX, offsetY].map((offset) => offset * width / canvas.clientWidth);
        const hit = view().buttons.find(({box: [left, top, wide, high]}) =>
            x >= left && y >= top && x < left + wide && y < top + high);
        press(hit?.number ?? -1);
    };
})();
