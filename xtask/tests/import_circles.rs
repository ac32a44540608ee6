//! No source files of a crate import each other in a circle.
//!
//! A file imports another if it names an item that the other defines, directly or through
//! re-exports. A `mod` line or a `pub use` is no import, and `#[cfg(test)]` modules are left out.
//! Set `FOURFALL_WORKSPACE` to check another checkout.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemUse, UseTree, Visibility, parse_quote};

/// The segments of a path such as `crate::rooms::Room`.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// What each `use` brings into scope: a name, or `*`, and its path.
    aliases: Vec<(String, Segments)>,
    /// Every path that the code names.
    mentioned: BTreeSet<Segments>,
}

impl Module {
    fn add_use(&mut self, mut path: Segments, tree: &UseTree, visibility: &Visibility) {
        let alias = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.add_use(path, &tree.tree, visibility);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree, visibility);
                }
                return;
            }
            UseTree::Glob(_) => "*".to_owned(),
            UseTree::Name(tree) if tree.ident == "self" => path[path.len() - 1].clone(),
            UseTree::Name(tree) => {
                path.push(tree.ident.to_string());
                tree.ident.to_string()
            }
            UseTree::Rename(tree) => {
                path.push(tree.ident.to_string());
                tree.rename.to_string()
            }
        };
        if *visibility == Visibility::Inherited {
            self.mentioned.insert(path.clone());
        }
        self.aliases.push((alias, path));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Macro(item) => item.ident.as_ref(),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        if let Some(name) = name {
            self.defined.insert(name.to_string());
        }
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(Vec::new(), &item.tree, &item.vis);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `syn` leaves the arguments of a macro as tokens, so their paths are picked out here.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let mut path = Vec::new();
        let mut colons = 0;
        for token in tokens.clone() {
            match token {
                TokenTree::Punct(punct) if punct.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) => {
                    if colons != 2 {
                        path.clear();
                    }
                    path.push(name.to_string());
                    self.mentioned.insert(path.clone());
                }
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => path.clear(),
            }
            colons = 0;
        }
    }
}

/// The files that a module's `#[path = ".."]` and `#[cfg_attr(.., path = "..")]` name.
fn files_named_by(attributes: &[Attribute]) -> Vec<String> {
    let mut files = Vec::new();
    for attribute in attributes {
        let text = attribute.to_token_stream().to_string();
        if let Some((_, rest)) = text.split_once("path = \"") {
            files.push(rest.split('"').next().unwrap().to_owned());
        }
    }
    files
}

/// What a path stands for.
enum Target<'a> {
    Module(Segments),
    ItemIn(&'a Path),
}

