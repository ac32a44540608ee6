//! Small matches of our own making. `cargo xtask matches` checks real ones.

mod files;
mod playing;

use fourfall_import::{ImportedMatch, Simulation};
use serde_json::{Value, json};

/// It deals S L J T I Z O first.
const SEED: u32 = 1_753_222_251;

/// Words as in a script: `drop`, `+left`, `-left`, `30f` to wait, and `3rows` for an attack. A tap
/// takes a frame.
fn events(script: &str) -> Vec<Value> {
    let (mut events, mut frame) = (Vec::new(), 0);
    for word in script.split_whitespace() {
        if let Some(Ok(frames)) = word.strip_suffix('f').map(str::parse::<u32>) {
            frame += frames;
        } else if let Some(Ok(rows)) = word.strip_suffix("rows").map(str::parse::<u32>) {
            let data = json!({ "amt": rows, "iid": events.len(), "ackiid": 0 });
            for kind in ["interaction", "interaction_confirm"] {
                events.push(json!({ "frame": frame, "type": "ige", "data": { "type": kind, "data": data } }));
            }
        } else {
            let key = match word.trim_start_matches(['+', '-']) {
                "left" => "moveLeft",
                "right" => "moveRight",
                "down" => "softDrop",
                "drop" => "hardDrop",
                "cw" => "rotateCW",
                "ccw" => "rotateCCW",
                "flip" => "rotate180",
                other => other,
            };
            for (kind, left_out_by) in [("keydown", '-'), ("keyup", '+')] {
                if !word.starts_with(left_out_by) {
                    events.push(json!({ "frame": frame, "type": kind, "data": { "key": key, "subframe": 0 } }));
                }
            }
            frame += u32::from(!word.starts_with(['+', '-']));
        }
    }
    events.push(json!({ "frame": frame, "type": "end", "data": {} }));
    events
}

/// One round, which both players play alike. It states that nothing came of it.
fn file(script: &str, options: Value) -> Value {
    let mut all = json!({
        "version": 19, "seed": SEED, "allow180": true, "nolockout": true,
        "handling": { "das": 10, "arr": 2, "sdf": 41 },
    });
    for (name, value) in options.as_object().unwrap() {
        match value.as_object() {
            Some(handling) => all[name].as_object_mut().unwrap().extend(handling.clone()),
            None => all[name] = value.clone(),
        }
    }
    let stats = json!({ "piecesplaced": 0, "lines": 0, "garbage": { "attack": 0, "sent": 0, "received": 0 } });
    let replay = json!({ "options": all, "events": events(script), "results": { "stats": stats } });
    let side = |name, won| json!({ "username": name, "alive": won, "replay": replay });
    json!({ "version": 1, "replay": { "rounds": [[side("ada", true), side("ben", false)]] } })
}

fn read(file: &Value) -> ImportedMatch {
    ImportedMatch::from_ttrm(file.to_string().as_bytes()).unwrap()
}

fn at_start(script: &str, options: Value) -> Simulation {
    let [first, _] = read(&file(script, options)).rounds[0].simulations().unwrap();
    first
}

fn at_end(script: &str, options: Value) -> Simulation {
    let mut simulation = at_start(script, options);
    simulation.play_to(u64::MAX, |_, _| {});
    simulation
}
