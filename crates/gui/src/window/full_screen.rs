//! Noticing that the window manager, and not the game, has entered or left full screen.

use egui::ViewportInfo;

/// How the window was in the last frame.
#[derive(Default)]
pub(super) struct FullScreenWatch {
    is_reported: bool,
    covers_monitor: bool,
}

impl FullScreenWatch {
    /// Whether the window is full screen, if that has changed since the last frame.
    pub(super) fn change(&mut self, window: &ViewportInfo) -> Option<bool> {
        if window.minimized == Some(true) {
            return None;
        }
        let is_reported = window.fullscreen?;
        let covers_monitor = match (window.inner_rect, window.monitor_size) {
            (Some(inner), Some(monitor)) => (monitor - inner.size()).max_elem() < 1.0,
            _ => false,
        };
        let before = std::mem::replace(self, Self { is_reported, covers_monitor });
        if is_reported != before.is_reported {
            return Some(is_reported);
        }
        // On X11, winit reports only what it was last asked for. The size tells the truth.
        (is_reported && covers_monitor != before.covers_monitor).then_some(covers_monitor)
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, Rect, vec2};

    use super::*;

    fn window(is_reported: bool, height: f32) -> ViewportInfo {
        ViewportInfo {
            fullscreen: Some(is_reported),
            inner_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, height))),
            monitor_size: Some(vec2(1920.0, 1080.0)),
            ..ViewportInfo::default()
        }
    }

    #[test]
    fn leaving_is_noticed_whether_or_not_it_is_reported() {
        for is_still_reported in [false, true] {
            let mut watch = FullScreenWatch::default();
            assert_eq!(watch.change(&window(false, 800.0)), None);
            assert_eq!(watch.change(&window(true, 800.0)), Some(true));
            // It has yet to grow, which is not leaving.
            assert_eq!(watch.change(&window(true, 800.0)), None);
            assert_eq!(watch.change(&window(true, 1080.0)), Some(true));
            assert_eq!(watch.change(&window(is_still_reported, 800.0)), Some(false));
        }
    }
}
