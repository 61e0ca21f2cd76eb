"""The very configuration that docs/hosting.md gives, moved to other ports and folders."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def block(language, changes):
    [text] = re.findall(rf"```{language}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for old, new in changes.items():
        assert old in text, f"The manual no longer has {old}"
        text = text.replace(old, str(new))
    return text


@contextmanager
def nginx(folder, *, https, http, upstreams):
    """Its logs are the files in `folder` that end in .log."""
    folder.mkdir()
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    certify += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    site = block(
        "nginx",
        {
            "server 127.0.0.1:8000;": f"server 127.0.0.1:{upstreams[0]};",
            "# server 127.0.0.1:8001;": f"server 127.0.0.1:{upstreams[1]};",
            "listen 80;": f"listen 127.0.0.1:{http};",
            "listen 443 ": f"listen 127.0.0.1:{https} ",
            "wasteland.example": "localhost",
            "/etc/ssl/wasteland": folder,
            "/var/log/nginx": folder,
        },
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log error.log warn; events {}\n"
        "http { access_log access.log;\n"
        + "".join(f"{kind}_temp_path {kind};\n" for kind in kinds)
        + site
        + "}"
    )
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            while not _listening(https):
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.05)
            yield
        finally:
            process.kill()


def _listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
