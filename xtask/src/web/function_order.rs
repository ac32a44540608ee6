//! Puts a module's similar functions next to each other, so that it compresses better.
//!
//! gzip finds a repeat only within 32 KB. Instances of one generic function are nearly the same, but
//! wasm-bindgen writes functions in order of size, which scatters them.

use std::collections::{HashMap, VecDeque};

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of this many bytes.
const RUN_BYTES: usize = 6;
/// A run that is in more functions than this says little about any of them.
const MAX_HOLDERS: usize = 100;
/// How much of the latest code the next function is compared with.
const WINDOW_BYTES: usize = 16_000;

/// Returns the same module, with its functions in another order.
pub(super) fn group_similar(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut module = Module::new();
    let mut reordering = Reordering::new(imported, order_by_likeness(&bodies));
    reordering.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Returns the indices of `bodies`. Each next one is the most like those just before it.
fn order_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(bodies);
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while !left.is_empty() {
        let mut best = 0;
        for place in 1..left.len() {
            if window.likeness[left[place]] > window.likeness[left[best]] {
                best = place;
            }
        }
        let function = left.remove(best);
        window.push(function);
        order.push(function);
    }
    order
}

/// The functions that were placed last, and how much every function has in common with them.
struct Window<'a> {
    bodies: &'a [&'a [u8]],
    /// For each function, its distinct runs.
    runs: Vec<Vec<usize>>,
    /// For each run, the functions that have it.
    holders: Vec<Vec<usize>>,
    functions: VecDeque<usize>,
    bytes: usize,
    /// For each run, how many of the window's functions have it.
    counts: Vec<i64>,
    /// For each function, the share of its runs that are in the window, in parts per billion.
    likeness: Vec<i64>,
}

impl<'a> Window<'a> {
    fn new(bodies: &'a [&'a [u8]]) -> Self {
        let mut ids = HashMap::new();
        let mut runs = vec![Vec::new(); bodies.len()];
        let mut holders: Vec<Vec<usize>> = Vec::new();
        for (function, body) in bodies.iter().enumerate() {
            for bytes in body.windows(RUN_BYTES) {
                let run = *ids.entry(bytes).or_insert_with(|| {
                    holders.push(Vec::new());
                    holders.len() - 1
                });
                if holders[run].last() != Some(&function) {
                    holders[run].push(function);
                    runs[function].push(run);
                }
            }
        }
        let (counts, likeness) = (vec![0; holders.len()], vec![0; bodies.len()]);
        Self { bodies, runs, holders, functions: VecDeque::new(), bytes: 0, counts, likeness }
    }

    fn push(&mut self, function: usize) {
        self.functions.push_back(function);
        self.bytes += self.bodies[function].len();
        self.count_runs(function, 1);
        while self.bytes > WINDOW_BYTES
            && let Some(oldest) = self.functions.pop_front_if(|oldest| *oldest != function)
        {
            self.bytes -= self.bodies[oldest].len();
            self.count_runs(oldest, -1);
        }
    }

    /// `change` is 1 as the function enters the window, and -1 as it leaves.
    fn count_runs(&mut self, function: usize, change: i64) {
        for &run in &self.runs[function] {
            let was_in_window = self.counts[run] > 0;
            self.counts[run] += change;
            let is_in_window = self.counts[run] > 0;
            if is_in_window != was_in_window && self.holders[run].len() <= MAX_HOLDERS {
                for &holder in &self.holders[run] {
                    self.likeness[holder] +=
                        change * 1_000_000_000 / self.runs[holder].len() as i64;
                }
            }
        }
    }
}

/// Copies a module with its functions in a given order, and renumbers every reference to them.
struct Reordering {
    /// The module's own functions, each by its old place among them.
    order: Vec<usize>,
    /// By the old index. Imported functions come first, and keep theirs.
    new_indices: Vec<u32>,
}

impl Reordering {
    fn new(imported: usize, order: Vec<usize>) -> Self {
        let mut new_indices: Vec<u32> = (0..).take(imported + order.len()).collect();
        for (new, &old) in order.iter().enumerate() {
            new_indices[imported + old] = (imported + new) as u32;
        }
        Self { order, new_indices }
    }
}

impl Reencode for Reordering {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, TypeSection, ValType,
    };

    use super::*;

    /// A module that imports one function, and has one of its own for each name. Each of those calls
    /// the import and `b`. Only `a` and `c` are alike, and only `b` has a parameter.
    fn module_of(names: [&str; 3]) -> Vec<u8> {
        let index_of = |name| 1 + names.iter().position(|&it| it == name).unwrap() as u32;
        let mut types = TypeSection::new();
        types.ty().function([], []);
        types.ty().function([ValType::I64], []);
        let mut imports = ImportSection::new();
        imports.import("page", "log", EntityType::Function(0));
        let mut exports = ExportSection::new();
        exports.export("c", ExportKind::Func, index_of("c"));

        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for name in names {
            functions.function(u32::from(name == "b"));
            let argument = if name == "b" { 1 } else { i64::MAX };
            let mut body = Function::new([]);
            body.instructions().call(0).i64_const(argument).call(index_of("b")).end();
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions);
        module.section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn similar_functions_come_together_and_references_follow_them() {
        let grouped = group_similar(&module_of(["a", "b", "c"])).unwrap();
        assert_eq!(grouped, module_of(["a", "c", "b"]));
        wasmparser::validate(&grouped).unwrap();
    }
}
