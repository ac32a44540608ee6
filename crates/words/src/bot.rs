//! The computer's levels, and what went wrong with another bot.
