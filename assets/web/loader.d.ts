// The globals of miniquad's gl.js that this page uses, and the one that it adds.

declare var importObject: { env: Record<string, Function> };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Record<string, Function>;
declare var animation: () => void;
declare function into_sapp_keycode(code: string): number;

interface Navigator {
  /** Only Chromium has it. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  pentacade: {
    status(): object;
    verify(replayText: string): Promise<object>;
    bench(name?: string, count?: number): Promise<object[]>;
  };
}
