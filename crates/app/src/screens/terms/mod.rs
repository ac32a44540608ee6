//! The list of terms, with those of the screen that it was opened from first.

use fourfall_words::tr;

use super::parts::plain_list::key_in_list;
use crate::command::{Command, CommandType};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::terms::{Place, Term};
use crate::view::{FocusRow, KeyHint, ListRow, ListView, RowValue, ScreenView};

pub(crate) struct TermsScreen {
    terms: Vec<Term>,
    focused: usize,
}

impl TermsScreen {
    pub(crate) fn new(from: &ScreenView<'_>, wanted: Option<Term>) -> Self {
        let place = match from {
            ScreenView::Duel(_) | ScreenView::Group(_) | ScreenView::Lobby(_) => Place::Duel,
            ScreenView::Results(_) | ScreenView::Records(_) => Place::Results,
            ScreenView::Analysis(_) => Place::Analysis,
            _ => Place::Play,
        };
        let (mut terms, others): (Vec<Term>, Vec<Term>) =
            Term::ALL.iter().partition(|term| term.places().contains(&place));
        terms.extend(others);
        Self { focused: terms.iter().position(|&term| Some(term) == wanted).unwrap_or(0), terms }
    }

    fn rows(&self) -> Vec<ListRow> {
        let row = |(index, term): (usize, &Term)| ListRow {
            label: term.name().into(),
            value: RowValue::Plain(String::new()),
            focused: index == self.focused,
            command: FocusRow(index).command(),
        };
        self.terms.iter().enumerate().map(row).collect()
    }
}

impl Screen for TermsScreen {
    fn describe(&self, _: &Services) -> Description<'_> {
        let term = self.terms[self.focused];
        Description::Screen(ScreenView::List(ListView {
            help: tr!(gui_label_and_value, label = term.name(), value = term.meaning()),
            hints: vec![KeyHint::new("↑ ↓", tr!(hint_choose)), KeyHint::back()],
            ..ListView::new(tr!(terms_title), self.rows())
        }))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        key_in_list(press, &self.rows())
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        let Some(&FocusRow(index)) = command.get() else { return Transition::Pass };
        self.focused = index.min(self.terms.len() - 1);
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }
}
