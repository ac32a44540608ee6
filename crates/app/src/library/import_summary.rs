//! What an import came to.

use fourfall_words::tr;

/// How many of a backup's games were imported, and why the others were not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    pub imported: usize,
    pub already_here: usize,
    pub unreadable: usize,
    pub has_faulty_settings: bool,
}

impl ImportSummary {
    /// Such as `Imported 3 games; 2 here already`.
    pub fn text(&self) -> String {
        let mut statements = vec![tr!(library_imported, count = self.imported)];
        // `fourfall import` prints these two counts with no thousands separator.
        if self.already_here > 0 {
            statements.push(tr!(library_import_known, count = self.already_here.to_string()));
        }
        if self.unreadable > 0 {
            statements.push(tr!(library_import_unreadable, count = self.unreadable.to_string()));
        }
        if self.has_faulty_settings {
            statements.push(tr!(library_import_faulty_settings).into());
        }
        let join =
            |first: String, second: String| tr!(library_statements, first = first, second = second);
        statements.into_iter().reduce(join).unwrap_or_default()
    }
}
