// Where the page may not read the clipboard, the player pastes into a box. Unlike `prompt()`, it
// takes a link of any length, and works in a sandboxed frame.

/**
 * Empty if it is cancelled.
 * @param {string[]} labels The question, then those of the two buttons.
 * @returns {Promise<string>}
 */
export function askInPasteBox([question, accept, cancel]) {
  const input = Object.assign(document.createElement("input"), { spellcheck: false, autocapitalize: "off" });
  const label = Object.assign(document.createElement("label"), { textContent: question });
  const acceptButton = Object.assign(document.createElement("button"), { textContent: accept });
  const cancelButton = Object.assign(document.createElement("button"), { textContent: cancel });
  const box = Object.assign(document.createElement("dialog"), { id: "paste-box" });
  label.append(input);
  box.append(label, acceptButton, cancelButton);

  acceptButton.onclick = () => box.close(input.value);
  cancelButton.onclick = () => box.close("");
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) box.close(input.value);
  };
  // gl.js would take it from the input.
  input.onpaste = (event) => event.stopPropagation();
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue);
    };
  });
}
