use fourfall_app::{Arrangement, Backdrop, Blocks, Hint, PlayView, Readout, Transport};
use fourfall_engine::Tile;
use ratatui::layout::{Alignment, Margin, Rect};

use super::{cut_bottom, cut_left, cut_right, cut_top};
use crate::canvas::{Canvas, bold, centred, ink, line, width_of};
use crate::well::{self, Well};
use crate::widgets;

const SIDE: u16 = 20;

pub(super) fn draw(c: &mut Canvas<'_>, view: &PlayView<'_>) {
    let all = c.buffer.area;
    let mut area = all;
    let mut keys = cut_bottom(&mut area, 1);
    let rules = view.scene.game.rules();
    let under = u16::from(view.arrangement == Arrangement::Under) * 2;
    let room = Rect { height: area.height - under, ..area }.inner(Margin::new(SIDE + 2, 0));
    let Some(mut well) = Well::fit(c, rules, Well::headroom(rules), room) else { return };
    if view.arrangement == Arrangement::Listed {
        well = well.raised_to(area.y);
    }
    bubbles(c, view, area);
    well.draw(c, &view.scene);
    let frame = well.frame;

    c.left(line(area.inner(Margin::new(1, 0)), 0), view.title.as_str(), bold(c.theme.text));
    match &view.transport {
        Some(controls) => transport(c, controls, keys, (all.width / 3).min(60)),
        None => {
            let pause = Rect::new(all.right() - 8, all.y, 7, 1);
            c.left(pause, "[pause]", ink(c.theme.dim));
            c.on_click(pause, view.pause);
        }
    }

    // A half-block well is short, so the columns beside it keep the height of a usual one.
    let column = if frame.height < 21 && well.scale == 1 { centred(area, SIDE, 21) } else { frame };
    let side = |x| Rect { x, width: SIDE, height: column.height - 1, ..column };
    let (mut left, mut right) = (side(frame.x - 2 - SIDE), side(frame.right() + 2));
    left_column(c, view, &mut left, well.scale);
    match view.arrangement {
        Arrangement::Corners if view.transport.is_none() => corners(c, view, &mut keys),
        Arrangement::Flanked | Arrangement::Corners => {
            readouts_up(c, &mut right, &view.right, Alignment::Left);
        }
        Arrangement::Listed => {
            for figure in &view.right {
                readout(c, cut_top(&mut right, 3), figure, Alignment::Left);
            }
        }
        Arrangement::Under => c.centre(
            Rect { y: frame.bottom(), ..frame },
            view.right[0].value.as_str(),
            bold(c.theme.text),
        ),
    }
    if let (Arrangement::Under, Some(pace)) = (view.arrangement, &view.right[0].note) {
        c.centre(Rect { y: frame.bottom() + 1, ..frame }, pace.as_str(), ink(c.theme.dim));
    }
    let tiles: Vec<_> = view.scene.game.previews().iter().copied().map(Some).collect();
    tray(c, view, ("NEXT", &tiles, false), &mut right, well.scale, Alignment::Left);
    widgets::hints(c, keys, &view.hints, Alignment::Center);
    countdown(c, view, &well);
}

pub(super) fn transport(c: &mut Canvas<'_>, controls: &Transport, keys: Rect, width: u16) {
    let all = c.buffer.area;
    let track = Rect::new(all.right() - width - 1, all.y, width, 1);
    widgets::bar(c, track, controls.progress);
    for (column, x) in (0_u16..).zip(track.left()..track.right()) {
        c.on_click(
            Rect { x, width: 1, ..track },
            Transport::seek(f32::from(column) / f32::from(width - 1)),
        );
    }
    let mut hints: Vec<_> = controls
        .buttons
        .iter()
        .map(|button| Hint {
            keys: button.key.clone().unwrap_or_default(),
            label: button.label.to_lowercase(),
            command: Some(button.command),
        })
        .collect();
    // Those that the line has no room for go down the left edge, between the hold and the figures.

    let aside: Vec<_> = if hints.len() > 9 { hints.drain(6..9).collect() } else { Vec::new() };
    for (y, hint) in (13..).zip(aside) {
        widgets::hints(c, Rect::new(all.x + 1, all.y + y, 12, 1), &[hint], Alignment::Left);
    }
    widgets::hints(c, keys, &hints, Alignment::Center);
    c.left(Rect::new(all.x + 1, all.y + 1, 6, 1), controls.speed.as_str(), ink(c.theme.dim));
}

