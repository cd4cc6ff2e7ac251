// Uses a playable page in a frame as a reader would, and reports what it shows after each of the steps.
/* global steps */
"use strict";

(async function () {
    let frame;
    let error = "";
    const find = (selector) => frame.contentDocument.querySelector(selector);
    const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];

    const actions = {
        open: (src) => new Promise((onload) => {
            frame?.remove();
            frame = Object.assign(document.createElement("iframe"), {src, width: 900, onload});
            document.body.append(frame);
        }).then(() => frame.contentWindow.addEventListener("error", (event) => { error += event.message; })),
        press: (index) => all("main button")[index].click(),
        click: (selector) => find(selector).click(),
        key: (key) => frame.contentDocument.activeElement.dispatchEvent(
            new frame.contentWindow.KeyboardEvent("keydown", {key, bubbles: true})),
        type: (selector, value) => Object.assign(find(selector), {value}).dispatchEvent(new Event("input")),
        choose: (selectedIndex) => Object.assign(find("select"), {selectedIndex}).dispatchEvent(new Event("change")),
        read: (selector) => find(selector).value,
        picture: () => find("canvas").toDataURL(),
    };

    const seen = [];
    for (const {action, target, text} of steps) {
        let result;
        try {
            result = await actions[action](target, text);
        } catch (thrown) {
            error += thrown;
        }
        seen.push({
            result,
            error,
            title: frame.contentDocument.title,
            screen: find("main").dataset.screen,
            text: find("main").textContent,
            locked: all("main button").flatMap((button, index) => button.disabled ? [index] : []),
            figures: Object.fromEntries(all(".figures b").map((figure) => [figure.id, figure.textContent])),
            endings: find("#endings").textContent,
        });
    }
    document.body.appendChild(document.createElement("output")).textContent = encodeURIComponent(JSON.stringify(seen));
})();
