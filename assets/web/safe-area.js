// index.html keeps the canvas clear of a phone's notch and home bar. Those insets can change after the
// window's own resize event, or with none, and that event is all that gl.js follows.

const canvas = /** @type {HTMLElement} */ (document.getElementById("glcanvas"));
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
