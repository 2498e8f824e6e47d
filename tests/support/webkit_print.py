"""Print a page to a PDF with WebKit, whose driver cannot: `python3 THIS URL FILE PAPER`.

It needs the system's Python, with python3-gi and gir1.2-webkit2-4.1, and a display.
"""

import sys


def main(url, file, paper):
    import gi

    gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
    from gi.repository import Gtk, WebKit2

    view, window = WebKit2.WebView(), Gtk.Window()
    window.add(view)
    window.show_all()
    settings, page = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set("output-file-format", "pdf")
    settings.set("output-uri", f"file://{file}")
    page.set_paper_size(Gtk.PaperSize.new(paper))
    for side in ("top", "bottom", "left", "right"):
        getattr(page, f"set_{side}_margin")(8, Gtk.Unit.MM)
    job = WebKit2.PrintOperation(web_view=view, page_setup=page, print_settings=settings)
    job.connect("finished", lambda _: Gtk.main_quit())
    view.connect("load-changed", lambda _, at: at == WebKit2.LoadEvent.FINISHED and job.print_())
    view.load_uri(url)
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
