//! Imports run down the map in `docs/architecture.md`, and never up.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project_file;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => path
            .extension()
            .is_some_and(|kind| kind == "rs")
            .then(|| path.to_owned())
            .into_iter()
            .collect(),
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    let architecture = project_file("docs/architecture.md");
    let layers: Vec<&str> = architecture
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root) {
        let module = file
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if matches!(module, "main" | "lib") {
            continue;
        }
        let level = layers
            .iter()
            .position(|&layer| layer == module)
            .unwrap_or_else(|| panic!("{module} is not on the map"));
        let mut banned: Vec<String> =
            layers[..level].iter().map(|layer| format!("crate::{layer}")).collect();
        banned.push("crate::{".to_owned());
        let outside: &[&str] = match module {
            "http" => &["diesel"],
            "rules" | "bots" => {
                &["crate::db", "diesel", "actix", "tokio", "chrono", "Instant", "SystemTime"]
            }
            _ => &[],
        };
        let source = fs::read_to_string(&file).unwrap();
        for name in banned.iter().map(String::as_str).chain(outside.iter().copied()) {
            assert!(!source.contains(name), "{} uses {name}", file.display());
        }
    }
}
