//! A file server for `dist/`, on loopback only.

use std::fs::File;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};

const USUAL_PORT: u16 = 8080;

pub fn dist(port: Option<u16>) -> Result<()> {
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = port
        .map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)
        .map_err(|error| anyhow!("can't listen: {error}"))?;
    println!("Hangtime is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop.
        respond(request, &crate::build::dist()).ok();
    }
    Ok(())
}

fn respond(request: Request, folder: &Path) -> std::io::Result<()> {
    let Some((file, path)) =
        locate(request.url(), folder).and_then(|path| Some((File::open(&path).ok()?, path)))
    else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    };
    let mut response = Response::from_file(file);
    // The second lets a page on another origin, such as a local wiki, use the element.
    for (name, value) in [
        ("Content-Type", kind),
        ("Access-Control-Allow-Origin", "*"),
        ("Cache-Control", "no-cache"),
    ] {
        if let Ok(header) = Header::from_bytes(name, value) {
            response.add_header(header);
        }
    }
    request.respond(response)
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
