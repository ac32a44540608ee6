mod calls;
mod messages;
mod text;