fn bubbles(c: &mut Canvas<'_>, view: &PlayView<'_>, area: Rect) {
    let beats = if c.style.motion { view.scene.game.time().as_millis() as u32 / 100 } else { 0 };
    for index in (0..16_u32).filter(|_| view.scene.style.backdrop == Backdrop::Drift) {
        let risen = (index * 7 + beats / (9 + index % 7)) % u32::from(area.height);
        let place = Rect::new(
            (index * 37 % u32::from(area.width)) as u16,
            area.bottom() - 1 - risen as u16,
            1,
            1,
        );
        c.left(place, "∘", ink(c.theme.frame));
    }
}

pub(super) fn left_column(c: &mut Canvas<'_>, view: &PlayView<'_>, area: &mut Rect, scale: u16) {
    readouts_up(c, area, &view.left, Alignment::Right);
    if let Some((tile, is_spent)) = view.hold {
        tray(c, view, ("HOLD", &[tile], is_spent), area, scale, Alignment::Right);
    }
    for &(piece, count) in &view.counts {
        let mut row = cut_top(area, 2);
        c.right(cut_right(&mut row, 4), format!("{count:03}"), bold(c.theme.accent));
        let (place, colour) = (line(cut_right(&mut row, 6), 0), c.style.colour_of(piece));
        match c.ascii {
            true => c.centre(place, piece.to_string(), bold(colour)),
            false => {
                well::piece(c, view.scene.game.rules(), (piece, colour), c.theme.ground, place, 1);
            }
        }
    }
    if let Some(callout) = &view.callout {
        cut_top(area, u16::from(area.height > 6));
        let kicker = callout.kicker.map(|words| (words, bold(c.theme.pieces[2])));
        let notes = callout.notes.iter().map(|note| (note.as_str(), ink(c.theme.accent)));
        let lines: Vec<_> = kicker
            .into_iter()
            .chain([(callout.name.as_str(), bold(c.theme.text))])
            .chain(notes)
            .collect();
        lines.into_iter().for_each(|(words, style)| c.right(cut_top(area, 1), words, style));
    }
}

/// Pieces under a heading, as big as lets them all fit. In ASCII they may take two columns.
pub(super) fn tray(
    c: &mut Canvas<'_>,
    view: &PlayView<'_>,
    content: (&str, &[Option<Tile>], bool),
    area: &mut Rect,
    largest: u16,
    side: Alignment,
) {
    let ((name, tiles, is_spent), rules) = (content, view.scene.game.rules());
    if tiles.is_empty() {
        return;
    }
    let cells = || rules.pieces().iter().filter_map(|&piece| rules.spawn_cells(piece));
    let tallest =
        cells().map(|cells| (cells[0].1 - cells[cells.len() - 1].1 + 1) as u16).max().unwrap_or(2);
    let (count, longest) =
        (tiles.len() as u16, cells().next().map_or(4, |cells| cells.len() as u16));
    let slot = |scale: u16| (longest * scale + 2, (tallest * scale).div_ceil(2) + 1);
    let fits = |&(scale, columns): &(u16, u16)| {
        let (width, height) = slot(scale);
        (scale.is_multiple_of(2) || !c.ascii)
            && scale <= largest.max(2)
            && width * columns <= area.width + 4
            && height * count.div_ceil(columns) <= area.height
    };
    let layouts = [(4, 1), (3, 1), (2, 1), (1, 1), (1, 2), (2, 2)];
    let (scale, columns) = layouts
        .into_iter()
        .filter(|&(scale, _)| largest > 1 || scale == 1)
        .find(fits)
        .unwrap_or((2, 2));
    let (width, height) = slot(scale);
    let mut place = cut_top(area, height * count.div_ceil(columns) + 2 * u16::from(count == 1));
    place.x = if side == Alignment::Left { place.x } else { place.right() - width };
    place.width = width * columns;

    c.left(cut_top(&mut place, 1), name, ink(c.theme.dim));
    let is_bare = c.style.blocks == Blocks::Tiles;
    let ground = if is_bare { c.theme.ground } else { c.theme.card };
    c.fill(place, ground);
    cut_top(&mut place, u16::from(count == 1));
    for (index, tile) in (0..).zip(tiles).filter(|_| !view.scene.hidden) {
        let Some(tile) = *tile else { continue };
        let rows = count.div_ceil(columns);
        let slot = Rect::new(
            place.x + index / rows * width,
            place.y + index % rows * height,
            width,
            height - 1,
        );
        let colour = if is_spent { c.theme.rubble } else { c.style.piece(tile) };
        well::piece(c, rules, (tile.piece, colour), ground, slot, scale);
    }
}

