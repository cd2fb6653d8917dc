// What wasm-bindgen makes of crates/wasm.

export default function start(): Promise<unknown>;

export class Engine {
  /** Throws the refusal's JSON, as a string. */
  answer(request: string): string;
}
