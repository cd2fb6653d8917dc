// What wasm-bindgen makes of crates/wasm. `cargo xtask site` tells the bundler where that file is.

declare module "bindings/wasm.js" {
  export default function start(options: { module_or_path: BufferSource }): Promise<unknown>;

  export class Engine {
    /** Throws the refusal's JSON, as a string. */
    answer(request: string): string;
  }
}
