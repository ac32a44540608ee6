//! Where the PulseAudio server is, as `libpulse` finds it. The `pulseaudio` crate's own search
//! takes no bare path, and looks in the wrong place under `PULSE_RUNTIME_PATH`.

use std::path::{Path, PathBuf};

/// That of a server which all users share.
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";

/// The sockets to try, in order. `variable` reads the environment.
pub(super) fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    let servers = variable("PULSE_SERVER").unwrap_or_default();
    let named: Vec<_> = servers.split_whitespace().filter_map(local_socket).collect();
    if !named.is_empty() {
        return named;
    }
    let mut paths = Vec::new();
    for (name, socket) in [("PULSE_RUNTIME_PATH", "native"), ("XDG_RUNTIME_DIR", "pulse/native")] {
        if let Some(folder) = variable(name).filter(|folder| !folder.is_empty()) {
            paths.push(Path::new(&folder).join(socket));
        }
    }
    paths.push(SYSTEM_SOCKET.into());
    paths
}

/// An entry of `PULSE_SERVER` may start with a machine's id in braces. It may also name a host,
/// which the game does not connect to.
fn local_socket(entry: &str) -> Option<PathBuf> {
    let address = match entry.strip_prefix('{') {
        Some(rest) => rest.split_once('}')?.1,
        None => entry,
    };
    if address.starts_with('/') {
        return Some(address.into());
    }
    address.strip_prefix("unix:").map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths_with(variables: &[(&str, &str)]) -> Vec<String> {
        let variable = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.to_owned());
        socket_paths(variable).iter().map(|path| path.display().to_string()).collect()
    }

    #[test]
    fn a_server_that_is_named_is_the_only_one_tried() {
        for server in ["/a", "unix:/a", "{0123abcd}unix:/a tcp:far:4713"] {
            assert_eq!(paths_with(&[("PULSE_SERVER", server), ("XDG_RUNTIME_DIR", "/x")]), ["/a"]);
        }
    }

    #[test]
    fn otherwise_the_runtime_folders_come_before_the_systems() {
        let variables =
            [("PULSE_SERVER", ""), ("PULSE_RUNTIME_PATH", "/p"), ("XDG_RUNTIME_DIR", "/x")];
        assert_eq!(paths_with(&variables), ["/p/native", "/x/pulse/native", SYSTEM_SOCKET]);
    }
}
