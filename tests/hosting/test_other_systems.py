"""Windows and macOS hosts, as far as mocks can show them."""

import mimetypes
import os
from types import SimpleNamespace

import pytest

from scorekeeper.printing import pdf
from scorekeeper.printing.html import OWN_ASSETS
from scorekeeper.web.serving import addresses

OTHERS = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "VMware Virtual Ethernet Adapter for VMnet8": "192.168.40.1",
    "Tailscale Tunnel": "100.101.1.2",
    "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
    "bridge100": "192.168.64.1",
}


@pytest.mark.parametrize("name", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "Realtek PCIe GbE"])
@pytest.mark.parametrize("address", ["10.0.0.7", "172.20.10.2"])
def test_the_real_network_comes_first_and_the_others_are_offered(
    monkeypatch, make_app, name, address
):
    adapters = [
        SimpleNamespace(nice_name=each, ips=[SimpleNamespace(ip=ip)])
        for each, ip in (OTHERS | {name: address}).items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.own_addresses()[0] == address
    page = make_app(host="0.0.0.0").test_client().get("/").text
    assert all(f"http://{ip}:" in page for ip in OTHERS.values())


@pytest.mark.usefixtures("pango")
def test_a_pdf_gets_its_styles_whatever_the_registry_says(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    assert pdf.own_assets_fetcher().fetch(f"{OWN_ASSETS}sheet.css").content_type == "text/css"


def test_homebrew_is_searched_on_macos(monkeypatch, tmp_path):
    monkeypatch.setattr(pdf.sys, "platform", "darwin")
    monkeypatch.setattr(pdf, "_HOMEBREW", (str(tmp_path), str(tmp_path / "absent")))
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/own")
    pdf.look_in_homebrew()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == f"/own:{tmp_path}:/usr/lib"
