// @ts-check
// The language that the host asked for goes before the browser's own, which words.js reads next.
const asked = document.documentElement.dataset.interface;
if (asked) Object.defineProperty(navigator, "languages", { value: [asked] });
