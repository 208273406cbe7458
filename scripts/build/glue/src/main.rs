//! Writes wasm-bindgen's JavaScript glue: `glue <input.wasm> <output folder>`.
//!
//! It stands in for the wasm-bindgen command, so that nothing has to be
//! installed and `Cargo.lock` keeps the generator's version in step.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = &arguments[..] else {
        return Err("usage: glue <input.wasm> <output folder>".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.generate(output)?)
}
