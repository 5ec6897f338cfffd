//! Generates `boardsolve.h` in `OUT_DIR`. `make header` copies it to `include/`.

use std::{env, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=src/ffi");
    let mut config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").expect("a valid config");
    let macros = config.after_includes.get_or_insert_default();
    macros.push_str(
        "\n\n/** The release of this header. boardsolve_version gives that of the library. */",
    );
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}")).expect("set by Cargo");
        macros.push_str(&format!("\n#define BOARDSOLVE_VERSION_{part} {number}"));
    }
    let out_dir = env::var_os("OUT_DIR").expect("set by Cargo");
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()
        .expect("exports that cbindgen can parse")
        .write_to_file(Path::new(&out_dir).join("boardsolve.h"));

    // Never set: it stands for the header's BOARDSOLVE_NO_DROP_IN.
    println!("cargo::rustc-check-cfg=cfg(no_drop_in)");

    // The tests drive the `cc` crate, which needs a triple that only build scripts are told.
    for name in ["TARGET", "HOST"] {
        let triple = env::var(name).expect("set by Cargo");
        println!("cargo::rustc-env=BOARDSOLVE_{name}={triple}");
    }
}
