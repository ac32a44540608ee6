//! The machine that the app runs on.

use crate::app::App;
use crate::clock::Ms;

/// It does all of the app's I/O.
pub trait Host {
    /// A clock that never goes back. It counts time spent asleep, unless it is a browser's.
    fn now(&mut self) -> Ms;
    /// Takes the app's requests, and gives it the date and the replies that have come.
    fn serve(&mut self, app: &mut App);
    /// Shuts the app down, and returns once the process may end without losing anything.
    fn finish(&mut self, app: &mut App) {
        app.shut_down();
        self.serve(app);
    }
    /// Sets what to call, from any thread, when a reply is waiting.
    fn on_reply(&mut self, wake: Box<dyn Fn() + Send>);
}
