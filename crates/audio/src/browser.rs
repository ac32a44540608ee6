//! Sound in a page. An audio worklet needs HTTPS, so the page's own thread makes short buffers and
//! queues them a little ahead.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::js_sys::Date;
use web_sys::wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use crate::mixer::Mixer;
use crate::{Effect, Failure, Mood, Music};

/// How far ahead sound is queued, in seconds. It grows each time the page is too late.
const MIN_LEAD: f64 = 0.045;
const MAX_LEAD: f64 = 0.2;
const LEAD_STEP: f64 = 0.015;
/// A buffer that starts sooner than this may have its start cut off.
const START_DELAY: f64 = 0.01;
const TOP_UP_MS: u32 = 12;
const RESUME_INTERVAL_MS: f64 = 1_000.0;
/// The events in which some browser allows sound to start.
const GESTURES: [&str; 4] = ["keydown", "pointerdown", "pointerup", "touchend"];

/// The game's sound. It starts with the music stopped and both volumes at 100, and is silent until
/// the player first presses or touches something.
pub struct Audio {
    scheduler: Rc<RefCell<Scheduler>>,
    _gestures: Vec<EventListener>,
}

struct Scheduler {
    this: Weak<RefCell<Self>>,
    output: Option<Output>,
    music: Music,
    mood: Mood,
    music_volume: u8,
    effects_volume: u8,
    report: Box<dyn Fn(Option<Failure>)>,
}

struct Output {
    context: AudioContext,
    mixer: Mixer,
    /// The frame at which the queue ends, while there is something to hear.
    end: Option<u64>,
    lead: f64,
    timer: Option<Timeout>,
    /// In milliseconds since 1970.
    next_resume_at: f64,
}

impl Audio {
    /// `report` is told why there is no sound, or `None` when there is.
    pub fn start(report: impl Fn(Option<Failure>) + Send + 'static) -> Self {
        let scheduler = Rc::new_cyclic(|this| {
            RefCell::new(Scheduler {
                this: this.clone(),
                output: None,
                music: Music::Stopped,
                mood: Mood::default(),
                music_volume: 100,
                effects_volume: 100,
                report: Box::new(report),
            })
        });
        let listen = |name| {
            let scheduler = Rc::clone(&scheduler);
            Some(EventListener::new(&web_sys::window()?.into(), name, move |_| {
                scheduler.borrow_mut().wake();
            }))
        };
        Self { _gestures: GESTURES.into_iter().filter_map(listen).collect(), scheduler }
    }

    /// Plays an effect now, or not at all.
    pub fn play(&self, effect: Effect) {
        self.scheduler.borrow_mut().top_up(Some(effect));
    }

    /// Starts, pauses or stops the music, with a short fade.
    pub fn set_music(&self, music: Music) {
        let scheduler = &mut *self.scheduler.borrow_mut();
        scheduler.music = music;
        scheduler.top_up(None);
    }

    /// Danger is heard from the next beat, and any other change from the next bar. While the music
    /// is silent, the track changes at once.
    pub fn set_mood(&self, mood: Mood) {
        // Every top-up passes it on, before it makes any sound.
        self.scheduler.borrow_mut().mood = mood;
    }

    /// 0..=100 each; 0 is silence.
    pub fn set_volumes(&self, music: u8, effects: u8) {
        let scheduler = &mut *self.scheduler.borrow_mut();
        scheduler.music_volume = music;
        scheduler.effects_volume = effects;
        scheduler.top_up(None);
    }
}

impl Scheduler {
    /// The player has pressed or touched something, which is when a browser lets sound start.
    fn wake(&mut self) {
        match &mut self.output {
            Some(output) if output.can_resume() => output.resume(),
            _ => self.open(),
        }
        self.top_up(None);
    }

    fn open(&mut self) {
        let output = AudioContext::new().map(Output::new).ok();
        (self.report)(output.is_none().then_some(Failure::NoWebAudio));
        if let Some(old) = std::mem::replace(&mut self.output, output)
            && old.context.state() != AudioContextState::Closed
        {
            let _ = old.context.close();
        }
    }

    fn top_up(&mut self, effect: Option<Effect>) {
        let Some(output) = &mut self.output else { return };
        // A phone stops the sound for a call, or when the page is left. A player with a gamepad
        // makes no gesture afterwards, so it is also tried without one.
        if Date::now() >= output.next_resume_at {
            output.resume();
        }
        output.mixer.set_volumes(self.music_volume, self.effects_volume);
        output.mixer.set_mood(self.mood);
        output.mixer.set_music(self.music);
        if let Some(effect) = effect
            && output.is_running()
        {
            output.mixer.play(effect);
        }
        if output.mixer.is_silent() || output.queue().is_err() {
            output.end = None;
            output.timer = None;
            return;
        }
        let this = self.this.clone();
        output.timer = Some(Timeout::new(TOP_UP_MS, move || {
            if let Some(scheduler) = this.upgrade() {
                scheduler.borrow_mut().top_up(None);
            }
        }));
    }
}

impl Output {
    fn new(context: AudioContext) -> Self {
        let mixer = Mixer::new(context.sample_rate() as u32);
        Self { context, mixer, end: None, lead: MIN_LEAD, timer: None, next_resume_at: 0.0 }
    }

    /// A context that iOS has "interrupted" may never resume, and a closed one cannot.
    fn can_resume(&self) -> bool {
        matches!(self.context.state(), AudioContextState::Running | AudioContextState::Suspended)
    }

    fn resume(&mut self) {
        self.next_resume_at = Date::now() + RESUME_INTERVAL_MS;
        if !self.is_running() && self.context.state() != AudioContextState::Closed {
            let _ = self.context.resume();
        }
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    /// Buffers start on whole frames, so that they join without a click.
    fn queue(&mut self) -> Result<(), JsValue> {
        let now = self.context.current_time();
        let rate = self.context.sample_rate();
        let frame_at = |seconds: f64| ((now + seconds) * f64::from(rate)) as u64;
        if self.end.is_some_and(|end| end < frame_at(0.0)) {
            // The queue ran dry, so keep further ahead from now on.
            self.end = None;
            self.lead = (self.lead + LEAD_STEP).min(MAX_LEAD);
        }
        let start = self.end.unwrap_or(frame_at(START_DELAY));
        let length = frame_at(self.lead).saturating_sub(start);
        if length == 0 {
            return Ok(());
        }
        let (left, right): (Vec<_>, Vec<_>) =
            (0..length).map(|_| <(f32, f32)>::from(self.mixer.next_frame())).unzip();
        let buffer = self.context.create_buffer(2, length as u32, rate)?;
        buffer.copy_to_channel(&left, 0)?;
        buffer.copy_to_channel(&right, 1)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start as f64 / f64::from(rate))?;
        self.end = Some(start + length);
        Ok(())
    }
}
