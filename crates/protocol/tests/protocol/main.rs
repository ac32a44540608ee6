mod calls;
mod messages;
mod rules;
mod text;