fn readouts_up(c: &mut Canvas<'_>, area: &mut Rect, readouts: &[Readout], side: Alignment) {
    for figure in readouts.iter().rev() {
        readout(c, cut_bottom(area, 2), figure, side);
        cut_bottom(
            area,
            u16::from(area.height > 18 || side == Alignment::Right || readouts.len() != 2),
        );
    }
}

fn readout(c: &mut Canvas<'_>, area: Rect, readout: &Readout, side: Alignment) {
    // A note that is too long to follow the value takes the label's place.
    let note = readout
        .note
        .as_ref()
        .filter(|note| width_of(note) + width_of(&readout.value) + 3 > area.width + 6);
    c.put(area, note.cloned().unwrap_or(readout.label.to_uppercase()), ink(c.theme.dim), side);
    let area = Rect { width: area.width + if side == Alignment::Left { 6 } else { 0 }, ..area };
    let mut rest = line(area, 1);
    c.put(rest, readout.value.as_str(), bold(c.theme.text), side);
    let cut = if side == Alignment::Right { cut_right } else { cut_left };
    cut(&mut rest, width_of(&readout.value) + 1);
    if let Some(full) = readout.bar {
        widgets::bar(c, cut(&mut rest, 10), full);
    } else if let (Some(note), None) = (&readout.note, note) {
        c.put(rest, format!("({note})"), ink(c.theme.dim), side);
    }
}

fn corners(c: &mut Canvas<'_>, view: &PlayView<'_>, keys: &mut Rect) {
    let score = cut_right(keys, 12);
    c.right(
        Rect::new(score.right() - 23, score.y - 1, 22, 1),
        view.right[0].note.as_deref().unwrap_or("SCORE"),
        ink(c.theme.dim),
    );
    c.right(score.inner(Margin::new(1, 0)), view.right[0].value.as_str(), bold(c.theme.accent));
    let corner = cut_left(keys, 12);
    for (rise, button) in (0..).zip(view.corner.iter().rev()) {
        let place = Rect { x: corner.x + 1, y: corner.y - rise, width: 16, ..corner };
        let words = format!(
            "[{}] {}{}",
            button.key.as_deref().unwrap_or(" "),
            button.label,
            if button.lit { "" } else { " off" }
        );
        c.left(place, words, if button.lit { bold(c.theme.text) } else { ink(c.theme.dim) });
        c.on_click(place, button.command);
    }
}

pub(super) fn countdown(c: &mut Canvas<'_>, view: &PlayView<'_>, well: &Well) {
    let Some((second, _)) = view.countdown else { return };
    let mut place = centred(well.frame, 7, 3);
    place.y = well.top() + well.frame.height / 4;
    c.fill(place, c.theme.card);
    c.frame(place, ink(c.theme.accent), false);
    c.centre(line(place, 1), second.to_string(), bold(c.theme.text));
    if !view.own_keys.is_empty() {
        let table = Rect {
            x: place.x - 6,
            y: place.bottom(),
            width: 19,
            height: view.own_keys.len() as u16,
        };
        c.fill(table, c.theme.card);
        widgets::key_table(c, table.inner(Margin::new(1, 0)), &view.own_keys, 1);
    }
}
