//! Serves the built folder over plain HTTP.

use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use tower_http::services::ServeDir;

#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(folder: &Path, address: SocketAddr) -> Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}; try --port"))?;
    let port = listener.local_addr()?.port();
    println!("Play at http://127.0.0.1:{port}/");
    if address.ip().is_unspecified() {
        for interface in if_addrs::get_if_addrs()? {
            if interface.ip().is_ipv4() && !interface.is_loopback() {
                println!("On a phone: http://{}:{port}/", interface.ip());
            }
        }
    }
    let add_no_cache_header = async |mut response: Response| {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        response
    };
    let files = axum::Router::new().fallback_service(ServeDir::new(folder));
    Ok(axum::serve(listener, files.layer(axum::middleware::map_response(add_no_cache_header)))
        .await?)
}