/// A crate's modules, by their paths from its root.
#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    /// Bounds the search, since `use` items may refer to each other without end.
    const MOST_REEXPORTS: usize = 6;

    fn read_file(&mut self, path: &[String], file: &Path, children_folder: &Path) {
        let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        let source = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        self.read_items(path, file, children_folder, &source.items);
    }

    fn read_items(&mut self, path: &[String], file: &Path, children_folder: &Path, items: &[Item]) {
        let test_only: Attribute = parse_quote!(#[cfg(test)]);
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            let Item::Mod(child) = item else {
                module.visit_item(item);
                continue;
            };
            if child.attrs.contains(&test_only) {
                continue;
            }
            let name = child.ident.to_string();
            let child_path = [path, std::slice::from_ref(&name)].concat();
            let folder = children_folder.join(&name);
            let named_files = files_named_by(&child.attrs);
            if let Some((_, items)) = &child.content {
                self.read_items(&child_path, file, &folder, items);
            } else if folder.with_extension("rs").exists() {
                self.read_file(&child_path, &folder.with_extension("rs"), &folder);
            } else if named_files.is_empty() {
                self.read_file(&child_path, &folder.join("mod.rs"), &folder);
            }
            // Each file becomes a module of its own, and the child's name an alias for them all.
            for named in named_files {
                let child_path = [path, std::slice::from_ref(&named)].concat();
                self.read_file(&child_path, &file.with_file_name(&named), &folder);
                module.aliases.push((name.clone(), vec![named]));
            }
        }
        self.0.insert(path.to_vec(), module);
    }

    /// A path has several targets where `cfg` chooses between them, and none outside the crate.
    fn resolve(&self, scope: &[String], path: &[String], reexports: usize) -> Vec<Target<'_>> {
        let Some((name, rest)) = path.split_first() else {
            return vec![Target::Module(scope.to_vec())];
        };
        let mut found = self.look_up(scope, name, reexports);
        // A module and a function may share a name, and only the module can have more after it.
        if !rest.is_empty() && found.iter().any(|target| matches!(target, Target::Module(_))) {
            found.retain(|target| matches!(target, Target::Module(_)));
        }
        let mut targets = Vec::new();
        for target in found {
            match target {
                Target::Module(module) => targets.extend(self.resolve(&module, rest, reexports)),
                item => targets.push(item),
            }
        }
        targets
    }

    fn look_up(&self, scope: &[String], name: &str, reexports: usize) -> Vec<Target<'_>> {
        match name {
            _ if reexports > Self::MOST_REEXPORTS => return Vec::new(),
            "crate" => return vec![Target::Module(Vec::new())],
            "self" => return vec![Target::Module(scope.to_vec())],
            "super" => return vec![Target::Module(scope[..scope.len() - 1].to_vec())],
            _ => {}
        }
        let module = &self.0[scope];
        let mut found = Vec::new();
        let child = [scope, &[name.to_owned()]].concat();
        if self.0.contains_key(&child) {
            found.push(Target::Module(child));
        }
        if module.defined.contains(name) {
            found.push(Target::ItemIn(&module.file));
        }
        for (_, path) in module.aliases.iter().filter(|(alias, _)| alias == name) {
            found.extend(self.resolve(scope, path, reexports + 1));
        }
        if found.is_empty() {
            for (_, path) in module.aliases.iter().filter(|(alias, _)| alias == "*") {
                for target in self.resolve(scope, path, reexports + 1) {
                    if let Target::Module(source) = target {
                        found.extend(self.look_up(&source, name, reexports + 1));
                    }
                }
            }
        }
        found
    }

    /// Which file imports which, and by what paths.
    fn imports(&self) -> DiGraphMap<&Path, Vec<String>> {
        let mut graph = DiGraphMap::<&Path, Vec<String>>::new();
        for (scope, module) in &self.0 {
            for path in &module.mentioned {
                for target in self.resolve(scope, path, 0) {
                    if let Target::ItemIn(file) = target
                        && file != module.file
                    {
                        let mut paths = graph.remove_edge(&module.file, file).unwrap_or_default();
                        paths.push(path.join("::"));
                        graph.add_edge(&module.file, file, paths);
                    }
                }
            }
        }
        graph
    }
}

/// Describes each circle in the crate whose root is `root_file`, with a line for each import in it.
fn circles(root_file: &Path) -> Vec<String> {
    let src = root_file.parent().unwrap();
    let short = |file: &Path| file.strip_prefix(src).unwrap().display().to_string();
    let mut modules = Crate::default();
    modules.read_file(&[], root_file, src);
    let graph = modules.imports();

    let mut circles = Vec::new();
    for files in tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1) {
        let mut lines = Vec::new();
        for (from, to, paths) in graph.all_edges() {
            if files.contains(&from) && files.contains(&to) {
                lines.push(format!("  {} -> {}: {}", short(from), short(to), paths.join(", ")));
            }
        }
        lines.sort();
        circles.push(format!("{} files in {}\n{}", files.len(), src.display(), lines.join("\n")));
    }
    circles
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let workspace = match env::var_os("FOURFALL_WORKSPACE") {
        Some(folder) => PathBuf::from(folder),
        None => Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned(),
    };
    let mut packages = vec![workspace.clone(), workspace.join("xtask")];
    for entry in fs::read_dir(workspace.join("crates")).unwrap() {
        packages.push(entry.unwrap().path());
    }
    let mut found = Vec::new();
    for package in packages {
        for root_file in [package.join("src/lib.rs"), package.join("src/main.rs")] {
            if root_file.exists() {
                found.extend(circles(&root_file));
            }
        }
    }
    assert!(found.is_empty(), "{} circles of imports:\n\n{}\n", found.len(), found.join("\n\n"));
}

#[test]
fn a_planted_circle_is_found_through_a_reexport_and_a_macro() {
    let src = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(src.path().join(name), text).unwrap();
    write("lib.rs", "mod a; mod b; pub use a::A; pub struct Shared;");
    write("a.rs", "pub struct A(crate::Shared); fn f() { dbg!(super::b::B); }");

    write("b.rs", "pub struct B; #[cfg(test)] mod tests { use crate::A; }");
    assert_eq!(circles(&src.path().join("lib.rs")), [""; 0]);

    write("b.rs", "pub struct B; use crate::A;");
    let found = circles(&src.path().join("lib.rs"));
    assert_eq!(found.len(), 1);
    assert!(found[0].ends_with("\n  a.rs -> b.rs: super::b::B\n  b.rs -> a.rs: crate::A"));
}
