//! Pitches as MIDI note numbers.

pub(crate) type Pitch = u8;

pub(crate) const OCTAVE: Pitch = 12;
pub(crate) const FIFTH: Pitch = 7;
const A4: Pitch = 69;

pub(crate) fn hertz(pitch: Pitch) -> f32 {
    440.0 * ((f32::from(pitch) - f32::from(A4)) / f32::from(OCTAVE)).exp2()
}

/// Reads a name such as `C4`, `F#5` or `Bb2` from the start of `text`, and returns what follows too.
pub(crate) fn read_pitch(text: &[u8]) -> Option<(Pitch, &[u8])> {
    let (letter @ b'A'..=b'G', rest) = text.split_first()? else { return None };
    let natural = OCTAVE + [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')];
    let (pitch, rest) = match rest {
        [b'#', rest @ ..] => (natural + 1, rest),
        [b'b', rest @ ..] => (natural - 1, rest),
        _ => (natural, rest),
    };
    let (octave @ b'0'..=b'8', rest) = rest.split_first()? else { return None };
    Some((pitch + OCTAVE * (octave - b'0'), rest))
}

/// The pitches of names with spaces between them.
pub(crate) fn pitches(names: &str) -> Vec<Pitch> {
    names.split(' ').map(|name| read_pitch(name.as_bytes()).expect("a pitch's name").0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_those_of_scientific_pitch() {
        assert_eq!(pitches("A0 C4 A4 F#5 Bb2 B2"), [21, 60, 69, 78, 46, 47]);
        assert_eq!(hertz(pitches("A3")[0]), 220.0);
    }
}
