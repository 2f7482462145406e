// Reads the parts of a wasm module that splitting needs. The linker's sections are as
// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md has them.

export const SECTION = { custom: 0, import: 2, export: 7, code: 10, data: 11 };
const SYMBOL = { function: 0, data: 1, section: 3 };
const SYMBOL_TABLE = 8;
const FLAG = { undefined: 0x10, explicitName: 0x40, absolute: 0x200 };
/** @type {Record<number, {form: "unsigned" | "signed" | "fixed", hasAddend?: true, hasNoSymbol?: true}>} */
const RELOCATIONS = {
  0: { form: "unsigned" },
  1: { form: "signed" },
  2: { form: "fixed" },
  3: { form: "unsigned", hasAddend: true },
  4: { form: "signed", hasAddend: true },
  5: { form: "fixed", hasAddend: true },
  6: { form: "unsigned", hasNoSymbol: true },
  7: { form: "unsigned" },
  20: { form: "unsigned" },
};

/**
 * @typedef {{id: number, name: string, body: Buffer}} Section
 * @typedef {{start: number, end: number}} Range Of the bytes of a section's body.
 * @typedef {{name: string, function?: number, data?: Range}} Symbol `function` counts from the first that has a body.
 * @typedef {{offset: number, form: string, symbol?: Symbol}} Relocation
 * @typedef {Range & {address: number}} Segment
 * @typedef {object} Module
 * @property {Section[]} sections Without the custom ones.
 * @property {Range[]} functions
 * @property {number[]} exported
 * @property {Segment[]} segments
 * @property {Symbol[]} symbols
 * @property {Relocation[]} codeRelocations
 * @property {Relocation[]} dataRelocations
 */

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** LEB128. */
  number(isSigned = false) {
    let value = 0;
    let scale = 1;
    let byte;
    do {
      byte = this.bytes[this.at++];
      value += (byte & 0x7f) * scale;
      scale *= 0x80;
    } while (byte & 0x80);
    return isSigned && byte & 0x40 ? value - scale : value;
  }

  /** What follows its own length. @returns {Range} */
  range() {
    const length = this.number();
    this.at += length;
    return { start: this.at - length, end: this.at };
  }

  chunk() {
    const { start, end } = this.range();
    return this.bytes.subarray(start, end);
  }

  /** @template T @param {() => T} readOne */
  list(readOne) {
    return Array.from({ length: this.number() }, readOne);
  }
}

/** LEB128, at its shortest. @param {number} value */
export function encode(value, isSigned = false) {
  const bytes = [];
  const [least, most] = isSigned ? [-0x40, 0x3f] : [0, 0x7f];
  while (value < least || value > most) {
    bytes.push((value & 0x7f) | 0x80);
    value = Math.floor(value / 0x80);
  }
  return Buffer.from([...bytes, value & 0x7f]);
}

/** @param {Buffer} bytes */
function readSections(bytes) {
  const reader = new Reader(bytes, 8);
  /** @type {Section[]} */
  const sections = [];
  while (!reader.isDone) {
    const id = reader.number();
    const content = new Reader(reader.chunk());
    const name = id === SECTION.custom ? content.chunk().toString() : "";
    sections.push({ id, name, body: content.bytes.subarray(content.at) });
  }
  return sections;
}

/** @param {Reader} reader @returns {Segment} */
function readSegment(reader) {
  // It is active in memory 0, at `i32.const ADDRESS end`.
  reader.at += 2;
  const address = reader.number(true);
  reader.at += 1;
  return { address, ...reader.range() };
}

/** @param {Reader} reader @param {number} importCount @param {Segment[]} segments @returns {Symbol} */
function readSymbol(reader, importCount, segments) {
  const kind = reader.number();
  const flags = reader.number();
  const isDefined = !(flags & FLAG.undefined);
  if (kind === SYMBOL.data) {
    const name = reader.chunk().toString();
    if (!isDefined) return { name };
    const segment = segments[reader.number()];
    const offset = reader.number();
    const size = reader.number();
    if (flags & FLAG.absolute) return { name };
    return { name, data: { start: segment.start + offset, end: segment.start + offset + size } };
  }
  const index = reader.number();
  const hasName = kind !== SYMBOL.section && (isDefined || flags & FLAG.explicitName);
  const name = hasName ? reader.chunk().toString() : "";
  return kind === SYMBOL.function && isDefined ? { name, function: index - importCount } : { name };
}

/** @param {Reader} linking */
function findSymbolTable(linking) {
  linking.number();
  while (linking.number() !== SYMBOL_TABLE) linking.range();
  return new Reader(linking.chunk());
}

/** @param {Reader} reader @param {Symbol[]} symbols @returns {Relocation[]} */
function readRelocations(reader, symbols) {
  reader.number();
  const relocations = reader.list(() => {
    const type = reader.number();
    if (!RELOCATIONS[type]) throw new Error(`The wasm has a relocation of type ${type}, which the splitter does not know.`);
    const { form, hasAddend, hasNoSymbol } = RELOCATIONS[type];
    const offset = reader.number();
    const index = reader.number();
    if (hasAddend) reader.number(true);
    return { offset, form, symbol: hasNoSymbol ? undefined : symbols[index] };
  });
  return relocations.sort((a, b) => a.offset - b.offset);
}

/** @param {Buffer} bytes Linked with `--emit-relocs`, and importing only functions. @returns {Module} */
export function readModule(bytes) {
  const sections = readSections(bytes);
  const open = (/** @type {number | string} */ wanted) => {
    const section = sections.find(({ id, name }) => id === wanted || name === wanted);
    if (!section) throw new Error(`The wasm has no section ${wanted}.`);
    return new Reader(section.body);
  };
  const importCount = open(SECTION.import).number();
  const code = open(SECTION.code);
  const data = open(SECTION.data);
  const segments = data.list(() => readSegment(data));
  const table = findSymbolTable(open("linking"));
  const symbols = table.list(() => readSymbol(table, importCount, segments));
  const exporter = open(SECTION.export);
  const exports = exporter.list(() => ({ name: exporter.chunk(), kind: exporter.number(), index: exporter.number() }));
  return {
    sections: sections.filter(({ id }) => id !== SECTION.custom),
    functions: code.list(() => code.range()),
    exported: exports.filter(({ kind }) => kind === SYMBOL.function).map(({ index }) => index - importCount),
    segments,
    symbols,
    codeRelocations: readRelocations(open("reloc.CODE"), symbols),
    dataRelocations: readRelocations(open("reloc.DATA"), symbols),
  };
}

/** @param {Relocation[]} relocations In order. @param {Range} range */
export function relocationsIn(relocations, { start, end }) {
  const firstFrom = (/** @type {number} */ offset) => {
    let [low, high] = [0, relocations.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (relocations[middle].offset < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return relocations.slice(firstFrom(start), firstFrom(end));
}
