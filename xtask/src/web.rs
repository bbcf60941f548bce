//! Builds the page into `target/page`, and serves it.

use std::{
    fs::{self, File},
    path::{Component, Path},
    process::Command,
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};
use xtask::{cargo, root};

use crate::{
    notices::notices,
    tools::{cross_cargo, require, succeed, target_folder},
};

const TARGET: &str = "wasm32-unknown-unknown";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Then serve it on this machine only
    #[arg(long)]
    serve: bool,
    /// The port to serve it on; 0 takes a free one
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    require(NPM, "get Node.js 20 or later from https://nodejs.org")?;
    let built = target_folder().join(TARGET).join("web");
    let page = target_folder().join("page");
    let packages = ["--package", "lockstep-web", "--package", "lockstep-web-class"];
    succeed(cross_cargo("build", TARGET)?.args(["--profile", "web"]).args(packages))?;
    for (wasm, folder) in
        [("lockstep_web.wasm", "bindings"), ("lockstep_web_class.wasm", "bindings/class")]
    {
        let mut bindgen =
            cargo("run --quiet --locked --package xtask --features bindgen --bin bindgen --");
        succeed(bindgen.arg(built.join(wasm)).arg(built.join(folder)))?;
    }

    let sources = root().join("crates/web/page");
    let changed = |name| sources.join(name).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        succeed(Command::new(NPM).args(["ci", "--ignore-scripts"]).current_dir(&sources))?;
    }
    let rust_notices = built.join("notices.txt");
    fs::write(&rust_notices, notices("lockstep-web-class", TARGET)?)?;
    let mut bundle = Command::new(NPM);
    bundle.env("RUST_NOTICES", rust_notices);
    bundle.args(["run", "--silent", "build"]).current_dir(&sources);
    succeed(bundle.env("BINDINGS", built.join("bindings")).env("OUT", &page))?;
    println!("The site is {}. Its lockstep.html also works alone, from disk.", page.display());
    if args.serve { serve(&page, args.port) } else { Ok(()) }
}

fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|why| {
        anyhow!("cannot listen on port {port}: {why}; choose another with --port")
    })?;
    println!("Open http://{}/ and stop with Ctrl-C.", server.server_addr());
    for request in server.incoming_requests() {
        let name =
            request.url().trim_start_matches('/').split('?').next().filter(|name| !name.is_empty());
        let path = Path::new(name.unwrap_or("index.html"));
        let kind = match path.extension().and_then(|ending| ending.to_str()) {
            Some("html") => "text/html",
            Some("txt") => "text/plain",
            Some("css") => "text/css",
            Some("js" | "mjs") => "text/javascript",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let file = Some(folder.join(path)).filter(|path| is_inside && path.is_file());
        // A browser that has gone away needs no answer.
        _ = match (file.map(File::open), Header::from_bytes("Content-Type", kind)) {
            (Some(Ok(file)), Ok(header)) => {
                request.respond(Response::from_file(file).with_header(header))
            }
            _ => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
