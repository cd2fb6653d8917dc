// What wasm-bindgen makes of crates/wasm. `cargo xtask site` tells the bundler where these files are.

declare module "bindings/wasm.js" {
  export default function start(options: { module_or_path: string | Uint8Array }): Promise<unknown>;

  export class Engine {
    /** Throws the refusal's JSON, as a string. */
    answer(request: string): string;
  }
}

declare module "bindings/wasm_bg.wasm" {
  /** The file's address. In the one-file game, it is the file's bytes. */
  const wasm: string | Uint8Array;
  export default wasm;
}
