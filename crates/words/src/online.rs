//! What went wrong with a name, an address, a room or a server.
