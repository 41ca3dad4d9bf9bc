//! A file server for `dist/`, on loopback only.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use oxhttp::Server;
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode, header};
use percent_encoding::percent_decode_str;

const USUAL_PORT: u16 = 8080;

pub fn dist(port: Option<u16>) -> Result<()> {
    let address = match port {
        Some(port) => free_address(port),
        None => free_address(USUAL_PORT).or_else(|_| free_address(0)),
    };
    let address = address.context("can't listen")?;
    let folder = crate::build::dist();
    let server = Server::new(move |request| respond(request, &folder));
    let listening = server.bind(address).spawn().context("can't listen")?;
    println!("Hangtime is at http://{address}/");
    Ok(listening.join()?)
}

/// Port 0 is any that is free. The server can't say which it got, so that is found out first.
fn free_address(port: u16) -> std::io::Result<SocketAddr> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()
}

fn respond(request: &Request<Body>, folder: &Path) -> Response<Body> {
    let path = locate(request.uri().path(), folder).unwrap_or_default();
    let (status, kind, bytes) = match fs::read(&path) {
        Ok(bytes) => (StatusCode::OK, content_type(&path), bytes),
        Err(_) => (StatusCode::NOT_FOUND, "text/plain", "Not found".into()),
    };
    let body = if request.method() == Method::HEAD {
        Body::empty()
    } else {
        bytes.into()
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;
    for (name, value) in [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
        // It lets a page on another origin, such as a local wiki, use the element.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("zip") => "application/zip",
        _ => "text/plain; charset=utf-8",
    }
}

fn locate(url: &str, folder: &Path) -> Option<PathBuf> {
    let path = percent_decode_str(url.split(['?', '#']).next()?)
        .decode_utf8()
        .ok()?;
    let relative = Path::new(path.trim_start_matches('/'));
    let file = relative
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
        .then(|| folder.join(relative))?;
    Some(if file.is_dir() {
        file.join("index.html")
    } else {
        file
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(
            locate("/src/?view=jump", folder),
            Some(folder.join("src/index.html"))
        );
        assert_eq!(locate("/a%20b.js", folder), Some(folder.join("a b.js")));
        assert_eq!(locate("/../x", folder), None);
        assert_eq!(locate("/src/%2e%2e/%2e%2e/x", folder), None);
    }
}
