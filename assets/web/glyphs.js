// Characters as the browser's own fonts draw them. The other side is src/platform/web/fonts.rs.

/** Room for any glyph of a 48 px font, with its pen at `PEN`. */
const SIDE = 96;
const PEN = { x: 16, y: 68 };
/** No font has it, so it is drawn as whatever stands for a missing character. */
const MISSING = "\u{10fffd}";

/** By language and font. Nothing if there is no Chinese font. @type {Map<string, CanvasRenderingContext2D | undefined>} */
const contexts = new Map();

/** @param {string} language @param {string} font */
function newContext(language, font) {
  // A canvas takes its regional forms from its `lang` only while it is in the page.
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE, lang: language, hidden: true });
  document.body.append(canvas);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.font = font;
  // This character is one flat stroke, and the box that stands in for it is tall.
  const one = context.measureText("一");
  return one.actualBoundingBoxAscent + one.actualBoundingBoxDescent < one.width / 2 ? context : undefined;
}

/** @param {CanvasRenderingContext2D} context @param {string} character */
function draw(context, character) {
  context.clearRect(0, 0, SIDE, SIDE);
  context.fillText(character, PEN.x, PEN.y);
  const metrics = context.measureText(character);
  const left = Math.floor(-metrics.actualBoundingBoxLeft) - 1;
  const top = Math.floor(-metrics.actualBoundingBoxAscent) - 1;
  const width = Math.max(1, Math.ceil(metrics.actualBoundingBoxRight) + 1 - left);
  const height = Math.max(1, Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top);
  const { data } = context.getImageData(PEN.x + left, PEN.y + top, width, height);
  const header = new Uint8Array(new Float32Array([metrics.width, left, top, width, height]).buffer);
  return new Uint8Array([...header, ...data.filter((_, index) => index % 4 === 3)]);
}

/**
 * Five floats (the advance, the corner and the size), and then the coverage. Nothing if no font has it.
 * @param {string} question The language, the CSS font and the character, a line each.
 */
export function systemGlyph(question) {
  const [language, font, character] = question.split("\n");
  const key = language + font;
  if (!contexts.has(key)) contexts.set(key, newContext(language, font));
  const context = contexts.get(key);
  if (!context) return undefined;
  const glyph = draw(context, character);
  const isMissing = context.measureText(character).width === context.measureText(MISSING).width && draw(context, MISSING).every((byte, index) => byte === glyph[index]);
  return isMissing ? undefined : glyph;
}
