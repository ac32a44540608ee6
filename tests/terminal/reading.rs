//! Reads the well and the figures off a screen with no colours.

use crate::pty::Terminal;

/// In the terminal's columns and lines, the walls and floor left out.
#[derive(Debug)]
pub(crate) struct Well {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Each line down to the floor, between the walls.
    lines: Vec<Vec<char>>,
}

impl Well {
    pub(crate) fn on(terminal: &Terminal) -> Option<Self> {
        let (left, floor) = terminal.find("▝▀")?;
        let (right, _) = terminal.find("▘")?;
        let width = right.checked_sub(left + 1)?;
        let rows = terminal.rows();
        let cut = |row: &String| row.chars().skip(left).take(width + 2).collect::<String>();
        let has_walls = |line: &String| line.starts_with('▐') && line.ends_with('▌');
        let lines = rows[..floor].iter().map(cut);
        let height = lines.clone().rev().take_while(has_walls).count();
        let lines = lines.map(|line| line.chars().skip(1).take(width).collect()).collect();
        Some(Self { width, height, lines })
    }

    /// The column and the height of each cell drawn with `symbol`, two characters to a cell.
    fn cells(&self, symbol: char) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        for (y, line) in self.lines.iter().rev().enumerate() {
            for (x, pair) in line.chunks(2).enumerate() {
                if pair == [symbol; 2] {
                    cells.push((x, y));
                }
            }
        }
        cells
    }

    /// The falling piece's leftmost column and lowest row.
    pub(crate) fn piece(&self) -> Option<(usize, usize)> {
        let cells = self.cells('█');
        let left = cells.iter().map(|&(x, _)| x).min()?;
        let bottom = cells.iter().map(|&(_, y)| y).min()?;
        Some((left, bottom))
    }

    pub(crate) fn locked(&self) -> usize {
        self.cells('▓').len() / 4
    }
}

impl Terminal {
    #[track_caller]
    pub(crate) fn piece(&mut self) -> (usize, usize) {
        self.wait("a piece", |terminal| Well::on(terminal)?.piece())
    }

    #[track_caller]
    pub(crate) fn see_piece_in(&mut self, column: usize) {
        self.wait(&format!("the piece in column {column}"), |terminal| {
            Well::on(terminal)?.piece().filter(|&(x, _)| x == column)
        });
    }

    #[track_caller]
    pub(crate) fn see_locked(&mut self, pieces: usize) {
        self.wait(&format!("{pieces} locked pieces"), |terminal| {
            Well::on(terminal).filter(|well| well.locked() == pieces)
        });
    }

    /// The number under a label.
    #[track_caller]
    pub(crate) fn figure(&mut self, label: &str) -> u32 {
        self.wait(label, |terminal| {
            let (x, y) = terminal.find(label)?;
            let under: String = terminal.rows()[y + 1].chars().skip(x).take(label.len()).collect();
            under.trim().parse().ok()
        })
    }

    /// Waits until the game has taken every key sent so far, by the notice that muting gives.
    #[track_caller]
    pub(crate) fn catch_up(&mut self) {
        let notice = if self.find("Music off").is_some() { "Music on" } else { "Music off" };
        self.send("m");
        self.see(notice);
    }
}
