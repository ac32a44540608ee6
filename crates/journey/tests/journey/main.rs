mod daily;
#[path = "../players/mod.rs"]
mod players;
mod sheets;
mod stars;
mod winnable;
