//! Output on every system but Linux.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};

use crate::Failure;
use crate::device::{BUFFER_MS, Device};
use crate::frame::Frame;
use crate::message::Message;

pub(crate) fn open(feeder: Sender<Message>) -> Result<impl Device, Failure> {
    let device = cpal::default_host().default_output_device().ok_or(Failure::NoDevice)?;
    let supported = device.default_output_config().map_err(|_| Failure::WouldNotOpen)?;
    let build = match supported.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U16 => build::<u16>,
        _ => build::<f32>,
    };
    let rate = supported.sample_rate();
    let target = (rate * BUFFER_MS / 1_000) as usize;
    let queue = Arc::new(Mutex::new(Queue { frames: VecDeque::new(), target }));
    let stream = build(&device, supported.into(), Arc::clone(&queue), feeder)
        .map_err(|_| Failure::WouldNotOpen)?;
    let mut output = Output { stream, rate, queue };
    output.pause()?;
    Ok(output)
}

/// Sound made ahead, so that the system's callback only has to copy.
struct Queue {
    frames: VecDeque<Frame>,
    target: usize,
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Output {
    stream: cpal::Stream,
    rate: u32,
    queue: Arc<Mutex<Queue>>,
}

impl Device for Output {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn room(&self) -> usize {
        let queue = lock(&self.queue);
        queue.target.saturating_sub(queue.frames.len())
    }

    fn write(&mut self, frames: &[Frame]) -> Result<(), Failure> {
        lock(&self.queue).frames.extend(frames);
        Ok(())
    }

    fn resume(&mut self) -> Result<(), Failure> {
        self.stream.play().map_err(|_| Failure::Lost)
    }

    fn pause(&mut self) -> Result<(), Failure> {
        // A device that cannot pause plays silence from the empty queue.
        let _ = self.stream.pause();
        Ok(())
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    queue: Arc<Mutex<Queue>>,
    feeder: Sender<Message>,
) -> Result<cpal::Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let on_error = {
        let feeder = feeder.clone();
        move |error: cpal::Error| {
            let is_harmless = matches!(
                error.kind(),
                ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
            );
            if !is_harmless {
                let _ = feeder.send(Message::DeviceLost);
            }
        }
    };
    let on_data = move |data: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut queue = lock(&queue);
        // A device that takes more than the buffer at once would otherwise stutter for good.
        queue.target = queue.target.max(data.len() / channels);
        data.fill(T::EQUILIBRIUM);
        for speakers in data.chunks_mut(channels) {
            let [left, right] = queue.frames.pop_front().unwrap_or_default();
            match speakers {
                [first, second, ..] => {
                    *first = T::from_sample(left);
                    *second = T::from_sample(right);
                }
                mono => mono.fill(T::from_sample((left + right) / 2.0)),
            }
        }
        drop(queue);
        let _ = feeder.send(Message::DeviceHasRoom);
    };
    device.build_output_stream(config, on_data, on_error, None)
}
