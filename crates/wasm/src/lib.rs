//! [`baawa_api`] as WebAssembly, for the static site's worker. `cargo xtask site` builds it.

use baawa_engine::Solver;
use wasm_bindgen::prelude::wasm_bindgen;

/// Keeps one solver, so that each answer speeds up the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Solver);

#[wasm_bindgen]
impl Engine {
    /// An engine that knows nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers one request, or throws the refusal's JSON as a string.
    pub fn answer(&mut self, request: &str) -> Result<String, String> {
        baawa_api::answer(request, &mut self.0)
            .map_err(|refusal| serde_json::to_string(&refusal).expect("a refusal has only strings as keys"))
    }
}
