//! Imports run down the map in `docs/architecture.md`, and make no circle inside a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::UseTree;
use syn::visit::{self, Visit};

use crate::support::project_file;

const PURE: [&str; 5] = ["verify", "wire", "play", "bots", "rules"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "rs") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// `src/http/routes/mod.rs` is `["http", "routes"]`.
fn module_of(file: &Path) -> Vec<String> {
    let path = file.strip_prefix(root()).unwrap().with_extension("");
    path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
}

/// The paths that a file imports or names, without those of its tests.
#[derive(Default)]
struct Named {
    /// `use a::{b, c::d}` is `[["a", "b"], ["a", "c", "d"]]`.
    imported: Vec<Vec<String>>,
    in_code: Vec<Vec<String>>,
    prefix: Vec<String>,
}

impl Named {
    fn in_file(file: &Path) -> Self {
        let mut named = Self::default();
        named.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        named
    }
}

impl Visit<'_> for Named {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        let depth = self.prefix.len();
        match tree {
            UseTree::Path(path) => self.prefix.push(path.ident.to_string()),
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.imported.push([&self.prefix[..], &[ident.to_string()]].concat())
            }
            UseTree::Glob(_) => self.imported.push(self.prefix.clone()),
            UseTree::Group(_) => {}
        }
        visit::visit_use_tree(self, tree);
        self.prefix.truncate(depth);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.in_code.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(crate)` and `pub(super)` use nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// All that a file names by `crate::` or `super::`, as paths from the crate's root.
fn paths_named_in(file: &Path) -> Vec<Vec<String>> {
    let (Named { imported, in_code, .. }, module) = (Named::in_file(file), module_of(file));
    let from_root = |path: Vec<String>| match path.iter().filter(|part| *part == "super").count() {
        0 => (path[0] == "crate").then(|| path[1..].to_vec()),
        up => Some([&module[..module.len() - up], &path[up..]].concat()),
    };
    imported.into_iter().chain(in_code).filter_map(from_root).collect()
}

#[test]
fn each_module_uses_only_those_below_it() {
    let architecture = project_file("docs/architecture.md");
    let map = architecture.split("## ").find(|section| section.starts_with("The map")).unwrap();
    let layers: Vec<&str> =
        map.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let level = |module: &str| {
        let level = layers.iter().position(|&layer| layer == module);
        level.unwrap_or_else(|| panic!("{module} is not on the map"))
    };
    for file in sources(&root()) {
        let module = module_of(&file).remove(0);
        if module == "main" || module == "lib" {
            continue;
        }
        for path in paths_named_in(&file) {
            assert!(level(&path[0]) >= level(&module), "{file:?} uses {}", path.join("::"));
        }
        let mut banned = Vec::new();
        if PURE.contains(&module.as_str()) {
            banned.extend(["crate::db", "diesel", "actix", "tokio", "Instant", "::now("]);
        }
        if module == "http" {
            banned.push("diesel");
        }
        let source = fs::read_to_string(&file).unwrap();
        for name in banned {
            assert!(!source.contains(name), "{file:?} uses {name}");
        }
    }
}

/// The file or folder within `folder` that a name belongs to, if its `mod.rs` only passes it on.
fn owner(folder: &Path, name: &str) -> Option<String> {
    if folder.join(name).is_dir() || folder.join(format!("{name}.rs")).is_file() {
        return Some(name.to_owned());
    }
    let module = Some(folder.join("mod.rs")).filter(|module| module.is_file())?;
    let mut paths = Named::in_file(&module).imported.into_iter();
    let mut path = paths.find(|path| path.len() > 1 && path.last().unwrap() == name)?;
    path.retain(|part| part != "self");
    owner(folder, &path[0])
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut imports = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    for file in sources(&root()) {
        let module = module_of(&file);
        for path in paths_named_in(&file) {
            let depth = module.iter().zip(&path).take_while(|(own, other)| own == other).count();
            let folder = root().join(module[..depth].join("/"));
            if let (Some(from), Some(to)) =
                (module.get(depth), path.get(depth).and_then(|name| owner(&folder, name)))
                && *from != to
            {
                imports.entry(folder.join(from)).or_default().insert(folder.join(to));
            }
        }
    }
    assert!(imports[&root().join("rules/game")].contains(&root().join("rules/chart")));
    // What imports nothing that is left, or is imported by nothing that is left, is in no circle.
    while let Some(free) = imports.iter().find_map(|(name, used)| {
        let is_used = imports.values().any(|used| used.contains(name));
        (!is_used || used.iter().all(|other| !imports.contains_key(other))).then(|| name.clone())
    }) {
        imports.remove(&free);
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
